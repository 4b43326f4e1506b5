//! The depth-first search. The mover always plays vertically: the board is transposed each turn.

use super::Budget;
use super::bounds::lead;
use super::grid::{beside, canonical, count, cover, live, pack, transpose, within};
use super::table::{Table, Tier, key};

const REPORT_EVERY: u64 = 1024;

pub struct Search<'a> {
    table: &'a Table,
    tier: &'a Tier,
    budget: &'a mut Budget,
}

pub fn score(after: u64) -> i32 {
    let moves = |cells| count(pack(within(cells))) + count(pack(within(cells & !beside(cells))));
    moves(after) - moves(transpose(after))
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, budget: &'a mut Budget) -> Search<'a> {
        Search { table, tier: table.tier_after(0), budget }
    }

    pub fn wins(&mut self, cells: u64) -> Option<bool> {
        let key = key(canonical(cells));
        if let Some(known) = self.tier.get(key) {
            return Some(known);
        }
        let before = self.budget.spent();
        self.budget.spend()?;
        if before % REPORT_EVERY == REPORT_EVERY - 1 {
            self.tier = self.table.tier_after(REPORT_EVERY as usize);
        }
        let wins = self.expand(cells)?;
        self.tier.insert(key, wins, self.budget.spent() - before);
        Some(wins)
    }

    fn expand(&mut self, cells: u64) -> Option<bool> {
        let contested = within(cells) & !within(cells & !beside(cells));
        let mut moves = if contested == 0 { within(cells) } else { contested };
        let (mut children, mut len) = ([(0, 0); 56], 0);
        while moves != 0 {
            let after = live(cells & !cover(moves & moves.wrapping_neg()));
            moves &= moves - 1;
            let turned = transpose(after);
            if lead(turned).first > 0 {
                continue;
            }
            if lead(after).second > 0 {
                return Some(true);
            }
            match self.tier.get(key(canonical(turned))) {
                Some(true) => continue,
                Some(false) => return Some(true),
                None => {}
            }
            let (score, mut at) = (score(after), len);
            while at > 0 && children[at - 1].0 < score {
                children[at] = children[at - 1];
                at -= 1;
            }
            children[at] = (score, turned);
            len += 1;
        }
        for &(_, child) in &children[..len] {
            if !self.wins(child)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
