//! A value for each size of heap, worked out from the smaller ones until a period is proved.

use super::masks::Masks;
use super::mex::Mex;
use super::rows::Splits;
use super::{Budget, Ending, Numbers, Period, Refusal, Rule, Take, Variant, limits};

/// The length at which a period is first looked for. Later looks are four times as far each, or
/// twice with `split`, where a longer table costs much more.
const FIRST_LOOK: usize = 64;
/// The length from which a table is worked out by [`Masks`] or [`Splits`]. No board is so large,
/// so a page does without them.
const LONG: usize = 128;
/// How many heaps are paid for and worked out together, where each has the same few moves.
const BATCH: usize = 1024;

/// The values of single heaps under one rule.
///
/// A value is the Grundy number under normal play. Under `limit` it is the fewest stones that win
/// if the cap allows them, or 0 where no number does.
#[derive(Clone, Debug)]
pub(super) struct Sequence {
    rule: Rule,
    values: Vec<u32>,
    period: Option<Period>,
    /// The period of the wins alone, once it has been found.
    win_period: Option<Period>,
    /// The length at which to look for a period next.
    next_look: usize,
    /// The numbers that may be taken from the heap being worked out, and the one after them.
    numbers: Vec<u32>,
    next_number: Option<u64>,
    masks: Masks,
    mex: Mex,
    splits: Splits,
}

impl Sequence {
    pub(super) fn new(rule: Rule) -> Sequence {
        Sequence {
            next_number: rule.take().next_after(0),
            rule,
            values: Vec::new(),
            period: None,
            win_period: None,
            next_look: FIRST_LOOK,
            numbers: Vec::new(),
            masks: Masks::default(),
            mex: Mex::default(),
            splits: Splits::default(),
        }
    }

    /// The value of a heap.
    pub(super) fn value(&mut self, heap: u64, budget: &mut Budget) -> Result<u32, Refusal> {
        self.extend(heap, budget)?;
        Ok(self.values[self.period.map_or(heap, |period| period.reduce(heap)) as usize])
    }

    /// The values of the heaps from 0 to `last`.
    pub(super) fn table(&mut self, last: u64, budget: &mut Budget) -> Result<Vec<u32>, Refusal> {
        self.extend(last, budget)?;
        let length = last as usize + 1;
        budget.spend(last)?;
        let mut table = self.values[..length.min(self.values.len())].to_vec();
        if let Some(period) = self.period {
            while table.len() < length {
                let from = period.reduce(table.len() as u64) as usize;
                table.extend_from_within(from..table.len().min(from + length - table.len()));
            }
        }
        Ok(table)
    }

    /// The period, after looking as far as the limits allow.
    pub(super) fn prove(&mut self, budget: &mut Budget) -> Result<Option<Period>, Refusal> {
        if self.rule.take().largest().is_some() {
            self.extend(limits::computed(&self.rule), budget)?;
        }
        Ok(self.period)
    }

    /// The period of one plain heap's wins, if the table so far proves one. The window argument
    /// holds for wins alone too, and they may repeat much sooner than the Grundy numbers.
    pub(super) fn win_period(&mut self, budget: &mut Budget) -> Result<Option<Period>, Refusal> {
        if self.win_period.is_none()
            && let Some(window) = self.window()
        {
            budget.spend(4 * self.values.len() as u64)?;
            let lost = u32::from(self.rule.ending() == Ending::Misere);
            let wins: Vec<u32> =
                self.values.iter().map(|&value| u32::from(value != lost)).collect();
            self.win_period = Period::find(&wins, window);
        }
        Ok(self.win_period)
    }

    /// The period, if it has been proved by now.
    pub(super) fn period(&self) -> Option<Period> {
        self.period
    }

    /// The last heap that has been worked out.
    pub(super) fn computed(&self) -> u64 {
        self.values.len().saturating_sub(1) as u64
    }

