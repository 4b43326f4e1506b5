//! Counting and listing starting positions.

use super::{Position, Rule};
use num_bigint::BigUint;
use num_rational::Ratio;
use std::{collections::BTreeMap, ops::RangeInclusive};

/// The most positions that a listing looks at before it gives up.
pub const MAX_VISITS: u128 = 2_000_000;

/// How many starts there are with one number of heaps. Heaps in another order are another start.
///
/// ```
/// use games::nim::{Rule, census::Odds};
/// let odds = Odds::count(3, &(1..=7), Rule::Normal).unwrap();
/// assert_eq!((odds.starts, odds.losing, odds.winnable()), (343, 42, 301));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// All starts.
    pub starts: u128,
    /// Those that the first player loses.
    pub losing: u128,
}

impl Odds {
    /// Counts without listing. `None` where there are no sizes, or the count passes 128 bits.
    pub fn count(heaps: u32, sizes: &RangeInclusive<u64>, rule: Rule) -> Option<Odds> {
        let (low, high) = (*sizes.start(), *sizes.end());
        let starts = (u128::from(high.checked_sub(low)?) + 1).checked_pow(heaps)?;
        let mut losing = with_sum(0, heaps, low, high);
        if rule == Rule::Misere && low <= 1 {
            losing -= with_sum(0, heaps, low, high.min(1));
            losing += with_sum(1, heaps, low, high.min(1));
        }
        Some(Odds { starts, losing })
    }

    /// The starts that the first player can win.
    pub fn winnable(self) -> u128 {
        self.starts - self.losing
    }
}

/// The chance of a lost start where each of `odds` is equally likely. `odds` must not be empty.
///
/// ```
/// use games::nim::{Rule, census::{Odds, losing_chance}};
/// let odds = [3, 4].map(|heaps| Odds::count(heaps, &(1..=7), Rule::Normal).unwrap());
/// assert_eq!(losing_chance(&odds).to_string(), "85/686");
/// ```
pub fn losing_chance(odds: &[Odds]) -> Ratio<BigUint> {
    let rates = odds.iter().map(|odds| Ratio::new(odds.losing.into(), odds.starts.into()));
    rates.sum::<Ratio<BigUint>>() / BigUint::from(odds.len())
}

/// How many sequences of `heaps` sizes from `low` to `high` have the nim-sum `sum`.
///
/// A range is a few aligned blocks, each a fixed prefix followed by free bits. The XOR of two
/// such blocks is spread evenly over a third, so only a count for each block has to be kept.
fn with_sum(sum: u128, heaps: u32, low: u64, high: u64) -> u128 {
    let mut blocks = Vec::new();
    let (mut start, end) = (u128::from(low), u128::from(high) + 1);
    while start < end {
        let free = start.trailing_zeros().min((end - start).ilog2());
        blocks.push((free, start));
        start += 1 << free;
    }
    let mut ways = BTreeMap::from([((0, 0), 1)]);
    for _ in 0..heaps {
        let mut next = BTreeMap::<(u32, u128), u128>::new();
        for (&(free, prefix), &count) in &ways {
            for &(block_free, block_prefix) in &blocks {
                let free = free.max(block_free);
                let block = (free, (prefix ^ block_prefix) >> free << free);
                *next.entry(block).or_default() += count << block_free;
            }
        }
        ways = next;
    }
    let holding = ways.iter().filter(|&(&(free, prefix), _)| prefix >> free == sum >> free);
    holding.map(|(&(free, _), count)| count >> free).sum()
}

/// The losing positions with their heaps in rising order. `None` where there are more than
/// `most`, or finding them takes more than [`MAX_VISITS`] steps.
///
/// ```
/// use games::nim::{Rule, census::losing_positions};
/// assert_eq!(losing_positions(3, &(1..=3), Rule::Normal, 10), Some(vec![vec![1, 2, 3]]));
/// ```
pub fn losing_positions(
    heaps: u32,
    sizes: &RangeInclusive<u64>,
    rule: Rule,
    most: usize,
) -> Option<Vec<Vec<u64>>> {
    let mut found = Vec::new();
    let mut others = Position::new(vec![*sizes.start(); heaps.checked_sub(1)? as usize], rule);
    for _ in 0..MAX_VISITS {
        // Exactly one size of the last heap makes the position a loss.
        let last = others.sum() ^ u64::from(rule == Rule::Misere && others.only_singles());
        if sizes.contains(&last) && others.heaps.last().is_none_or(|&size| size <= last) {
            found.push([&others.heaps[..], &[last]].concat());
        }
        if found.len() > most {
            return None;
        }
        let Some(index) = others.heaps.iter().rposition(|size| size < sizes.end()) else {
            return Some(found);
        };
        let size = others.heaps[index] + 1;
        others.heaps[index..].fill(size);
    }
    None
}

/// How many starts pass `test`. `None` where there are more than [`MAX_VISITS`] to try.
///
/// ```
/// use games::nim::{Rule, census::count_starts};
/// let several = count_starts(3, &(1..=7), Rule::Normal, |start| start.winning_moves().len() > 1);
/// assert_eq!(several, Some(112));
/// ```
pub fn count_starts(
    heaps: u32,
    sizes: &RangeInclusive<u64>,
    rule: Rule,
    test: impl Fn(&Position) -> bool,
) -> Option<u128> {
    Odds::count(heaps, sizes, rule).filter(|odds| odds.starts <= MAX_VISITS)?;
    let mut start = Position::new(vec![*sizes.start(); heaps as usize], rule);
    let mut count = 0;
    loop {
        count += u128::from(test(&start));
        let Some(index) = start.heaps.iter().rposition(|size| size < sizes.end()) else {
            return Some(count);
        };
        start.heaps[index] += 1;
        start.heaps[index + 1..].fill(*sizes.start());
    }
}
