//! What an answer to a problem of any kind is worth.

use crate::game::Verdict;

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It does what the problem asks.
    Right,
    /// It does not.
    Wrong,
    /// The engine can neither prove nor refute the move.
    Unproved,
    /// It is for the teacher to read, and counts in no score.
    Written,
}

impl Mark {
    fn verdict(self) -> Option<Verdict> {
        [Verdict::Right, Verdict::Wrong, Verdict::Unproved].get(self as usize).copied()
    }

    /// Its name in `data-verdict` and in JSON.
    pub fn name(self) -> &'static str {
        self.verdict().map_or("written", Verdict::name)
    }

    /// Its sign in a table.
    pub fn sign(self) -> &'static str {
        self.verdict().map_or("글", Verdict::sign)
    }

    /// What readers call it.
    pub fn label(self) -> &'static str {
        self.verdict().map_or("서술형", Verdict::label)
    }

    /// How many of `marks` are this one.
    pub fn count(self, marks: &[Mark]) -> usize {
        marks.iter().filter(|&&mark| mark == self).count()
    }

    /// How many of `marks` a score is out of.
    pub fn total(marks: &[Mark]) -> usize {
        marks.len() - Mark::Written.count(marks)
    }
}
