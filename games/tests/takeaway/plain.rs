//! A plain search, written from the rules' wording and sharing no logic with the engine.

use games::Random;
use games::takeaway::{Ending, Numbers, Rule, Take, Variant};
use std::collections::HashMap;

/// The heaps, and under `limit` the number last taken.
pub type State = (Vec<u64>, Option<u64>);

pub struct Plain {
    rule: Rule,
    wins: HashMap<State, bool>,
    grundy: HashMap<State, u32>,
}

pub fn random_take(random: &mut Random) -> Take {
    match random.below(14) {
        0 => Take::Any,
        1 => Take::Half,
        2 => Take::Squares,
        3 => Take::Primes,
        4 => Take::Fibonacci,
        5 => Take::Powers(2 + random.below(5) as u64),
        _ => random_list(random, 8),
    }
}

pub fn random_list(random: &mut Random, largest: usize) -> Take {
    let numbers: Vec<u64> =
        (0..=random.below(4)).map(|_| 1 + random.below(largest) as u64).collect();
    Take::Listed(Numbers::new(&numbers).unwrap())
}

/// The heaps without order or empty ones.
pub fn tidy(heaps: &[u64]) -> Vec<u64> {
    let mut heaps: Vec<u64> = heaps.iter().copied().filter(|&heap| heap > 0).collect();
    heaps.sort_unstable();
    heaps
}

impl Plain {
    pub fn new(rule: &Rule) -> Plain {
        Plain { rule: rule.clone(), wins: HashMap::new(), grundy: HashMap::new() }
    }

    fn allows(&self, stones: u64, heap: u64) -> bool {
        let fits = match self.rule.take() {
            Take::Listed(numbers) => numbers.as_slice().contains(&stones),
            Take::Any => true,
            Take::Half => 2 * stones <= heap,
            Take::Squares => (1..=stones).any(|root| root * root == stones),
            Take::Primes => (1..=stones).filter(|&by| stones.is_multiple_of(by)).count() == 2,
            Take::Fibonacci => [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144].contains(&stones),
            Take::Powers(base) => (0..10).any(|exponent| base.pow(exponent) == stones),
        };
        fits && stones <= heap
    }

    /// What each move leaves.
    pub fn options(&self, (heaps, last): &State) -> Vec<State> {
        let mut options = Vec::new();
        for (index, &heap) in heaps.iter().enumerate() {
            for stones in (1..=heap).filter(|&stones| self.allows(stones, heap)) {
                let leave = |left: u64, right: u64| {
                    tidy(&[&heaps[..index], &[left, right], &heaps[index + 1..]].concat())
                };
                let rest = heap - stones;
                match self.rule.variant() {
                    Variant::Split => {
                        options.extend((0..=rest).map(|left| (leave(left, rest - left), None)));
                    }
                    Variant::Limit(factor) => {
                        if last.map_or(rest > 0, |last| stones <= factor * last) {
                            options.push((leave(rest, 0), Some(stones)));
                        }
                    }
                    _ => options.push((leave(rest, 0), None)),
                }
            }
        }
        if let (Variant::Both, &[one, other]) = (self.rule.variant(), heaps.as_slice()) {
            let both = (1..=one).filter(|&n| self.allows(n, one) && self.allows(n, other));
            options.extend(both.map(|stones| (tidy(&[one - stones, other - stones]), None)));
        }
        options
    }

    pub fn wins(&mut self, state: &State) -> bool {
        if let Some(&wins) = self.wins.get(state) {
            return wins;
        }
        let options = self.options(state);
        let has_won = options.is_empty() && self.rule.ending() == Ending::Misere;
        let wins = has_won || options.iter().any(|option| !self.wins(option));
        self.wins.insert(state.clone(), wins);
        wins
    }

    pub fn grundy(&mut self, state: &State) -> u32 {
        if let Some(&value) = self.grundy.get(state) {
            return value;
        }
        let seen: Vec<u32> = self.options(state).iter().map(|option| self.grundy(option)).collect();
        let value = (0..).find(|value| !seen.contains(value)).unwrap();
        self.grundy.insert(state.clone(), value);
        value
    }
}

/// Grundy numbers of single heaps by the textbook loop.
pub fn grundy_table(numbers: &[u64], splits: bool, length: usize) -> Vec<u32> {
    let mut table: Vec<u32> = Vec::new();
    for heap in 0..length {
        let mut seen = vec![false; if splits { 2 * heap + 2 } else { numbers.len() + 1 }];
        for rest in numbers.iter().filter_map(|&stones| heap.checked_sub(stones as usize)) {
            for left in 0..=if splits { rest / 2 } else { 0 } {
                seen[(table[left] ^ table[rest - left]) as usize] = true;
            }
        }
        table.push(seen.iter().position(|&seen| !seen).unwrap() as u32);
    }
    table
}
