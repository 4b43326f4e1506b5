//! A good next guess.

use super::book;
use super::code::Code;
use super::position::Position;
use super::renaming::Renaming;
use super::split::{Split, knuth};

/// A guess to make, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The guess.
    pub guess: Code,
    /// How it divides the candidates.
    pub split: Split,
    /// The least that any guess's largest group can be. The hint's own is larger only where that
    /// ends the game sooner on average.
    pub least_largest: usize,
}

impl Position {
    /// The next guess of the best strategy where the game has followed it, and otherwise that of
    /// Knuth's rule. There is none where the clues contradict each other.
    pub fn hint(&self) -> Option<Hint> {
        let renaming = Renaming::new(self);
        let renamed = &renaming.position;
        let cautious = knuth(&renaming.guesses(), renamed.candidates())?;
        let guess = renaming.restore(book::look_up(renamed).unwrap_or(cautious));
        let least_largest = renamed.split(cautious).largest();
        Some(Hint { guess, split: self.split(guess), least_largest })
    }

    /// The guess of Knuth's rule to the letter: the one whose largest group is smallest, then a
    /// candidate, then the lowest.
    pub fn knuth(&self) -> Option<Code> {
        let known = self.clues().iter().flat_map(|clue| clue.guess.symbols()).max();
        knuth(&self.rule().fresh_codes(known.unwrap_or(0)), self.candidates())
    }
}
