//! How large a game may be solved.

use super::key::Packing;
use crate::rules::Game;

/// The most positions that a page solves. Mirror images count once.
pub const BROWSER_LIMIT: u64 = 4_000_000;
/// The most positions that the command solves. Mirror images count once.
pub const NATIVE_LIMIT: u64 = 20_000_000;

/// A game may always have this many positions of a limit, however wide they are or many their moves.
const ALWAYS: u64 = 1_000_000;
/// A position that needs three words counts as this many.
const WIDE_COST: u64 = 4;
/// The moves allowed for each position of the limit. They bound the time, and the moves stored.
const MOVES_EACH: u64 = 10;

/// What a limit comes to for one game.
pub struct Limits {
    positions: u64,
    moves: u64,
}

impl Limits {
    pub fn new(game: &Game, limit: u64) -> Limits {
        let cost = if Packing::new(game).is_narrow() { 1 } else { WIDE_COST };
        Limits {
            positions: (limit / cost).max(limit.min(ALWAYS)),
            moves: (limit / cost).max(ALWAYS).saturating_mul(MOVES_EACH).min(u32::MAX.into()),
        }
    }

    pub fn allow(&self, positions: u64, moves: u64) -> bool {
        positions <= self.positions && moves <= self.moves
    }
}