    /// Works on until `heap` has a value, in the table or by the period.
    fn extend(&mut self, heap: u64, budget: &mut Budget) -> Result<(), Refusal> {
        let last = limits::computed(&self.rule);
        if heap > last && self.rule.take().largest().is_none() {
            return Err(Refusal::HeapTooLarge(last));
        }
        while self.period.is_none() && self.values.len() as u64 <= heap {
            if self.values.len() as u64 > last {
                return Err(Refusal::NoPeriod(last));
            }
            let look = self.next_look.min(last as usize + 1);
            self.grow(look.min(heap.min(last) as usize + 1), budget)?;
            if self.values.len() == look {
                self.next_look *= if self.rule.variant() == Variant::Split { 2 } else { 4 };
                self.period = self.window().and_then(|window| Period::find(&self.values, window));
            }
        }
        Ok(())
    }

    /// How many values at the end must repeat to prove a period, if any number does.
    fn window(&self) -> Option<usize> {
        let largest = self.rule.take().largest()? as usize;
        Some(match self.rule.variant() {
            // Guy and Smith's condition, in terms of the table's length.
            Variant::Split => (self.values.len() + largest).div_ceil(2),
            _ => largest,
        })
    }

    /// Adds at least one value, and goes no further than `length`.
    fn grow(&mut self, length: usize, budget: &mut Budget) -> Result<(), Refusal> {
        let heap = self.values.len();
        let ceiling = self.rule.take().ceiling(heap as u64);
        while let Some(stones) = self.next_number.filter(|&stones| stones <= ceiling) {
            self.numbers.push(stones as u32);
            self.next_number = self.rule.take().next_after(stones);
        }
        let count = self.numbers.len();
        let is_long = heap >= LONG && cfg!(feature = "long-searches");
        let value = match self.rule.variant() {
            Variant::Limit(factor) => self.least_winning(factor, budget)?,
            Variant::Split if is_long => {
                budget.spend(self.splits.cost(heap, count))?;
                self.splits.next(&self.values, &self.numbers, self.rule.take().largest())
            }
            _ if is_long && self.next_number.is_none() && count <= Masks::MOST_NUMBERS => {
                let end = length.min(heap + BATCH);
                budget.spend(((end - heap) * (count + 1)) as u64)?;
                self.masks.extend(&mut self.values, &self.numbers, end - heap);
                return Ok(());
            }
            _ => self.least_missing(budget)?,
        };
        self.values.push(value);
        Ok(())
    }

    /// The next Grundy number, by its definition.
    fn least_missing(&mut self, budget: &mut Budget) -> Result<u32, Refusal> {
        let heap = self.values.len();
        let splits = self.rule.variant() == Variant::Split;
        let options = self.numbers.len() * if splits { heap / 2 + 1 } else { 1 };
        budget.spend(options as u64 + 10)?;
        self.mex.reset(options);
        for &stones in &self.numbers {
            let rest = heap - stones as usize;
            self.mex.insert(self.values[rest]);
            if splits {
                for left in 1..rest / 2 + 1 {
                    self.mex.insert(self.values[left] ^ self.values[rest - left]);
                }
            }
        }
        Ok(self.mex.least_from(0))
    }

    /// The next value under `limit`. A misère heap with no move is won under any cap, so it gets 1.
    fn least_winning(&self, factor: u64, budget: &mut Budget) -> Result<u32, Refusal> {
        let wins = |&stones: &u32| {
            let reply = u64::from(self.values[self.values.len() - stones as usize]);
            reply == 0 || reply > u64::from(stones) * factor
        };
        let place = self.numbers.iter().position(wins);
        budget.spend(place.unwrap_or(self.numbers.len()) as u64 + 10)?;
        let has_won = self.numbers.is_empty() && self.rule.ending() == Ending::Misere;
        Ok(place.map_or(u32::from(has_won), |place| self.numbers[place]))
    }
}

/// The rule to tabulate for `rule`: itself, or a finite one that is proved to have the same values.
///
/// Taking 1 or `base` has a period that divides `base + 1`, from 0. Every higher power leaves the
/// same remainder as one of those two, so it adds no option with a new Grundy number.
pub(super) fn finite_twin(rule: &Rule) -> Rule {
    let twin = match (rule.variant(), rule.take()) {
        (Variant::Plain, &Take::Powers(base)) => Numbers::new(&[1, base]).ok(),
        _ => None,
    };
    twin.and_then(|numbers| Rule::new(Take::Listed(numbers), rule.ending(), rule.variant()).ok())
        .unwrap_or_else(|| rule.clone())
}
