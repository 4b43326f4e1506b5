//! A guess with its answer.

use super::answer::Answer;
use super::code::Code;
use std::fmt;

/// A guess, and what it was told. It is written `123:1,1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// The guess.
    pub guess: Code,
    /// Its answer.
    pub answer: Answer,
}

impl Clue {
    /// A guess and an answer, which may be untrue.
    pub fn new(guess: Code, answer: Answer) -> Clue {
        Clue { guess, answer }
    }

    /// `guess` with the answer that `secret` gives it.
    pub fn about(secret: Code, guess: Code) -> Clue {
        Clue::new(guess, secret.answer(guess))
    }

    /// Whether `code` could be the secret, going by this clue alone.
    pub fn fits(self, code: Code) -> bool {
        code.slot(self.guess) == self.answer.slot()
    }

    /// Those of `codes` that it fits.
    pub(super) fn sift(self, codes: &[Code]) -> Vec<Code> {
        let mut left = codes.to_vec();
        left.retain(|&code| self.fits(code));
        left
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{},{}", self.guess, self.answer.exact, self.answer.near)
    }
}
