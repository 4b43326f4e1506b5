//! What a guess was worth, going by what was known when it was made.

use super::code::Code;
use super::hint::Hint;
use super::position::Position;
use super::split::Split;

/// How a guess compares with the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// Its largest group is the least possible, or it is the hint or as good in every group.
    Best,
    /// It divides as well as any, but cannot be right, and the hint can.
    Roundabout,
    /// It could be right, though another guess divides better.
    Fair,
    /// It cannot be right, and another guess divides better.
    Wasted,
}

/// A guess beside the hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Review {
    /// How it compares.
    pub worth: Worth,
    /// How it divided the candidates.
    pub split: Split,
    /// The first clue that had ruled it out.
    pub ruled_out_by: Option<usize>,
    /// What the hint was.
    pub hint: Hint,
}

impl Position {
    /// Judges `guess`, unless the clues contradict each other.
    pub fn review(&self, guess: Code) -> Option<Review> {
        let (hint, split) = (self.hint()?, self.split(guess));
        let divides_best = split.largest() == hint.least_largest || split == hint.split;
        let worth = match (divides_best, split.can_win()) {
            (true, false) if hint.split.can_win() && hint.split.largest() <= split.largest() => {
                Worth::Roundabout
            }
            (true, _) => Worth::Best,
            (false, true) => Worth::Fair,
            (false, false) => Worth::Wasted,
        };
        Some(Review { worth, split, ruled_out_by: self.ruled_out_by(guess), hint })
    }
}
