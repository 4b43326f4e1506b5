//! A rule as data, and the starts that it accepts.

use super::{Position, Refusal, Take, limits};

/// What becomes of a player who has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// They lose: whoever makes the last move wins.
    Normal,
    /// They win: whoever makes the last move loses.
    Misere,
}

/// How a move meets the heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// Stones go from one heap.
    Plain,
    /// There is one heap. The first move may not take it all, and each later one at most this
    /// many times the move before.
    Limit(u64),
    /// Stones lie in rows. Neighbours go from anywhere, which may leave two rows.
    Split,
    /// There are two heaps. A move may also take one number, allowed for each, from both.
    Both,
}

impl Variant {
    /// The variant that the keys `limit`, `split` and `both` ask for. At most one may be set.
    pub fn from_keys(limit: Option<u64>, split: bool, both: bool) -> Result<Variant, Refusal> {
        match (limit, split, both) {
            (None, false, false) => Ok(Variant::Plain),
            (Some(factor), false, false) => Ok(Variant::Limit(factor)),
            (None, true, false) => Ok(Variant::Split),
            (None, false, true) => Ok(Variant::Both),
            (Some(_), true, _) => Err(Refusal::Combined("limit", "split")),
            (Some(_), false, true) => Err(Refusal::Combined("limit", "both")),
            (None, true, true) => Err(Refusal::Combined("split", "both")),
        }
    }
}

/// The whole rule of a take-away game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    take: Take,
    ending: Ending,
    variant: Variant,
}

impl Rule {
    /// The rule with these parts, if its numbers are within the [`limits`].
    pub fn new(take: Take, ending: Ending, variant: Variant) -> Result<Rule, Refusal> {
        if matches!(variant, Variant::Limit(factor) if !(1..=limits::FACTOR).contains(&factor)) {
            return Err(Refusal::Factor);
        }
        if matches!(take, Take::Powers(base) if !(2..=limits::NUMBER).contains(&base)) {
            return Err(Refusal::Base);
        }
        Ok(Rule { take, ending, variant })
    }

    /// How many stones a move may take.
    pub fn take(&self) -> &Take {
        &self.take
    }

    /// What becomes of a player who has no move.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// How a move meets the heaps.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Whether the Grundy numbers of the heaps decide the game. Under misère play they do so as
    /// the heaps of misère Nim do: where none is over 1, the nim-sum to leave is 1 and not 0.
    pub fn is_decided_by_grundy(&self) -> bool {
        match self.variant {
            Variant::Plain => true,
            Variant::Split => self.ending == Ending::Normal || self.take == Take::Any,
            Variant::Limit(_) | Variant::Both => false,
        }
    }

    /// The position before the first move, or at once the reason why these heaps won't do.
    ///
    /// Whether a large heap has a period, or a search ends in time, only the engine can tell.
    pub fn start(&self, heaps: &[u64]) -> Result<Position, Refusal> {
        match (self.variant, heaps.len()) {
            (Variant::Limit(_), count) if count != 1 => return Err(Refusal::NeedsOneHeap(count)),
            (Variant::Both, count) if count != 2 => return Err(Refusal::NeedsTwoHeaps(count)),
            (_, 1..=limits::HEAPS) => {}
            (_, count) => return Err(Refusal::HeapCount(count)),
        }
        let most = self.largest_heap();
        if heaps.iter().any(|&heap| heap > most) {
            return Err(Refusal::HeapTooLarge(most));
        }
        Ok(Position::new(heaps))
    }

    /// The largest heap that a formula, a period or a table might answer.
    fn largest_heap(&self) -> u64 {
        match (self.variant, &self.take) {
            (Variant::Plain, Take::Any | Take::Half | Take::Powers(_))
            | (Variant::Split | Variant::Both, Take::Any)
            | (Variant::Plain | Variant::Split | Variant::Limit(_), Take::Listed(_)) => {
                limits::HEAP
            }
            _ => limits::computed(self),
        }
    }
}
