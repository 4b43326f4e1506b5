//! A game as the solver sees it: folded keys in tiers, and the moves between them.

use super::block::{Entry, SHARD_BITS};
use super::key::{Key, Packing};
use super::score;
use super::table::Table;
use crate::rules::bits::Points;
use crate::rules::moves::Action;
use crate::rules::{Game, MAX_POINTS, Outcome, Position};
use std::sync::Arc;

/// What a position's tier is made of. No move leads to a higher tier.
#[derive(Clone, Copy)]
enum Tiering {
    /// Pieces are never taken.
    EmptyPoints,
    /// Pieces come only from the hands, and are counted there too.
    Pieces,
    /// Pieces both come and go without end.
    Single,
}

/// A position's folded key, and where it is kept.
#[derive(Clone, Copy)]
struct Node<K> {
    key: K,
    /// Its tier, and below that its shard.
    table: u32,
}

impl<K: Key> Node<K> {
    #[inline(always)]
    fn new(key: K, tier: u32) -> Self {
        Node { key, table: tier << SHARD_BITS | (key.hash() >> (64 - SHARD_BITS)) as u32 }
    }
}

/// Where the positions one move on are sent.
pub struct Mail {
    /// Their keys' words, by table.
    pub keys: Vec<Vec<u64>>,
    /// Their tables, in the order sent.
    pub tables: Vec<u32>,
}

impl Mail {
    #[inline(always)]
    fn send<K: Key>(&mut self, node: Node<K>) {
        self.keys[node.table as usize].extend_from_slice(node.key.words());
        self.tables.push(node.table);
    }
}

/// A [`Graph`] with keys of either width, which it takes and gives as their words.
pub trait AnyGraph: Send + Sync {
    /// The table that `position` belongs in, and its folded key.
    fn locate(&self, position: &Position) -> (usize, Vec<u64>);
    /// Describes each of `keys`, which are of this `tier`, and mails the positions one move on.
    fn expand(&self, keys: &[u64], tier: u32, mail: &mut Mail) -> Vec<Entry>;
    /// Adds `keys` to `table`, and their numbers there to `numbers`.
    fn intern(&self, table: &mut Table, keys: &[u64], numbers: &mut Vec<u32>);
}

impl<K: Key> AnyGraph for Graph<K> {
    fn locate(&self, position: &Position) -> (usize, Vec<u64>) {
        let mut images = vec![K::ZERO; self.order];
        self.find_images(self.packing.key(position), &mut images);
        let least = images.into_iter().fold(K::MAX, K::min);
        let node = Node::new(least ^ self.rest(position), self.tier(position));
        (node.table as usize, node.key.words().to_vec())
    }

    fn expand(&self, keys: &[u64], tier: u32, mail: &mut Mail) -> Vec<Entry> {
        // Where the size of the code is no matter, the usual orders have their loops unrolled.
        #[cfg(feature = "long-searches")]
        match self.order {
            1 => return self.expand_with(keys, tier, mail, &mut [K::ZERO; 1], &mut [K::ZERO; 1]),
            2 => return self.expand_with(keys, tier, mail, &mut [K::ZERO; 2], &mut [K::ZERO; 2]),
            4 => return self.expand_with(keys, tier, mail, &mut [K::ZERO; 4], &mut [K::ZERO; 4]),
            8 => return self.expand_with(keys, tier, mail, &mut [K::ZERO; 8], &mut [K::ZERO; 8]),
            _ => {}
        }
        let [images, moved] = &mut [[K::ZERO; MAX_POINTS]; 2];
        self.expand_with(keys, tier, mail, &mut images[..self.order], &mut moved[..self.order])
    }

    fn intern(&self, table: &mut Table, keys: &[u64], numbers: &mut Vec<u32>) {
        table.intern_all::<K>(keys, numbers);
    }
}

pub struct Graph<K> {
    game: Arc<Game>,
    packing: Packing,
    tiering: Tiering,
    /// The number of symmetries.
    order: usize,
    /// By a byte's place in a key, its value and a symmetry: the image of the pieces in that byte.
    images: Vec<K>,
    /// The same by a bit's place and a symmetry.
    bit_images: Vec<K>,
    only_adds_singles: bool,
}

