//! Tables of wins and of Grundy numbers, and their periods.

use super::mex::Mex;
use super::{
    Budget, Ending, Engine, Grid, Pattern, Period, Position, Refusal, Rule, Take, Variant,
};
use super::{grid, limits};

impl Engine {
    /// Whether the first player wins a game that starts with one heap, for each size from 0 to
    /// `last`. Under `both`, ask for a [grid](Engine::win_grid).
    pub fn win_table(&mut self, last: u64, budget: &mut Budget) -> Result<Vec<bool>, Refusal> {
        within(last, limits::TABLE)?;
        // The largest goes first, so that a refusal comes at once.
        self.mover_wins(&Position::new(&[last]), budget)?;
        (0..=last).map(|heap| self.wins(&Position::new(&[heap]), budget)).collect()
    }

    /// The Grundy number under normal play of a game that starts with one heap, for each size from
    /// 0 to `last`. Under `both`, ask for a [grid](Engine::grundy_grid).
    ///
    /// ```
    /// use games::takeaway::{Budget, Ending, Engine, Rule, Variant};
    /// let mut engine = Engine::new(Rule::new("1,3,4".parse()?, Ending::Normal, Variant::Plain)?);
    /// let budget = &mut Budget::glance();
    /// assert_eq!(engine.grundy_table(4, budget)?, [0, 1, 0, 1, 2]);
    /// assert_eq!(engine.grundy_pattern(budget)?.period().map(|period| period.length), Some(7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grundy_table(&mut self, last: u64, budget: &mut Budget) -> Result<Vec<u32>, Refusal> {
        within(last, limits::TABLE)?;
        match self.rule.variant() {
            Variant::Both => Err(Refusal::NeedsTwoHeaps(1)),
            Variant::Limit(factor) => limit_grundy(&self.rule, factor, last, budget),
            _ if self.has_formula() => {
                budget.spend(last)?;
                (0..=last).map(|heap| Ok(self.grundy(heap, budget)? as u32)).collect()
            }
            _ => self.sequence.table(last, budget),
        }
    }

    /// How the [Grundy table](Engine::grundy_table) goes on. The proof looks as far as the limits
    /// allow, however little of the table was asked for. None is tried under `limit` or `both`.
    pub fn grundy_pattern(&mut self, budget: &mut Budget) -> Result<Pattern, Refusal> {
        if matches!(self.rule.variant(), Variant::Limit(_) | Variant::Both) {
            return Err(Refusal::NotIndependent);
        }
        if self.has_formula() {
            return Ok(Pattern::Formula);
        }
        let period = self.sequence.prove(budget)?;
        Ok(period.map_or(Pattern::Unproved(self.sequence.computed()), Pattern::Periodic))
    }

    /// How the [table of wins](Engine::win_table) goes on. Its period may be shorter than that of
    /// the Grundy numbers, and start sooner. A searched game has none proved, and counts as
    /// computed up to 0.
    pub fn win_pattern(&mut self, budget: &mut Budget) -> Result<Pattern, Refusal> {
        let has_limit = matches!(self.rule.variant(), Variant::Limit(_));
        if self.rule.variant() == Variant::Both {
            return Err(Refusal::NeedsTwoHeaps(1));
        }
        if !has_limit && !self.rule.is_decided_by_grundy() {
            return Ok(Pattern::Unproved(0));
        }
        if self.has_formula() {
            // Under `any` one heap is lost, and all after it are won.
            let start = if self.rule.ending() == Ending::Misere { 2 } else { 1 };
            let all_won = Pattern::Periodic(Period { length: 1, start });
            return Ok(if *self.rule.take() == Take::Any { all_won } else { Pattern::Formula });
        }
        let period = match self.sequence.prove(budget)? {
            Some(period) => self.win_period_within(period, budget)?,
            None if self.rule.variant() == Variant::Plain => self.sequence.win_period(budget)?,
            None => None,
        };
        Ok(period.map_or(Pattern::Unproved(self.sequence.computed()), Pattern::Periodic))
    }

    /// The period of the wins, which follow from values with this period and so repeat within two.
    fn win_period_within(
        &mut self,
        values: Period,
        budget: &mut Budget,
    ) -> Result<Option<Period>, Refusal> {
        // Under `limit`, a heap that one move could empty starts with fewer moves.
        let settled = match (self.rule.variant(), self.rule.take().largest()) {
            (Variant::Limit(_), Some(largest)) => values.start.max(largest + 1),
            _ => values.start,
        };
        let mut wins = Vec::new();
        for heap in 0..settled + 2 * values.length {
            wins.push(u32::from(self.wins(&Position::new(&[heap]), budget)?));
        }
        Ok(Period::find(&wins, values.length as usize))
    }

    /// Whether the first player wins, for each pair of heaps up to `last`.
    pub fn win_grid(&mut self, last: [u64; 2], budget: &mut Budget) -> Result<Grid<bool>, Refusal> {
        within(last[0].max(last[1]), limits::GRID)?;
        self.mover_wins(&Position::new(&last), budget)?;
        let mut wins = Grid::filled(last, false);
        for heaps in grid::pairs(last) {
            wins.set(heaps, self.wins(&Position::new(&heaps), budget)?);
        }
        Ok(wins)
    }

    /// The Grundy number under normal play of each pair of heaps up to `last`.
    pub fn grundy_grid(
        &mut self,
        last: [u64; 2],
        budget: &mut Budget,
    ) -> Result<Grid<u32>, Refusal> {
        within(last[0].max(last[1]), limits::GRUNDY_GRID)?;
        match self.rule.variant() {
            Variant::Limit(_) => Err(Refusal::NeedsOneHeap(2)),
            Variant::Both => grid::grundy(&self.rule, last, budget),
            Variant::Plain | Variant::Split => {
                let single = self.grundy_table(last[0].max(last[1]), budget)?;
                let mut sums = Grid::filled(last, 0);
                for [first, second] in grid::pairs(last) {
                    sums.set([first, second], single[first as usize] ^ single[second as usize]);
                }
                Ok(sums)
            }
        }
    }

    fn has_formula(&self) -> bool {
        matches!(
            (self.rule.variant(), self.rule.take()),
            (Variant::Plain | Variant::Split, Take::Any) | (Variant::Plain, Take::Half)
        )
    }
}

fn within(last: u64, most: u64) -> Result<(), Refusal> {
    if last > most { Err(Refusal::TableTooLong(most)) } else { Ok(()) }
}

/// The Grundy numbers of the starts under `limit`, from those of every heap under every cap.
fn limit_grundy(
    rule: &Rule,
    factor: u64,
    last: u64,
    budget: &mut Budget,
) -> Result<Vec<u32>, Refusal> {
    within(last, limits::LIMIT_GRUNDY)?;
    budget.spend(last * last)?;
    let (last, factor) = (last as usize, factor as usize);
    let allowed: Vec<bool> = (0..=last).map(|stones| rule.take().contains(stones as u64)).collect();
    let mut by_heap: Vec<Vec<u32>> = Vec::new();
    let mut mex = Mex::default();
    for heap in 0..=last {
        mex.reset(heap);
        let mut by_cap = vec![0];
        for stones in 1..=heap {
            if allowed[stones] && stones as u64 <= rule.take().ceiling(heap as u64) {
                let left = heap - stones;
                mex.insert(by_heap[left][left.min(stones * factor)]);
            }
            by_cap.push(mex.least_from(by_cap[stones - 1]));
        }
        by_heap.push(by_cap);
    }
    Ok(by_heap.iter().enumerate().map(|(heap, by_cap)| by_cap[heap.saturating_sub(1)]).collect())
}
