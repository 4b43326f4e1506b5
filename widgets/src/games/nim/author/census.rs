//! Tables over all starts: the odds of winning, and the losing positions.

use super::keys::{MAX_COMPUTED_HEAPS, rule};
use crate::author::{Block, Figure, Problem, count, list, range};
use crate::games::nim::reasons::joined;
use crate::html::{el, row, scroller, table};
use games::nim::Rule;
use games::nim::census::{Odds, losing_chance, losing_positions};
use messages::tr;
use num_bigint::BigUint;
use num_rational::Ratio;
use std::ops::RangeInclusive;

/// The most heap counts in a table of odds.
const MAX_COUNTS: usize = 128;
/// The most losing positions in a list.
const MAX_ZEROS: usize = 1000;

pub type Sizes = RangeInclusive<u64>;

pub fn read_counts(text: &str) -> Result<Vec<u64>, Problem> {
    let bounds = 1..=MAX_COMPUTED_HEAPS as u64;
    if text.contains(['-', '~']) {
        let counts: Vec<_> = range(text, bounds)?.collect();
        return read_counts(&joined(&counts, " "));
    }
    let counts = list(text, bounds, MAX_COUNTS)?;
    match (1..counts.len()).find(|&index| counts[..index].contains(&counts[index])) {
        Some(index) => Err(Problem::new(
            tr!("{count} is given twice", count = counts[index]),
            tr!("give each count once"),
        )),
        None => Ok(counts),
    }
}

pub fn read_sizes(text: &str) -> Result<Sizes, Problem> {
    range(text, 0..=u64::MAX)
}

pub fn count_odds(counts: &[u64], sizes: &Sizes, rule: Rule) -> Result<Vec<Odds>, Problem> {
    let odds = counts.iter().map(|&heaps| {
        Odds::count(heaps as u32, sizes, rule).ok_or_else(|| {
            let message =
                tr!("the number of starts with {heaps} heaps does not fit in 128 bits", heaps);
            Problem::new(message, tr!("use fewer heaps or a narrower range of sizes"))
        })
    });
    odds.collect()
}

/// A rate to one decimal, rounded half up, or to as many more as keep it off 0% and 100%.
pub fn rate(chance: &Ratio<BigUint>) -> String {
    let (part, whole) = (chance.numer(), chance.denom());
    let mut decimals = 1;
    let mut full = BigUint::from(1000u32);
    loop {
        let rounded = (part * &full * 2u32 + whole) / (whole * 2u32);
        if chance.is_integer() || (rounded != BigUint::ZERO && rounded != full) {
            let digits = format!("{rounded:0>width$}", width = decimals + 1);
            let (units, fraction) = digits.split_at(digits.len() - decimals);
            return format!("{units}.{fraction}%");
        }
        (decimals, full) = (decimals + 1, full * 10u32);
    }
}

/// The chances of a lost and of a winnable start.
pub fn chances(odds: &[Odds]) -> [Ratio<BigUint>; 2] {
    let losing = losing_chance(odds);
    [losing.clone(), Ratio::from(BigUint::from(1u32)) - losing]
}

fn scope(sizes: &Sizes, rule: Rule) -> String {
    let rule = if rule == Rule::Misere { ", 미제르 규칙" } else { "" };
    match (count(sizes.start()), count(sizes.end())) {
        (low, high) if low == high => format!("무더기마다 돌 {low}개{rule}"),
        (low, high) => format!("무더기마다 돌 {low}~{high}개{rule}"),
    }
}

pub fn odds(block: &mut Block) -> Option<Figure> {
    let counts = block.get_or("counts", vec![3, 4], read_counts);
    let rule = rule(block);
    let (sizes, counts) = (block.get_or("sizes", 1..=7, read_sizes)?, counts?);
    let line = block.line_of("counts").or(block.line_of("sizes"));
    let odds = block.check(line, count_odds(&counts, &sizes, rule))?;
    let rows = counts.iter().zip(&odds).map(|(heaps, &odds)| {
        let parts = [odds.losing, odds.winnable()].into_iter().zip(chances(&[odds]));
        let mut row = row(&format!("{heaps}개"), &[&count(odds.starts)]);
        for (part, chance) in parts {
            let share = el("small", "").text(&rate(&chance));
            row.push(el("td", "").text(&(count(part) + " ")).child(share));
        }
        row
    });
    let mut table =
        table("odds", &["무더기", "모든 배치", "지는 배치", "이길 수 있는 배치"], rows.collect());
    table.children.insert(
        0,
        el("caption", "").text(&format!("먼저 두는 쪽의 승패 ({})", scope(&sizes, rule))),
    );
    if odds.len() > 1 {
        let [losing, winnable] = chances(&odds).map(|chance| rate(&chance));
        table.push(el("tfoot", "").child(row("평균", &[&"–", &losing, &winnable])));
    }
    Some(scroller(table).into())
}

pub fn zeros(block: &mut Block) -> Option<Figure> {
    let heaps = block.number("count", 3, 1..=MAX_COMPUTED_HEAPS as u64);
    let rule = rule(block);
    let sizes = block.get_or("sizes", 1..=7, read_sizes)?;
    let heaps = heaps?;
    let found = losing_positions(heaps as u32, &sizes, rule, MAX_ZEROS).ok_or_else(|| {
        let message = tr!(
            "there are too many positions to list; the limit is {limit}",
            limit = count(MAX_ZEROS)
        );
        Problem::new(
            message,
            tr!("use fewer heaps or a narrower range of sizes, or count them with `nim odds`"),
        )
    });
    let found = block.check(block.line_of("sizes").or(block.line_of("count")), found)?;
    let total = if found.is_empty() {
        "없습니다".into()
    } else {
        format!("순서를 무시하면 {}가지입니다", count(found.len()))
    };
    let summary = format!("무더기 {heaps}개, {}일 때 지는 배치는 {total}.", scope(&sizes, rule));
    let mut node = el("div", "zeros").child(el("p", "").text(&summary));
    if !found.is_empty() {
        let items = found.iter().map(|heaps| el("li", "").text(&joined(heaps, ", ")));
        node.push(el("ul", "").with(items.collect()));
    }
    Some(node.into())
}
