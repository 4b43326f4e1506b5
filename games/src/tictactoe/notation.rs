//! Reading and writing boards, and refusing those that no game reaches.

use super::{Cell, Mark, Position};
use messages::tr;
use std::fmt::{self, Write};
use std::str::FromStr;

/// Why some text or some marks are no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// There are this many rows, not three.
    Rows(usize),
    /// A row has too few or too many cells.
    RowLength {
        /// The row, from 1.
        row: usize,
        /// The cells in it.
        cells: usize,
    },
    /// This character is neither a mark nor an empty cell.
    Character(char),
    /// The players can't have taken turns, with X first.
    Counts {
        /// How many cells hold X.
        x: u32,
        /// How many cells hold O.
        o: u32,
    },
    /// Both players have a line.
    BothWon,
    /// The other player moved after this one had won.
    PlayedOn(Mark),
}

impl Position {
    /// The position with these marks in reading order, if a game can reach it.
    pub fn from_marks(marks: [Option<Mark>; 9]) -> Result<Position, BoardError> {
        let mut position = Position::START;
        for (cell, mark) in Cell::all().zip(marks) {
            if let Some(mark) = mark {
                position = position.with(mark, cell);
            }
        }
        let (x, o) = (position.x.count_ones(), position.o.count_ones());
        if x != o && x != o + 1 {
            Err(BoardError::Counts { x, o })
        } else if position.has_line(Mark::X) && position.has_line(Mark::O) {
            Err(BoardError::BothWon)
        } else if position.has_line(position.turn()) {
            Err(BoardError::PlayedOn(position.turn()))
        } else {
            Ok(position)
        }
    }
}

/// Reads three rows of `X`, `O` and `.`, in either case, parted by `/` or line ends.
/// Spaces are skipped.
impl FromStr for Position {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Position, BoardError> {
        let rows: Vec<&str> = text.trim().split(['/', '\n']).collect();
        if rows.len() != 3 {
            return Err(BoardError::Rows(rows.len()));
        }
        let mut marks = [None; 9];
        for (row, letters) in rows.iter().enumerate() {
            let letters = || letters.chars().filter(|letter| !letter.is_whitespace());
            let cells = letters().count();
            if cells != 3 {
                return Err(BoardError::RowLength { row: row + 1, cells });
            }
            for (column, letter) in letters().enumerate() {
                marks[row * 3 + column] = match letter {
                    'X' | 'x' | '×' => Some(Mark::X),
                    'O' | 'o' | '○' => Some(Mark::O),
                    '.' => None,
                    _ => return Err(BoardError::Character(letter)),
                };
            }
        }
        Position::from_marks(marks)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for cell in Cell::all() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char('/')?;
            }
            f.write_char(self.mark(cell).map_or('.', Mark::letter))?;
        }
        Ok(())
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            BoardError::Rows(rows) => {
                f.write_str(&tr!("a board has 3 rows, as in `X../.O./...`, but this one has {rows}", rows))
            }
            BoardError::RowLength { row, cells } => {
                f.write_str(&tr!("a row has 3 cells, but row {row} has {cells}; an empty cell is `.`", row, cells))
            }
            BoardError::Character(letter) => {
                f.write_str(&tr!("`{letter}` is not a cell; write the letter `X`, the letter `O` or `.`", letter))
            }
            BoardError::Counts { x, o } => f.write_str(&tr!("the board has {x} X and {o} O, but X starts, so it has as many as O or one more", x, o)),
            BoardError::BothWon => {
                f.write_str(&tr!("both X and O have three in a line, but a game ends at the first line"))
            }
            BoardError::PlayedOn(mark) => f.write_str(&tr!("{winner} has three in a line, so {other} cannot have moved last; remove one {other}", winner = mark.letter(), other = (!mark).letter())),
        }
    }
}

impl std::error::Error for BoardError {}