impl<K: Key> Graph<K> {
    pub fn new(game: Arc<Game>, from: &Position) -> Self {
        let packing = Packing::new(&game);
        let symmetries = game.symmetries(from);
        let order = symmetries.len();
        let bytes = packing.board_bits.div_ceil(8) as usize;
        let mut images = vec![K::ZERO; 256 * bytes * order];
        let mut bit_images = Vec::new();
        for index in 0..8 * bytes {
            let (first, half) = (256 * (index / 8), 1 << (index % 8));
            let (plane, point) = (index / packing.points as usize, index % packing.points as usize);
            for (nth, symmetry) in symmetries.iter().enumerate() {
                let mut planes = [0; 2];
                // The last byte may hold more than pieces.
                if index < packing.board_bits as usize {
                    planes[plane] = 1 << symmetry[point];
                }
                let image = K::pack(planes, 0, &packing);
                bit_images.push(image);
                for byte in first..first + half {
                    images[(half + byte) * order + nth] = images[byte * order + nth] ^ image;
                }
            }
        }
        let tiering = match (game.has_captures(), game.grows()) {
            (false, _) => Tiering::EmptyPoints,
            (true, false) => Tiering::Pieces,
            (true, true) => Tiering::Single,
        };
        let only_adds_singles = game.only_adds_singles();
        Graph { game, packing, tiering, order, images, bit_images, only_adds_singles }
    }

    #[inline(always)]
    fn tier(&self, position: &Position) -> u32 {
        let pieces = position.occupied().count_ones();
        match self.tiering {
            Tiering::EmptyPoints => self.packing.points - pieces,
            Tiering::Pieces => pieces + u32::from(position.hands[0] + position.hands[1]),
            Tiering::Single => 0,
        }
    }

    #[inline(always)]
    fn rest(&self, position: &Position) -> K {
        K::pack([0; 2], self.packing.rest(position), &self.packing)
    }

    /// The pieces of `key` under each symmetry.
    #[inline(always)]
    fn find_images(&self, key: K, images: &mut [K]) {
        let order = images.len();
        images.fill(K::ZERO);
        for (place, table) in self.images.chunks_exact(256 * order).enumerate() {
            let row = &table[usize::from(key.byte(place)) * order..][..order];
            for (image, &part) in images.iter_mut().zip(row) {
                *image = *image ^ part;
            }
        }
    }

    /// The images of one bit of a key.
    #[inline(always)]
    fn images_of_bit(&self, index: usize, order: usize) -> &[K] {
        &self.bit_images[index * order..][..order]
    }

    /// `images` and `moved` are room for one key under each symmetry.
    #[inline(always)]
    fn expand_with(
        &self,
        keys: &[u64],
        tier: u32,
        mail: &mut Mail,
        images: &mut [K],
        moved: &mut [K],
    ) -> Vec<Entry> {
        let (mut entries, mut actions) =
            (vec![Entry::default(); keys.len() / K::WORDS], Vec::new());
        for (index, entry) in entries.iter_mut().enumerate() {
            let key = K::at(keys, index);
            let (position, sent) = (self.packing.position(key), mail.tables.len());
            self.find_images(key, images);
            let outcome = if self.only_adds_singles && position.opening == 0 {
                self.mail_singles(&position, tier, images, mail)
            } else {
                let outcome = self.game.actions(&position, &mut actions);
                for action in &actions {
                    moved.copy_from_slice(images);
                    mail.send(self.child(&position, action, moved));
                }
                outcome
            };
            let fixing = images.iter().filter(|&&image| image == images[0]).count();
            *entry = Entry {
                moves: (mail.tables.len() - sent) as u16,
                orbit: if fixing == 1 { images.len() } else { images.len() / fixing } as u8,
                sign: score::of_outcome(outcome, position.mover).signum() as i8,
            };
        }
        entries
    }

    /// Where each move sets one bit, the moves come straight from a mask.
    #[inline(always)]
    fn mail_singles(
        &self,
        position: &Position,
        tier: u32,
        images: &[K],
        mail: &mut Mail,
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
        let rest =
            self.rest(&Position { mover: game.next_mover(position), hands: [0; 2], ..*position });
        let plane = if side.own == 1 { self.packing.points as usize } else { 0 };
        for point in Points(open) {
            let added = self.images_of_bit(plane + usize::from(point), images.len());
            let least = images
                .iter()
                .zip(added)
                .fold(K::MAX, |least, (&image, &added)| least.min(image ^ added));
            mail.send(Node::new(least ^ rest, tier - 1));
        }
        Outcome::Ongoing
    }

    /// The position after `action`, to which it also takes the `images` of `position`.
    #[inline(always)]
    fn child(&self, position: &Position, action: &Action, images: &mut [K]) -> Node<K> {
        let child = self.game.apply(position, action);
        let (before, after) = (Packing::planes(position), Packing::planes(&child));
        for plane in 0..2 {
            for point in Points(before[plane] ^ after[plane]) {
                let index = plane * self.packing.points as usize + usize::from(point);
                let changes = self.images_of_bit(index, images.len());
                for (image, &change) in images.iter_mut().zip(changes) {
                    *image = *image ^ change;
                }
            }
        }
        let least = images.iter().copied().fold(K::MAX, K::min);
        Node::new(least ^ self.rest(&child), self.tier(&child))
    }
}
