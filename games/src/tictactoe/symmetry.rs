//! Turning and flipping the board, and moves that are the same but for that.

use super::{Cell, Position};

/// One of the eight ways to lay the board on itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// As it is.
    Identity,
    /// A quarter turn clockwise.
    TurnRight,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    TurnLeft,
    /// Left and right change places.
    FlipColumns,
    /// Top and bottom change places.
    FlipRows,
    /// A flip about the diagonal from the top left.
    FlipDiagonal,
    /// A flip about the diagonal from the top right.
    FlipAntidiagonal,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Symmetry; 8] = [
        Symmetry::Identity,
        Symmetry::TurnRight,
        Symmetry::HalfTurn,
        Symmetry::TurnLeft,
        Symmetry::FlipColumns,
        Symmetry::FlipRows,
        Symmetry::FlipDiagonal,
        Symmetry::FlipAntidiagonal,
    ];

    /// Where `cell` goes.
    pub fn apply(self, cell: Cell) -> Cell {
        let (row, column) = (cell.0 / 3, cell.0 % 3);
        let (row, column) = match self {
            Symmetry::Identity => (row, column),
            Symmetry::TurnRight => (column, 2 - row),
            Symmetry::HalfTurn => (2 - row, 2 - column),
            Symmetry::TurnLeft => (2 - column, row),
            Symmetry::FlipColumns => (row, 2 - column),
            Symmetry::FlipRows => (2 - row, column),
            Symmetry::FlipDiagonal => (column, row),
            Symmetry::FlipAntidiagonal => (2 - column, 2 - row),
        };
        Cell(row * 3 + column)
    }
}

/// A branch of the game tree: the moves that lead to one position, turned or flipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The moves in reading order. There is at least one.
    pub cells: Vec<Cell>,
    /// The position after the first of them.
    pub after: Position,
}

impl Position {
    /// The position turned or flipped.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Position {
        Cell::all().fold(Position::START, |image, cell| match self.mark(cell) {
            Some(mark) => image.with(mark, symmetry.apply(cell)),
            None => image,
        })
    }

    /// The one position that stands for all of its turns and flips.
    #[must_use]
    pub fn canonical(self) -> Position {
        Symmetry::ALL.into_iter().map(|symmetry| self.transformed(symmetry)).fold(self, Ord::min)
    }

    /// The legal moves, with those merged whose results are the same up to symmetry.
    ///
    /// ```
    /// let openings = games::tictactoe::Position::START.branches();
    /// let sizes: Vec<usize> = openings.iter().map(|branch| branch.cells.len()).collect();
    /// assert_eq!(sizes, [4, 4, 1]);
    /// ```
    pub fn branches(self) -> Vec<Branch> {
        let mut branches: Vec<Branch> = Vec::new();
        for cell in self.moves() {
            let after = self.after(cell);
            let shape = after.canonical();
            match branches.iter_mut().find(|branch| branch.after.canonical() == shape) {
                Some(branch) => branch.cells.push(cell),
                None => branches.push(Branch { cells: vec![cell], after }),
            }
        }
        branches
    }
}
