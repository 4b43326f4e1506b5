//! Which moves are legal, and why the others are not.

use super::{Move, Position, Rule, Variant};
use std::iter::successors;

/// Why a move can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The rule has no move of this kind, or the position no such heap.
    NoSuchMove,
    /// Only this many stones are there to take.
    TooFew(u64),
    /// The number is not one of the rule's.
    NotAllowed,
    /// It is more than half of the heap, which is this.
    OverHalf(u64),
    /// Under `limit`, the first move may not take the whole heap.
    AllAtOnce,
    /// Under `limit`, the move before allows at most this many.
    OverLimit(u64),
}

impl Rule {
    /// Every legal move: heap by heap, the fewest stones first, from the left, and then those from
    /// both heaps. They are made as they are asked for, since a large heap may have very many.
    pub fn moves<'a>(&'a self, position: &'a Position) -> impl Iterator<Item = Move> + 'a {
        successors(self.move_from(position, 0, 0), |&step| match step {
            Move::Row { heap, left, stones } if left + stones < position.heaps()[heap] => {
                Some(Move::Row { heap, left: left + 1, stones })
            }
            Move::Row { heap, stones, .. } | Move::Heap { heap, stones } => {
                self.move_from(position, heap, stones)
            }
            Move::Both { stones } => self.move_from(position, position.heaps().len(), stones),
        })
    }

    /// The first move that takes more than `tried` from the heap `first`, or else a later heap's.
    /// After the last heap come the moves from both.
    fn move_from(&self, position: &Position, first: usize, mut tried: u64) -> Option<Move> {
        for heap in first..position.heaps().len() {
            match self.take().next_after(tried) {
                Some(stones) if stones > self.most(position, heap) => tried = 0,
                Some(stones) if self.variant() == Variant::Split => {
                    return Some(Move::Row { heap, left: 0, stones });
                }
                Some(stones) => return Some(Move::Heap { heap, stones }),
                None => tried = 0,
            }
        }
        let step = Move::Both { stones: self.take().next_after(tried)? };
        self.check(position, step).is_ok().then_some(step)
    }

    /// The numbers that may now be taken from one heap, in rising order.
    pub fn numbers(&self, position: &Position, heap: usize) -> impl Iterator<Item = u64> + use<'_> {
        self.take().up_to(self.most(position, heap))
    }

    /// What no move from one heap may now exceed.
    fn most(&self, position: &Position, heap: usize) -> u64 {
        let size = position.heaps().get(heap).copied().unwrap_or(0);
        self.take().ceiling(size).min(self.cap(position).unwrap_or(size))
    }

    /// Under `limit`, what the next move may not exceed. It may be more than the heap.
    pub fn cap(&self, position: &Position) -> Option<u64> {
        let Variant::Limit(factor) = self.variant() else { return None };
        Some(match position.last_taken() {
            Some(stones) => stones.saturating_mul(factor),
            None => position.stones().saturating_sub(1),
        })
    }

    /// Whether no move is left, though stones may be. The [ending](Rule::ending) says who has won.
    pub fn is_over(&self, position: &Position) -> bool {
        self.move_from(position, 0, 0).is_none()
    }

    /// Whether `step` is legal, and if not, why.
    pub fn check(&self, position: &Position, step: Move) -> Result<(), Illegal> {
        let size_of = |heap| position.heaps().get(heap).copied().ok_or(Illegal::NoSuchMove);
        let (size, left) = match (step, self.variant()) {
            (Move::Row { heap, left, .. }, Variant::Split) => (size_of(heap)?, left),
            (Move::Both { .. }, Variant::Both) => (smallest(position), 0),
            (Move::Heap { heap, .. }, variant) if variant != Variant::Split => (size_of(heap)?, 0),
            _ => return Err(Illegal::NoSuchMove),
        };
        let stones = step.stones();
        if stones > size.saturating_sub(left) {
            return Err(Illegal::TooFew(size.saturating_sub(left)));
        }
        if !self.take().contains(stones) {
            return Err(Illegal::NotAllowed);
        }
        if stones > self.take().ceiling(size) {
            return Err(Illegal::OverHalf(size / 2));
        }
        match self.cap(position) {
            Some(cap) if stones > cap && position.last_taken().is_none() => Err(Illegal::AllAtOnce),
            Some(cap) if stones > cap => Err(Illegal::OverLimit(cap)),
            _ => Ok(()),
        }
    }

    /// The position after `step`.
    pub fn play(&self, position: &Position, step: Move) -> Result<Position, Illegal> {
        self.check(position, step)?;
        Ok(position.after(step))
    }
}

fn smallest(position: &Position) -> u64 {
    position.heaps().iter().copied().min().unwrap_or(0)
}
