//! The moves that win.

use super::{Budget, Engine, Move, Position, Refusal, Take, Variant, formulas};

/// Some moves, and whether there are more.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList {
    /// The moves, in the order of [`Rule::moves`](super::Rule::moves) unless any number may be
    /// split from a row.
    pub moves: Vec<Move>,
    /// Whether the list was cut short, with at least one move left out.
    pub is_cut: bool,
}

impl Engine {
    /// The winning moves, or the first `most` of them.
    pub fn winning_moves(
        &mut self,
        position: &Position,
        most: usize,
        budget: &mut Budget,
    ) -> Result<MoveList, Refusal> {
        if !self.mover_wins(position, budget)? {
            return Ok(MoveList::default());
        }
        let mut finder = Finder { engine: self, position, budget, most, list: MoveList::default() };
        finder.find()?;
        Ok(finder.list)
    }

    /// The same moves, found by trying each legal one. That suits a position of a board's size,
    /// and spares a page the formulas for huge heaps.
    pub fn try_every_move(
        &mut self,
        position: &Position,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Move>, Refusal> {
        let mut winning = Vec::new();
        if !self.mover_wins(position, budget)? {
            return Ok(winning);
        }
        for step in self.rule.clone().moves(position) {
            if winning.len() == most {
                break;
            }
            if !self.wins(&position.after(step), budget)? {
                winning.push(step);
            }
        }
        Ok(winning)
    }
}

/// Tries every move that might win. A formula or a period only narrows down which are tried.
struct Finder<'a> {
    engine: &'a mut Engine,
    position: &'a Position,
    budget: &'a mut Budget,
    most: usize,
    list: MoveList,
}

impl Finder<'_> {
    fn find(&mut self) -> Result<(), Refusal> {
        let rule = self.engine.rule.clone();
        let position = self.position;
        match (rule.variant(), rule.take(), position.heaps()) {
            (Variant::Both, Take::Any, &[first, second]) => {
                self.try_all(&mut formulas::wythoff_candidates([first, second]).into_iter())
            }
            (Variant::Plain | Variant::Split, Take::Any, heaps)
            | (Variant::Plain, Take::Half, heaps) => {
                let sum = self.engine.nim_sum(position, self.budget)?;
                (0..heaps.len()).try_for_each(|heap| self.try_by_formula(heap, sum))
            }
            (Variant::Split, _, heaps) => (0..heaps.len()).try_for_each(|heap| {
                rule.numbers(position, heap).try_for_each(|stones| self.try_along_row(heap, stones))
            }),
            _ => self.try_all(&mut rule.moves(position)),
        }
    }

    /// Tries the moves in one heap that leave a nim-sum of 0, or of 1 as misère play may want.
    fn try_by_formula(&mut self, heap: usize, sum: u64) -> Result<(), Refusal> {
        let size = self.position.heaps()[heap];
        let wanted = sum ^ self.engine.grundy(size, self.budget)?;
        if self.engine.rule.variant() == Variant::Split {
            self.try_all(&mut formulas::splits_with_sum(heap, size, wanted))?;
            // A nim-sum of 1 is wanted only among single stones.
            let singles = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
            let fit =
                singles.filter(|(left, right)| left ^ right == wanted ^ 1 && left + right < size);
            let step = |(left, right)| Move::Row { heap, left, stones: size - left - right };
            return self.try_all(&mut fit.map(step));
        }
        for grundy in [wanted, wanted ^ 1] {
            let stones = match self.engine.rule.take() {
                Take::Half => formulas::half_move(size, grundy),
                _ => (grundy < size).then(|| size - grundy),
            };
            self.try_all(&mut stones.map(|stones| Move::Heap { heap, stones }).into_iter())?;
        }
        Ok(())
    }

    /// Tries taking `stones` at each place in a row. Away from the ends the results repeat with the
    /// period, so after a whole period without a win the rest of the middle is skipped.
    fn try_along_row(&mut self, heap: usize, stones: u64) -> Result<(), Refusal> {
        let rest = self.position.heaps()[heap] - stones;
        let period =
            self.engine.sequence.period().filter(|_| self.engine.rule.is_decided_by_grundy());
        let mut left = 0;
        let mut misses = 0;
        while left <= rest && !self.list.is_cut {
            let wins = self.try_move(Move::Row { heap, left, stones })?;
            if let Some(period) = period {
                misses = if wins || left < period.start { 0 } else { misses + 1 };
                if misses == period.length {
                    left = left.max(rest.saturating_sub(period.start));
                }
            }
            left += 1;
        }
        Ok(())
    }

    fn try_all(&mut self, moves: &mut dyn Iterator<Item = Move>) -> Result<(), Refusal> {
        while !self.list.is_cut
            && let Some(step) = moves.next()
        {
            self.try_move(step)?;
        }
        Ok(())
    }

    /// Whether a legal move wins. If so it goes on the list, or cuts it.
    fn try_move(&mut self, step: Move) -> Result<bool, Refusal> {
        let wins = !self.engine.wins(&self.position.after(step), self.budget)?;
        if wins && self.list.moves.len() < self.most {
            self.list.moves.push(step);
        } else if wins {
            self.list.is_cut = true;
        }
        Ok(wins)
    }
}
