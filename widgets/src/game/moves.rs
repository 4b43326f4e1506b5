//! The two numbers that name a button or a move, and what pressing a button comes to.

use crate::text::number;
use std::fmt;

/// What most boards say once a first tap has previewed a move.
pub(super) const HOW_TO_CONFIRM: &str = "같은 칸을 한 번 더 누르면 놓습니다.";

/// A button on a board, counting from 1: heap and stone, or row and column. It is also the code
/// of a move, which in most games is the button that makes it.
///
/// ```
/// use widgets::game::Move;
/// assert_eq!(Move::read("2,3"), Some(Move(2, 3)));
/// assert_eq!(Move(2, 3).to_string(), "2,3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub u8, pub u8);

impl Move {
    /// Reads `a,b`, or `a.b` as a link writes it.
    pub fn read(text: &str) -> Option<Move> {
        let (first, second) = text.split_once([',', '.'])?;
        Some(Move(number(first)?, number(second)?))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

/// What pressing a button comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press<M = Move> {
    /// This move is made.
    Play(M),
    /// The button is held until the next press, and the board says this.
    Hold(String),
    /// Any held button is let go, and the board says this.
    Cancel(String),
    /// No move starts here, and the game's `refuse` says why.
    Illegal,
}

/// Moves as `1.2-3.4`.
pub fn write_moves(moves: &[Move]) -> String {
    let mut text = String::new();
    for Move(first, second) in moves {
        text += &format!("{}{first}.{second}", if text.is_empty() { "" } else { "-" });
    }
    text
}

/// Reads what [`write_moves`] wrote.
pub fn read_moves(text: &str) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    for name in text.split('-') {
        if !name.is_empty() {
            moves.push(Move::read(name)?);
        }
    }
    Some(moves)
}
