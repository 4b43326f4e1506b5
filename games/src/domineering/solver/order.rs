//! Which moves to try first. Nothing here can change an answer.
//!
//! The numbers were fitted to the size of whole searches from random openings.

use super::grid::{beside, count, cover, pack, transpose, within};
use super::state::orient;
use crate::domineering::{Domino, Position};

/// How far below the best a move may score and still be thought likely to win.
pub const SHORTLIST_MARGIN: i64 = 90;

/// The priority of a spare move, which is nearly always best kept for later.
pub const PASS_PRIORITY: i64 = -200;

/// A fixed preference among places. It makes a side choose the same moves in whatever order the
/// opponent plays, so that lines of play meet in the table.
#[rustfmt::skip]
const PRIORITIES: [i8; 64] = [
     17,  26,   4,  15,  10,   2,  26,   7,
     -5,   3,   1,   5,  -1,  -1,   3, -14,
    -10,   6,   7,  -3,  -8,   4,   6, -20,
     -8,  -3,  -6,   1,  -4,  -8,  -3, -17,
    -14,   2,   3,  -7, -12,   0,   2, -24,
    -25, -17, -19, -16, -21, -21, -17, -34,
     17,  27,   5,  16,  11,   3,  27,   8,
      0,   0,   0,   0,   0,   0,   0,   0,
];

/// The preference for the vertical domino with this top cell.
#[inline(always)]
pub fn priority(top: u64) -> i64 {
    PRIORITIES[top.trailing_zeros() as usize % 64].into()
}

/// How good these cells look for Vertical, who has just moved.
#[inline(always)]
pub fn promise(cells: u64) -> i64 {
    let room = |cells| count(pack(within(cells)));
    let private = |cells| room(cells & !beside(cells));
    let theirs = transpose(cells);
    81 * room(cells) + 45 * private(cells) + count(within(cells))
        - 39 * room(theirs)
        - 92 * private(theirs)
        - 10 * count(within(theirs))
}

/// Every legal move, the most promising first.
///
/// ```
/// use games::domineering::{Board, Side, solver::ranked_moves};
/// let start = "2x3".parse::<Board>().unwrap().position(Side::Vertical);
/// assert_eq!(ranked_moves(start)[0].to_string(), "1,2");
/// ```
pub fn ranked_moves(position: Position) -> Vec<Domino> {
    let cells = orient(position.empty, position.turn);
    let mut scores = [0; 64];
    let mut moves = Vec::with_capacity(position.moves().len());
    for domino in position.moves() {
        let top = orient(domino.bit(), position.turn);
        let score = priority(top) + promise(cells & !cover(top));
        let place = scores[..moves.len()].iter().take_while(|&&other| other >= score).count();
        scores.copy_within(place..moves.len(), place + 1);
        scores[place] = score;
        moves.insert(place, domino);
    }
    moves
}
