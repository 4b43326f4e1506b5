//! Periods, and the repeats that prove them.

/// A proved period: from the heap `start` on, adding `length` stones changes nothing.
/// Both numbers are the least for which that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The period.
    pub length: u64,
    /// The preperiod.
    pub start: u64,
}

/// What is known of how a table goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// It is proved to repeat.
    Periodic(Period),
    /// A formula gives every entry, and never repeats: the rule takes `any` or `half`.
    Formula,
    /// No period is proved. The table was computed up to this heap.
    Unproved(u64),
}

impl Pattern {
    /// The period, where one is proved.
    pub fn period(self) -> Option<Period> {
        match self {
            Pattern::Periodic(period) => Some(period),
            _ => None,
        }
    }
}

impl Period {
    /// The smallest heap that the period makes the same as `heap`.
    pub fn reduce(self, heap: u64) -> u64 {
        if heap < self.start { heap } else { self.start + (heap - self.start) % self.length }
    }

    /// The least shift at which the last `window` values also stand earlier, and how far back
    /// that shift holds. The caller chooses a window that makes this a proof.
    pub(super) fn find(values: &[u32], window: usize) -> Option<Period> {
        let length = least_shift(values, window)?;
        let differs = |&heap: &usize| values[heap] != values[heap + length];
        let start = (0..values.len() - length).rfind(differs).map_or(0, |heap| heap + 1);
        Some(Period { length: length as u64, start: start as u64 })
    }
}

/// Knuth, Morris and Pratt's search, run from the end of `values` for their last `window`.
fn least_shift(values: &[u32], window: usize) -> Option<usize> {
    let from_end = |index: usize| values[values.len() - 1 - index];
    let mut borders = vec![0];
    let mut matched = 0;
    for index in 1..values.len() {
        while matched > 0 && from_end(index) != from_end(matched) {
            matched = borders[matched - 1];
        }
        matched += usize::from(from_end(index) == from_end(matched));
        if matched == window {
            return Some(index + 1 - window);
        }
        if index < window {
            borders.push(matched);
        }
    }
    None
}
