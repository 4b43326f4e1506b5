//! A game as the solver sees it: folded keys in tiers, and the moves between them.

use super::key::{Key, Packing};
use super::score::{self, Score};
use super::table::SHARD_BITS;
use crate::rules::bits::Points;
use crate::rules::moves::Action;
use crate::rules::{Game, Outcome, Position};
use std::sync::Arc;

/// How many tables a tier is spread over, so that threads can fill them apart.
pub const SHARDS: usize = 1 << SHARD_BITS;

/// What a position's tier is made of. No move leads to a higher tier.
#[derive(Clone, Copy)]
enum Tiering {
    /// Pieces are never taken.
    EmptyPoints,
    /// Pieces come only from the hands, where they count twice.
    Pieces,
    /// Pieces both come and go without end.
    Single,
}

/// A position's folded key, and where it is kept.
#[derive(Clone, Copy)]
pub struct Node<K> {
    pub key: K,
    /// Its tier times [`SHARDS`], plus its shard.
    pub table: u32,
}

impl<K: Key> Node<K> {
    #[inline(always)]
    fn new(key: K, tier: u32) -> Self {
        Node { key, table: tier << SHARD_BITS | (key.hash() >> (64 - SHARD_BITS)) as u32 }
    }
}

/// The room that one thread needs to expand positions.
pub struct Scratch<K> {
    actions: Vec<Action>,
    /// The board of the position last expanded, under each symmetry.
    images: Vec<K>,
}

impl<K: Key> Scratch<K> {
    /// How many positions the one last expanded stands for.
    #[inline(always)]
    pub fn orbit(&self) -> u64 {
        match self.images.iter().filter(|&&image| image == self.images[0]).count() {
            1 => self.images.len() as u64,
            fixing => (self.images.len() / fixing) as u64,
        }
    }
}

pub struct Graph<K> {
    pub game: Arc<Game>,
    packing: Packing,
    tiering: Tiering,
    /// The number of symmetries.
    order: usize,
    /// By a byte's place in a key, its value and a symmetry: the image of the pieces in that byte.
    images: Vec<K>,
    only_adds_singles: bool,
}

impl<K: Key> Graph<K> {
    pub fn new(game: Arc<Game>, from: &Position) -> Self {
        let packing = Packing::new(&game);
        let symmetries = game.symmetries(from);
        let mut images = Vec::new();
        for place in 0..packing.board_bits.div_ceil(8) {
            for byte in 0..256 {
                for symmetry in &symmetries {
                    let mut planes = [0; 2];
                    for index in Points(byte).map(|offset| 8 * place + u32::from(offset)) {
                        if index < packing.board_bits {
                            let point = symmetry[(index % packing.points) as usize];
                            planes[(index / packing.points) as usize] |= 1 << point;
                        }
                    }
                    images.push(K::pack(planes, 0, &packing));
                }
            }
        }
        let tiering = match (game.has_captures(), game.grows()) {
            (false, _) => Tiering::EmptyPoints,
            (true, false) => Tiering::Pieces,
            (true, true) => Tiering::Single,
        };
        let only_adds_singles = game.only_adds_singles();
        Graph { game, packing, tiering, order: symmetries.len(), images, only_adds_singles }
    }

    pub fn scratch(&self) -> Scratch<K> {
        Scratch { actions: Vec::new(), images: vec![K::ZERO; self.order] }
    }

    pub fn node(&self, position: &Position) -> Node<K> {
        let key: K = self.packing.key(position);
        let mut least = K::NONE;
        for symmetry in 0..self.order {
            least = least.min(self.image(key, symmetry));
        }
        Node::new(least ^ self.rest(position), self.tier(position))
    }

    #[inline(always)]
    fn tier(&self, position: &Position) -> u32 {
        let pieces = position.occupied().count_ones();
        match self.tiering {
            Tiering::EmptyPoints => self.packing.points - pieces,
            Tiering::Pieces => pieces + 2 * u32::from(position.hands[0] + position.hands[1]),
            Tiering::Single => 0,
        }
    }

    #[inline(always)]
    fn rest(&self, position: &Position) -> K {
        K::pack([0; 2], self.packing.rest(position), &self.packing)
    }

    #[inline(always)]
    fn image(&self, key: K, symmetry: usize) -> K {
        let mut image = K::ZERO;
        for place in 0..self.packing.board_bits.div_ceil(8) as usize {
            image = image
                ^ self.images[(place << 8 | usize::from(key.byte(place))) * self.order + symmetry];
        }
        image
    }

    /// The images of one bit of a key.
    #[inline(always)]
    fn images_of_bit(&self, index: usize) -> &[K] {
        &self.images[((index / 8) << 8 | 1 << (index % 8)) * self.order..][..self.order]
    }

    /// Adds the positions one move on from `key` to `children`, or gives the score if it is over.
    #[inline(always)]
    pub fn expand(
        &self,
        key: K,
        tier: u32,
        scratch: &mut Scratch<K>,
        children: &mut Vec<Node<K>>,
    ) -> Option<Score> {
        let position = self.packing.position(key);
        scratch.images[0] = K::pack(Packing::planes(&position), 0, &self.packing);
        for symmetry in 1..self.order {
            scratch.images[symmetry] = self.image(key, symmetry);
        }
        let outcome = if self.only_adds_singles && position.opening == 0 {
            self.add_singles(&position, tier, &scratch.images, children)
        } else {
            self.add_actions(&position, scratch, children)
        };
        (outcome != Outcome::Ongoing).then(|| score::of_outcome(outcome, position.mover))
    }

    /// The same as [`Graph::add_actions`], straight from a mask, where each move sets one bit.
    #[inline(always)]
    fn add_singles(
        &self,
        position: &Position,
        tier: u32,
        images: &[K],
        children: &mut Vec<Node<K>>,
    ) -> Outcome {
        let game = &*self.game;
        if let Some(outcome) = game.outcome_by_goal(position) {
            return outcome;
        }
        let side = &game.sides[position.mover];
        let open = side.open_singles(game.board & !position.occupied());
        if open == 0 {
            return game.outcome_when_stuck(position);
        }
        let rest = self.rest(&Position { mover: game.next_mover(position), ..*position });
        let plane = if side.own == 1 { self.packing.points as usize } else { 0 };
        for point in Points(open) {
            let mut least = K::NONE;
            for (&image, &added) in
                images.iter().zip(self.images_of_bit(plane + usize::from(point)))
            {
                least = least.min(image ^ added);
            }
            children.push(Node::new(least ^ rest, tier - 1));
        }
        Outcome::Ongoing
    }

    fn add_actions(
        &self,
        position: &Position,
        scratch: &mut Scratch<K>,
        children: &mut Vec<Node<K>>,
    ) -> Outcome {
        let Scratch { actions, images } = scratch;
        let outcome = self.game.actions(position, actions);
        let before = Packing::planes(position);
        for action in actions {
            let child = self.game.apply(position, action);
            let after = Packing::planes(&child);
            let mut least = K::pack(after, 0, &self.packing);
            for (symmetry, &image) in (1..).zip(&images[1..]) {
                let mut moved = image;
                for plane in 0..2 {
                    for point in Points(before[plane] ^ after[plane]) {
                        let index = plane * self.packing.points as usize + usize::from(point);
                        moved = moved ^ self.images_of_bit(index)[symmetry];
                    }
                }
                least = least.min(moved);
            }
            children.push(Node::new(least ^ self.rest(&child), self.tier(&child)));
        }
        outcome
    }
}
