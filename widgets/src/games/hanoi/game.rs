//! The Tower of Hanoi's positions, moves and puzzles.

use crate::game::{Outcome, Puzzle, Rules};
use games::hanoi::{self, Move, Position};
use games::{Level, Random};

pub const NAME: &str = "hanoi";

/// A Tower of Hanoi.
#[derive(Clone, Copy)]
pub struct Hanoi(pub Position);

impl Hanoi {
    /// The moves that start a shortest way to the goal.
    pub fn answers(&self) -> Vec<Move> {
        self.0.best_moves().iter().map(|best| best.0).collect()
    }
}

/// The peg that a digit from 1 to 4 names.
pub fn peg_of(digit: u8) -> Option<u8> {
    (b'1'..=b'4').contains(&digit).then(|| digit - b'1')
}

impl Rules for Hanoi {
    type Move = Move;

    const SEARCHES: bool = false;

    fn game(&self) -> &'static str {
        NAME
    }

    fn decode(text: &str) -> Option<Hanoi> {
        let (pegs, digits) = text.split_once('.')?;
        Position::read(digits, pegs.parse().ok()?).map(Hanoi)
    }

    fn encode(&self) -> String {
        format!("{}.{}", self.0.pegs(), self.0)
    }

    fn notation(&self) -> String {
        self.0.to_string()
    }

    fn write_move(&self, played: Move) -> String {
        format!("{}{}", played.from + 1, played.to + 1)
    }

    fn read_move(&self, text: &str) -> Option<Move> {
        let &[from, to] = text.as_bytes() else { return None };
        Some(Move::new(peg_of(from)?, peg_of(to)?)).filter(|&played| self.0.play(played).is_ok())
    }

    fn play(&self, played: Move) -> Hanoi {
        Hanoi(self.0.play(played).unwrap_or(self.0))
    }

    fn outcome(&self) -> Outcome {
        if self.0.is_solved() { Outcome::Win(0) } else { Outcome::Ongoing }
    }

    fn is_for_two(&self) -> bool {
        false
    }

    fn puzzle(&self, level: Level, random: &mut Random) -> Puzzle<Hanoi> {
        let start = hanoi::puzzle(self.0.pegs(), level, random).map_or(*self, Hanoi);
        Puzzle { start, key: start.answers() }
    }

    fn deal(&self, random: &mut Random) -> Option<Hanoi> {
        Some(Hanoi(hanoi::scramble(self.0, random)))
    }
}
