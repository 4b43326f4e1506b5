//! The depth-first search.

use super::Budget;
use super::children::Children;
use super::state::State;
use super::table::{Table, Tier};

/// How many results a search stores before it asks whether the table should grow.
const REPORT_EVERY: usize = 1024;

/// Whether the mover wins, or `None` if the budget ran out.
pub fn mover_wins(state: State, table: &Table, budget: &mut Budget) -> Option<bool> {
    let mut search = Search { table, tier: table.tier_after(0), unreported: 0, budget };
    let wins = search.visit(state, state.key(), true, &mut Children::new());
    table.tier_after(search.unreported);
    wins
}

struct Search<'a> {
    table: &'a Table,
    tier: &'a Tier,
    unreported: usize,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// `hopeful` guesses that the mover wins. It changes the work done, never the answer.
    fn visit(
        &mut self,
        state: State,
        key: u64,
        hopeful: bool,
        children: &mut Children,
    ) -> Option<bool> {
        if let Some(known) = self.tier.get(key, state.spare) {
            return Some(known);
        }
        let before = self.budget.spent();
        self.budget.spend()?;
        let wins = (hopeful && self.try_likely_moves(state, children)?)
            || self.try_all_moves(state, children)?;
        self.tier.insert(key, state.spare, wins, self.budget.spent() - before);
        self.unreported += 1;
        if self.unreported == REPORT_EVERY {
            self.tier = self.table.tier_after(std::mem::take(&mut self.unreported));
        }
        Some(wins)
    }

    /// Looks for a win where one is usually found, at a fraction of the cost of all moves.
    fn try_likely_moves(&mut self, state: State, children: &mut Children) -> Option<bool> {
        children.list(state);
        children.score();
        children.shortlist();
        if children.any_sure_win() {
            return Some(true);
        }
        children.hand_over();
        if children.any_known_win(self.tier) {
            return Some(true);
        }
        match children.take_best() {
            Some((child, key)) => Some(!self.visit(child, key, false, &mut Children::new())?),
            None => Some(false),
        }
    }

    fn try_all_moves(&mut self, state: State, children: &mut Children) -> Option<bool> {
        children.list(state);
        children.drop_sure_losses();
        children.score();
        children.hand_over();
        if children.any_known_win(self.tier) {
            return Some(true);
        }
        let mut grandchildren = Children::new();
        while let Some((child, key)) = children.take_best() {
            if !self.visit(child, key, true, &mut grandchildren)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
