//! Counting the games and positions that follow from a position.
//!
//! ```
//! use games::tictactoe::{Mark, Position, census};
//! assert_eq!(census::games(Position::START).total(), 255_168);
//! assert_eq!(census::positions(Position::START).len(), 5_478);
//! assert_eq!(census::shapes(Position::START).len(), 765);
//! assert_eq!(census::matchboxes(Position::START, Mark::X), 304);
//! ```

use super::{Mark, Outcome, Position};
use std::collections::BTreeSet;

/// How many sequences of moves end each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Games {
    /// Those that X wins.
    pub x_wins: u32,
    /// Those that O wins.
    pub o_wins: u32,
    /// Those that are drawn.
    pub draws: u32,
}

impl Games {
    /// All of them.
    pub fn total(self) -> u32 {
        self.x_wins + self.o_wins + self.draws
    }

    fn count_from(&mut self, position: Position) {
        match position.outcome() {
            Outcome::Won(Mark::X) => self.x_wins += 1,
            Outcome::Won(Mark::O) => self.o_wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Ongoing => {
                position.moves().for_each(|cell| self.count_from(position.after(cell)));
            }
        }
    }
}

/// Every way to play on from `start` to the end, well or badly.
pub fn games(start: Position) -> Games {
    let mut games = Games::default();
    games.count_from(start);
    games
}

/// `start` and every position that can follow it, once each.
pub fn positions(start: Position) -> Vec<Position> {
    let mut seen = BTreeSet::new();
    let mut waiting = vec![start];
    while let Some(position) = waiting.pop() {
        if seen.insert(position) {
            waiting.extend(position.moves().map(|cell| position.after(cell)));
        }
    }
    seen.into_iter().collect()
}

/// The same positions, where turns and flips count as one.
pub fn shapes(start: Position) -> Vec<Position> {
    let shapes: BTreeSet<_> = positions(start).into_iter().map(Position::canonical).collect();
    shapes.into_iter().collect()
}

/// The shapes in which `mark` has more than one cell to choose from. A learning machine such as
/// MENACE needs a matchbox for each.
pub fn matchboxes(start: Position, mark: Mark) -> usize {
    let chooses = |shape: &Position| shape.turn() == mark && shape.moves().count() > 1;
    shapes(start).into_iter().filter(chooses).count()
}
