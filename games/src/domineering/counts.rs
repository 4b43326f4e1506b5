//! The counts that the guide teaches, and what they prove.

use super::{Position, Side};

/// One side's counts.
///
/// ```
/// use games::domineering::{Board, Counts, Side};
/// let strip = "1x6".parse::<Board>().unwrap().position(Side::Horizontal);
/// assert_eq!(strip.counts(Side::Horizontal), Counts { placements: 5, room: 3, private: 3 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// Its legal moves now.
    pub placements: u32,
    /// The most dominoes it could still fit, playing alone.
    pub room: u32,
    /// The most that fit on cells the opponent can never cover.
    pub private: u32,
}

/// A result that counting alone settles.
///
/// ```
/// use games::domineering::{Board, Proof, Side};
/// let strip = "1x6".parse::<Board>().unwrap().position(Side::Vertical);
/// assert_eq!(strip.proof(), Some(Proof::MoverLoses { private: 3, room: 0 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The mover's private slots exceed the opponent's room.
    MoverWins {
        /// The mover's private slots.
        private: u32,
        /// The opponent's room.
        room: u32,
    },
    /// The opponent's private slots are at least the mover's room.
    MoverLoses {
        /// The opponent's private slots.
        private: u32,
        /// The mover's room.
        room: u32,
    },
}

impl Position {
    /// The cells that `side` could cover.
    pub fn reach(self, side: Side) -> u64 {
        side.cover(side.starts(self.empty))
    }

    /// The cells that both sides could cover.
    pub fn shared_cells(self) -> u64 {
        self.reach(Side::Vertical) & self.reach(Side::Horizontal)
    }

    /// Where each of `side`'s private slots starts.
    pub fn private_slots(self, side: Side) -> u64 {
        side.pack(self.empty & !self.reach(!side))
    }

    /// The counts of `side`, whoever is to move.
    pub fn counts(self, side: Side) -> Counts {
        Counts {
            placements: side.starts(self.empty).count_ones(),
            room: side.pack(self.empty).count_ones(),
            private: self.private_slots(side).count_ones(),
        }
    }

    /// What counting proves here, if anything.
    pub fn proof(self) -> Option<Proof> {
        let (mover, other) = (self.counts(self.turn), self.counts(!self.turn));
        if mover.private > other.room {
            Some(Proof::MoverWins { private: mover.private, room: other.room })
        } else if other.private >= mover.room {
            Some(Proof::MoverLoses { private: other.private, room: mover.room })
        } else {
            None
        }
    }
}
