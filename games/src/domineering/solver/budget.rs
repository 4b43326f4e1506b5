//! A limit on how much a search may do.

/// How many positions a search may expand, and how many it has.
///
/// ```
/// use games::domineering::solver::{Budget, Solver};
/// use games::domineering::{Board, Side};
/// let start = "8x8".parse::<Board>().unwrap().position(Side::Vertical);
/// let mut budget = Budget::new(10);
/// assert_eq!(Solver::new(10).mover_wins(start, &mut budget), None);
/// assert_eq!(budget.spent(), 10);
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    limit: u64,
    spent: u64,
}

impl Budget {
    /// A budget of `nodes` positions.
    pub fn new(nodes: u64) -> Budget {
        Budget { limit: nodes, spent: 0 }
    }

    /// A budget that never runs out.
    pub fn unlimited() -> Budget {
        Budget::new(u64::MAX)
    }

    /// The positions expanded so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Pays for one position, if any is left.
    #[inline(always)]
    pub(super) fn spend(&mut self) -> Option<()> {
        (self.spent < self.limit).then(|| self.spent += 1)
    }

    /// The positions that may still be expanded.
    #[cfg(feature = "long-searches")]
    pub(super) fn left(&self) -> u64 {
        self.limit - self.spent
    }

    /// Pays for positions that were expanded under another budget, as far as this one goes.
    #[cfg(feature = "long-searches")]
    pub(super) fn charge(&mut self, nodes: u64) {
        self.spent += nodes.min(self.left());
    }
}
