//! A move, and sets of moves.

use std::fmt;

/// A move, named by its top or left cell. The side to move gives its direction.
///
/// ```
/// use games::domineering::Domino;
/// let domino = Domino::new(2, 3).unwrap();
/// assert_eq!((domino.row(), domino.column()), (2, 3));
/// assert_eq!(domino.to_string(), "2,3");
/// assert_eq!(Domino::new(9, 1), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Domino(u8);

impl Domino {
    /// The domino that starts at `row` and `column`, which count from 1.
    pub fn new(row: u8, column: u8) -> Option<Domino> {
        let fits = (1..=8).contains(&row) && (1..=8).contains(&column);
        fits.then(|| Domino((row - 1) * 8 + column - 1))
    }

    /// The row, from 1.
    pub fn row(self) -> u8 {
        self.0 / 8 + 1
    }

    /// The column, from 1.
    pub fn column(self) -> u8 {
        self.0 % 8 + 1
    }

    /// The top or left cell, as a set of one.
    #[inline]
    pub fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Display for Domino {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row(), self.column())
    }
}

/// A set of moves, held as their starting cells. It iterates in reading order.
///
/// ```
/// use games::domineering::Dominoes;
/// let names: Vec<_> = Dominoes(0x102).map(|domino| domino.to_string()).collect();
/// assert_eq!(names, ["1,2", "2,1"]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dominoes(pub u64);

impl Dominoes {
    /// Whether `domino` is in the set.
    pub fn contains(self, domino: Domino) -> bool {
        self.0 & domino.bit() != 0
    }

    /// Whether the set has no move.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Dominoes {
    type Item = Domino;

    #[inline]
    fn next(&mut self) -> Option<Domino> {
        let first = (self.0 != 0).then(|| Domino(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Dominoes {}
