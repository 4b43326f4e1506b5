//! Positions and the rules of play.

use super::{Cell, Line, Mark};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There are moves to make.
    Ongoing,
    /// This mark has three in a line.
    Won(Mark),
    /// The board is full, and nobody has.
    Draw,
}

/// Why a move can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The game has ended.
    GameOver,
    /// The cell already holds this mark.
    Taken(Mark),
}

/// A board that a real game can reach. X starts, so the marks say whose turn it is.
///
/// It is read and written as rows: `X../.O./...`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub(super) x: u16,
    pub(super) o: u16,
}

impl Position {
    /// The empty board.
    pub const START: Position = Position { x: 0, o: 0 };

    /// The mark in `cell`, if any.
    pub fn mark(self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.cells_of(mark) & cell.bit() != 0)
    }

    /// How many marks have been written.
    pub fn mark_count(self) -> usize {
        (self.x | self.o).count_ones() as usize
    }

    /// Who moves next, or would if the game were not over.
    pub fn turn(self) -> Mark {
        if self.mark_count().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    /// How the game stands.
    pub fn outcome(self) -> Outcome {
        let last = !self.turn();
        if self.has_line(last) {
            Outcome::Won(last)
        } else if self.mark_count() == 9 {
            Outcome::Draw
        } else {
            Outcome::Ongoing
        }
    }

    /// The lines that won the game. The last move may complete two.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> {
        Line::ALL.into_iter().filter(move |line| line.lies_in(self.x) || line.lies_in(self.o))
    }

    /// The legal moves in reading order. A finished game has none.
    pub fn moves(self) -> impl Iterator<Item = Cell> {
        let open = if self.outcome() == Outcome::Ongoing { !(self.x | self.o) } else { 0 };
        Cell::all().filter(move |cell| open & cell.bit() != 0)
    }

    /// The position after the player to move marks `cell`.
    pub fn play(self, cell: Cell) -> Result<Position, Illegal> {
        if self.outcome() != Outcome::Ongoing {
            return Err(Illegal::GameOver);
        }
        match self.mark(cell) {
            Some(mark) => Err(Illegal::Taken(mark)),
            None => Ok(self.after(cell)),
        }
    }

    /// The position after a move that is known to be legal.
    pub(super) fn after(self, cell: Cell) -> Position {
        self.with(self.turn(), cell)
    }

    /// The board with one more mark, whoever's turn it is.
    pub(super) fn with(self, mark: Mark, cell: Cell) -> Position {
        match mark {
            Mark::X => Position { x: self.x | cell.bit(), ..self },
            Mark::O => Position { o: self.o | cell.bit(), ..self },
        }
    }

    pub(super) fn has_line(self, mark: Mark) -> bool {
        Line::ALL.iter().any(|line| line.lies_in(self.cells_of(mark)))
    }

    fn cells_of(self, mark: Mark) -> u16 {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }
}
