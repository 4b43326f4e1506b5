//! What a guess is told.

/// How a guess matches the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The right symbols in the right place: strikes.
    pub exact: u8,
    /// The right symbols in another place: balls.
    pub near: u8,
}

impl Answer {
    /// More than any answer's [`Answer::slot`].
    pub(super) const SLOTS: usize = 32;

    /// An answer, which need not be one that a rule can give.
    pub const fn new(exact: u8, near: u8) -> Answer {
        Answer { exact, near }
    }

    /// Whether no symbol of the guess is in the secret.
    pub fn is_out(self) -> bool {
        self.exact == 0 && self.near == 0
    }

    /// Its index in a table of answers.
    pub(super) fn slot(self) -> usize {
        usize::from(self.exact) * 6 + usize::from(self.near)
    }

    pub(super) fn from_slot(slot: usize) -> Answer {
        Answer::new((slot / 6) as u8, (slot % 6) as u8)
    }
}
