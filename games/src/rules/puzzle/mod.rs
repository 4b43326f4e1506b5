//! Dealing and marking puzzles. Links store only a seed, so what a seed deals must never change.

mod catalogue;
mod playout;
mod proof;

use super::{Game, Move, Position};
use crate::{Level, Random};
use catalogue::Catalogue;
use std::sync::Arc;

/// A position that can be reached from `from` and that its mover wins, with its right moves, the
/// quickest first. At most half of the moves are right, where the game has such a position, and
/// the win is longer at each level. For one player the right moves are those on a shortest way.
///
/// A small game gives `None` only if no position has both a right move and a wrong one. Any other
/// gives it if a bounded search finds none, and its key holds only the moves proved to win.
pub fn puzzle(
    game: &Arc<Game>,
    from: &Position,
    level: Level,
    random: &mut Random,
) -> Option<(Position, Vec<Move>)> {
    match Catalogue::of(game, from) {
        Some(catalogue) => catalogue.deal(level, random),
        None => playout::deal(game, from, level, random),
    }
}

/// Whether a move in a puzzle is right, if that can be proved. In a small game it always can.
pub fn grade(game: &Arc<Game>, from: &Position, position: &Position, played: Move) -> Option<bool> {
    if !game.moves(position).contains(&played) {
        return Some(false);
    }
    match Catalogue::of(game, from).and_then(|catalogue| catalogue.right_moves(position)) {
        Some(right) => Some(right.contains(&played)),
        None => playout::grade(game, position, played),
    }
}

/// Whether `right` moves out of `all` are few enough that guessing is no way to answer.
fn are_few(right: usize, all: usize) -> bool {
    2 * right <= all
}
