//! Computed figures: how a guess divides the candidates, and how long the hints take.

use crate::author::count;
use crate::games::codes::hand::Hand;
use crate::games::codes::reasons::split_table;
use crate::games::codes::{phrases, pieces};
use crate::html::{Node, el, row, scroller, table};
use games::codes::census::Census;
use games::codes::{Code, Position, Rule};

pub fn split(position: &Position, guess: Code) -> Node {
    let (rule, split) = (position.rule(), position.split(guess));
    let summary = format!(
        "후보 {}가 {}묶음으로 나뉩니다. 많아야 {}가 남습니다.",
        phrases::count(position.candidates().len()),
        split.groups().len(),
        phrases::count(split.largest()),
    );
    let figure = el("div", "codes-division")
        .child(pieces::code(rule, guess, &Hand::default()))
        .child(split_table(rule, &split));
    figure.with(pieces::legend(rule).into_iter().collect()).child(el("p", "key").text(&summary))
}

/// The secrets that Knuth's rule and the hints find with each number of guesses.
pub fn census(rule: Rule) -> Node {
    let start = Position::new(rule);
    let [knuth, hints] = [Census::of(&start, &Position::knuth), Census::of_hints(&start)];
    let mut rows = Vec::new();
    for index in 0..knuth.worst().max(hints.worst()) {
        let found = |census: &Census| phrases::count(*census.counts().get(index).unwrap_or(&0));
        rows.push(row(&format!("{}번 만에", index + 1), &[&found(&knuth), &found(&hints)]));
    }
    let total = |census: &Census| format!("{}번", count(census.total()));
    let mean = |census: &Census| format!("{}번", average(census));
    let foot = el("tfoot", "")
        .child(row("모두 합쳐", &[&total(&knuth), &total(&hints)]))
        .child(row("평균", &[&mean(&knuth), &mean(&hints)]));
    scroller(table("counts", &["맞힌 비밀", "커누스의 규칙", "힌트"], rows).child(foot))
}

/// The guesses for one secret, to two decimals.
pub fn average(census: &Census) -> String {
    format!("{:.2}", census.total() as f64 / census.counts().iter().sum::<usize>() as f64)
}
