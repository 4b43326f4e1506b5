//! A game as its author states it.

use super::Layout;
use super::bits::bit;

/// What stands on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// The first player's.
    X,
    /// The second player's.
    O,
    /// Either player's.
    Shared,
}

/// The directions that end a move or a capture. With none stated, it goes every way of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Directions {
    /// Toward the other side's start.
    pub forward: bool,
    /// The two directions beside forward.
    pub diagonally_forward: bool,
    /// Bits 0 to 7 stand for ↑ ↗ → ↘ ↓ ↙ ← ↖.
    pub arrows: u8,
}

/// A way to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motion {
    /// Fills an empty rectangle.
    Place {
        /// Its height.
        rows: u8,
        /// Its width.
        columns: u8,
    },
    /// Fills this many empty neighbours in a straight run, in any direction.
    PlaceRun(u8),
    /// Fills the lowest empty cell of a column.
    Drop,
    /// Moves a piece to an empty neighbour.
    Step(Directions),
    /// Moves a piece straight over any number of empty points.
    Slide(Directions),
    /// Moves a piece over one enemy, or any shared piece, to an empty point.
    Jump(Directions),
    /// Fills a cell and all below and right of it.
    Bite,
}

impl Motion {
    /// Whether it takes pieces from the hand, in a game that has hands.
    pub(super) fn is_placing(self) -> bool {
        matches!(self, Motion::Place { .. } | Motion::PlaceRun(_) | Motion::Drop)
    }
}

/// A way to take pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Capture {
    /// Steps onto an enemy.
    Land(Directions),
    /// Jumps over an enemy.
    Jump(Directions),
    /// Takes each single enemy that the moved or placed piece closes in.
    Sandwich(Directions),
}

/// What ends a game. It is judged for the side that has just moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// At least this many pieces in a line.
    Line(u8),
    /// A piece on the far edge.
    Reach,
    /// A chain from top to bottom for X, or from left to right for O.
    Connect,
    /// At most this many enemy or shared pieces left, on the board and in hand.
    Leave(u8),
    /// Having made the last move.
    Last,
    /// Standing on all the points where the other side started.
    Swap,
}

/// A move that the opening forbids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ban {
    /// Winning at once, during this many moves of both sides.
    WinWithin(u8),
    /// Playing the first move on this row and column, from 0.
    First(u8, u8),
}

/// A board, its start and the words of its rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Definition {
    /// The board.
    pub layout: Layout,
    /// What stands on each point at the start.
    pub start: Vec<Option<Piece>>,
    /// How many pieces each side places before it does anything else.
    pub in_hand: u8,
    /// Whether both sides use the same pieces. A shared piece at the start, or a bite, implies it.
    pub is_shared: bool,
    /// X's ways to move, and O's.
    pub motions: [Vec<Motion>; 2],
    /// The ways to take pieces.
    pub captures: Vec<Capture>,
    /// The goals that win. They come before those that lose.
    pub wins: Vec<Goal>,
    /// The goals that lose.
    pub losses: Vec<Goal>,
    /// What the opening forbids.
    pub bans: Vec<Ban>,
    /// Whether one player moves every piece.
    pub is_solo: bool,
}

impl Definition {
    /// An empty board with no words yet.
    pub fn new(layout: Layout) -> Definition {
        Definition {
            start: vec![None; layout.points.len()],
            layout,
            in_hand: 0,
            is_shared: false,
            motions: [Vec::new(), Vec::new()],
            captures: Vec::new(),
            wins: Vec::new(),
            losses: Vec::new(),
            bans: Vec::new(),
            is_solo: false,
        }
    }

    /// The points that each kind of piece holds in `pieces`, which go by point.
    pub(super) fn sets(&self, pieces: &[Option<Piece>]) -> [u64; 3] {
        let mut sets = [0; 3];
        for point in 0..self.layout.points.len() {
            if let Some(&Some(piece)) = pieces.get(point) {
                sets[piece as usize] |= bit(point as u8);
            }
        }
        sets
    }
}
