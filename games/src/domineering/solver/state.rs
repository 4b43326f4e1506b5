//! A position as the search sees it.

use super::grid::{beside, count, cover, live, shape, transpose, within};
use crate::domineering::{Position, Side};

/// A position laid so that the mover plays vertically, with its settled moves taken off the board.
#[derive(Clone, Copy)]
pub struct State {
    /// The empty cells.
    pub cells: u64,
    /// The mover's moves off the board, less the opponent's. Its size is under 32.
    pub spare: i64,
}

impl State {
    /// The state with the same winner as `position`.
    pub fn new(position: Position) -> State {
        State { cells: orient(position.empty, !position.turn), spare: 0 }.hand_over()
    }

    /// The same game with the opponent to move, and rid of all that cannot matter.
    #[inline(always)]
    pub fn hand_over(self) -> State {
        let mine = settled(self.cells);
        let cells = transpose(self.cells & !cover(mine));
        let theirs = settled(cells);
        State {
            cells: live(cells & !cover(theirs)),
            spare: count(theirs) - count(mine) - self.spare,
        }
    }

    /// Names the cells' shape. The mixing is one-to-one, so equal keys mean equal shapes.
    #[inline(always)]
    pub fn key(self) -> u64 {
        let shape = shape(self.cells);
        (shape ^ (shape >> 29)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}

/// Turns cells between the board's own view and the one in which `side` plays vertically.
pub fn orient(cells: u64, side: Side) -> u64 {
    match side {
        Side::Vertical => cells,
        Side::Horizontal => transpose(cells),
    }
}

/// The vertical dominoes that are worth exactly one move: private ones at the end of a column's
/// run, which could not slide onto a cell that Horizontal can use.
#[inline(always)]
fn settled(cells: u64) -> u64 {
    let shared = cells & beside(cells);
    let private = within(cells & !shared);
    let top = private & !(cells << 8) & !(shared >> 16);
    let bottom = private & !(cells >> 16) & !(shared << 8);
    top | (bottom & !(top << 8))
}
