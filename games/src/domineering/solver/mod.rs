//! An exact solver: the winner and the winning moves of any position.

mod bounds;
mod budget;
mod grid;
mod search;
mod table;

pub use budget::Budget;

use super::{Domino, Dominoes, Position};
use search::Search;
use table::Table;

/// The table size for a native process.
pub const NATIVE_TABLE_BITS: u32 = 22;

/// The table size for a browser.
pub const BROWSER_TABLE_BITS: u32 = 21;

/// The moves proved to win and to lose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Labels {
    /// The moves that win against any defence.
    pub winning: Dominoes,
    /// The moves that lose to the best defence.
    pub losing: Dominoes,
}

/// The search.
pub struct Solver {
    table: Table,
}

impl Solver {
    /// A solver with a table of `2^table_bits` entries.
    pub fn new(table_bits: u32) -> Solver {
        Solver { table: Table::new(table_bits) }
    }

    /// Whether the side to move wins, or `None` if the budget ran out.
    pub fn mover_wins(&self, position: Position, budget: &mut Budget) -> Option<bool> {
        Search::new(&self.table, budget).wins(grid::upright(position))
    }

    /// A winning move, `Some(None)` if there is none, or `None` if the budget ran out.
    pub fn winning_move(&self, position: Position, budget: &mut Budget) -> Option<Option<Domino>> {
        budget.spend()?;
        for domino in ranked_moves(position) {
            if !self.mover_wins(position.play(domino), budget)? {
                return Some(Some(domino));
            }
        }
        Some(None)
    }

    /// Labels the legal moves not yet in `labels`. True when all are labelled.
    pub fn label(&self, position: Position, labels: &mut Labels, budget: &mut Budget) -> bool {
        for domino in Dominoes(position.moves().0 & !labels.winning.0 & !labels.losing.0) {
            match self.mover_wins(position.play(domino), budget) {
                Some(true) => labels.losing.0 |= domino.bit(),
                Some(false) => labels.winning.0 |= domino.bit(),
                None => return false,
            }
        }
        true
    }

    /// Labels every legal move, or returns `None` if the budget ran out.
    #[cfg(not(target_family = "wasm"))]
    pub fn label_on_all_cores(
        &self,
        position: Position,
        budget: &mut Budget,
        progress: &(dyn Fn(Labels) + Sync),
    ) -> Option<Labels> {
        let mut labels = Labels::default();
        let done = self.label(position, &mut labels, budget);
        progress(labels);
        done.then_some(labels)
    }
}

/// Every legal move, the most promising first.
pub fn ranked_moves(position: Position) -> Vec<Domino> {
    let mut moves: Vec<_> = position.moves().collect();
    moves.sort_by_key(|&domino| {
        -search::score(grid::transpose(grid::upright(position.play(domino))))
    });
    moves
}
