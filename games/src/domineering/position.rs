//! All that decides a game: the empty cells and the side to move.

use super::{Domino, Dominoes, Side};

/// The empty cells and the side to move. Whoever has no move loses.
///
/// ```
/// use games::domineering::{Board, Side};
/// let start = "6x6".parse::<Board>().unwrap().position(Side::Vertical);
/// assert_eq!(start.moves().len(), 30);
/// let next = start.play(start.moves().next().unwrap());
/// assert_eq!((next.turn, next.moves().len()), (Side::Horizontal, 28));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The cells that a domino may still cover.
    pub empty: u64,
    /// The side to move.
    pub turn: Side,
}

impl Position {
    /// Every legal move.
    #[inline]
    pub fn moves(self) -> Dominoes {
        Dominoes(self.turn.starts(self.empty))
    }

    /// The position after `domino`, which must be legal.
    #[inline]
    #[must_use]
    pub fn play(self, domino: Domino) -> Position {
        debug_assert!(self.moves().contains(domino));
        Position { empty: self.empty & !self.turn.cover(domino.bit()), turn: !self.turn }
    }
}
