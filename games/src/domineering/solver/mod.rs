//! An exact solver: the winner and the winning moves of any position.
//!
//! `docs/games/solver.md` tells how it works and why each of its rules is sound.

mod areas;
mod bounds;
mod budget;
mod children;
mod claims;
mod grid;
mod lanes;
mod order;
#[cfg(feature = "long-searches")]
mod parallel;
mod search;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod weights;

pub use budget::Budget;
pub use order::ranked_moves;

use super::{Domino, Dominoes, Position};
use state::State;
use table::Table;

/// The table size for a native process. At its fullest, the table takes 86 MB.
pub const NATIVE_TABLE_BITS: u32 = 23;

/// The table size for a browser. At its fullest, the table takes 22 MB.
pub const BROWSER_TABLE_BITS: u32 = 21;

/// The moves proved to win and to lose.
///
/// ```
/// use games::domineering::solver::Labels;
/// assert!(Labels::default().winning.is_empty());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Labels {
    /// The moves that win against any defence.
    pub winning: Dominoes,
    /// The moves that lose to the best defence.
    pub losing: Dominoes,
}

impl Labels {
    /// The legal moves that have no label yet.
    fn open(self, position: Position) -> Dominoes {
        Dominoes(position.moves().0 & !self.winning.0 & !self.losing.0)
    }

    fn add(&mut self, moves: Dominoes, winning: bool) {
        let label = if winning { &mut self.winning } else { &mut self.losing };
        label.0 |= moves.0;
    }
}

/// The search, with a table of what it has proved. Threads may share one.
///
/// A search that runs out of budget leaves its work in the table for the next to go on from.
///
/// ```
/// use games::domineering::solver::{Budget, Solver};
/// use games::domineering::{Board, Side};
/// let start = "6x6".parse::<Board>().unwrap().position(Side::Vertical);
/// let solver = Solver::new(16);
/// while solver.mover_wins(start, &mut Budget::new(50)).is_none() {}
/// assert_eq!(solver.mover_wins(start, &mut Budget::new(0)), Some(true));
/// ```
pub struct Solver {
    table: Table,
}

impl Solver {
    /// A solver whose table grows, as it is needed, up to `2^table_bits` entries of 8 bytes.
    /// `table_bits` is brought within 13 to 27.
    pub fn new(table_bits: u32) -> Solver {
        Solver { table: Table::new(table_bits) }
    }

    /// Whether the side to move wins, or `None` if the budget ran out.
    pub fn mover_wins(&self, position: Position, budget: &mut Budget) -> Option<bool> {
        search::mover_wins(State::new(position), &self.table, budget)
    }

    /// A winning move, `Some(None)` if there is none, or `None` if the budget ran out.
    ///
    /// ```
    /// use games::domineering::solver::{Budget, Solver};
    /// use games::domineering::{Board, Domino, Side};
    /// let start = "2x3".parse::<Board>().unwrap().position(Side::Vertical);
    /// let found = Solver::new(16).winning_move(start, &mut Budget::unlimited());
    /// assert_eq!(found, Some(Domino::new(1, 2)));
    /// ```
    pub fn winning_move(&self, position: Position, budget: &mut Budget) -> Option<Option<Domino>> {
        for domino in ranked_moves(position) {
            if !self.mover_wins(position.play(domino), budget)? {
                return Some(Some(domino));
            }
        }
        Some(None)
    }

    /// Labels the legal moves not yet in `labels`. True when all are labelled.
    ///
    /// ```
    /// use games::domineering::solver::{Budget, Labels, Solver};
    /// use games::domineering::{Board, Side};
    /// let start = "2x3".parse::<Board>().unwrap().position(Side::Vertical);
    /// let mut labels = Labels::default();
    /// assert!(Solver::new(16).label(start, &mut labels, &mut Budget::unlimited()));
    /// assert_eq!((labels.winning.len(), labels.losing.len()), (1, 2));
    /// ```
    pub fn label(&self, position: Position, labels: &mut Labels, budget: &mut Budget) -> bool {
        let open = labels.open(position);
        for domino in ranked_moves(position).into_iter().filter(|&domino| open.contains(domino)) {
            let Some(loses) = self.mover_wins(position.play(domino), budget) else { return false };
            labels.add(Dominoes(domino.bit()), !loses);
        }
        true
    }
}
