//! The positions, heap counts and heap sizes that a text about Nim states.

use crate::author::cues::{has_any, numbers, sentences};
use std::ops::Range;

/// What a text calls a heap.
pub const HEAP: [&str; 3] = ["무더기", "더미", "줄"];

/// The most heaps that a text is taken to mean.
const MAX_COUNT: u64 = 10;

/// How many bytes after a number may say what it counts.
const NEARBY: usize = 24;

#[rustfmt::skip]
const NATIVE: [(&str, u64); 10] = [
    ("한", 1), ("두", 2), ("세", 3), ("네", 4), ("다섯", 5), ("여섯", 6), ("일곱", 7), ("여덟", 8),
    ("아홉", 9), ("열", 10),
];

/// Numbers that stand together, such as `3, 4, 5` or `1~7`.
struct Run {
    values: Vec<u64>,
    span: Range<usize>,
}

fn runs(text: &str, numbers: Vec<(u64, Range<usize>)>, joins: impl Fn(&str) -> bool) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for (value, span) in numbers {
        match runs.last_mut() {
            Some(run) if joins(&text[run.span.end..span.start]) => {
                run.values.push(value);
                run.span.end = span.end;
            }
            _ => runs.push(Run { values: vec![value], span }),
        }
    }
    runs
}

/// What stands between two numbers, less their unit.
fn joint(gap: &str) -> &str {
    gap.trim_start_matches(' ').trim_start_matches('개').trim_matches(' ')
}

fn is_range(gap: &str) -> bool {
    matches!(joint(gap), "~" | "-" | "에서" | "부터" | "이상" | "에서 최대")
}

/// Each position in `text`: `3, 4, 5`, `3개, 4개, 5개` or `3 XOR 4 XOR 5`, but not in binary.
pub fn positions(text: &str) -> Vec<Vec<u64>> {
    let joins = |gap: &str| {
        matches!(joint(gap), "," | "·" | "와" | "과" | ", 그리고" | "XOR" | "xor" | "⊕")
            || gap == " "
    };
    let is_position = |run: &Run| {
        let written = &text[run.span.clone()];
        let (before, after) = (text[..run.span.start].trim_end(), &text[run.span.end..]);
        let digits = || written.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let is_binary = digits().all(|it| it.bytes().all(|digit| digit <= b'1'))
            && digits().any(|it| it.len() > 1);
        let is_grouped = !written.contains(' ') && digits().skip(1).all(|it| it.len() == 3);
        let near = &after[..after.floor_char_boundary(NEARBY)];
        let is_places = run.values.iter().all(|value| value.is_power_of_two())
            && has_any(near, &["묶음", "자리", "짜리", "의 합", "씩"]);
        let is_sum = has_any(written, &["XOR", "xor", "⊕"]);
        let is_of_heaps = HEAP.iter().any(|it| before.trim_end_matches(['가', '는']).ends_with(it));
        // `무더기가 3개, 4개일 때` may count the heaps themselves.
        let is_pair_of_heaps = !is_sum
            && match near.starts_with('개') {
                true => !is_of_heaps && written.contains('개'),
                false => is_of_heaps || near.contains("님 합") || before.ends_with('('),
            };
        let lead = &before[before.ceil_char_boundary(before.len().saturating_sub(NEARBY))..];
        let is_results = !is_sum && lead.contains("합은") && !lead.contains(char::is_numeric);
        (run.values.len() > 2 || run.values.len() == 2 && is_pair_of_heaps)
            && !(is_binary || is_grouped || is_places || is_results)
            && !before.ends_with(['~', '=', '×', '+'])
            && !after.starts_with(['년', '번', '행', '열', '%', '~'])
    };
    let all = runs(text, numbers(text), joins);
    all.into_iter().filter(is_position).map(|run| run.values).collect()
}

/// The numbers of `text`, with those in words, as in `세 개` and `네 무더기`.
fn quantities(text: &str) -> Vec<(u64, Range<usize>)> {
    let mut found = numbers(text);
    for (word, value) in NATIVE {
        for (at, _) in text.match_indices(word) {
            let unit = text[at + word.len()..].trim_start();
            let has_unit = unit.starts_with('개') || HEAP.iter().any(|it| unit.starts_with(it));
            if has_unit && !text[..at].ends_with(char::is_alphanumeric) {
                found.push((value, at..at + word.len()));
            }
        }
    }
    found.sort_by_key(|(_, span)| span.start);
    found
}

/// Whether the run says how many heaps there are: `무더기는 3~4개`, `세 개의 더미`.
fn counts_heaps(text: &str, run: &Run) -> bool {
    let after = joint(&text[run.span.end..]).trim_start_matches('의').trim_start();
    let before = text[..run.span.start].trim_end_matches([' ', ':', '|']);
    let before = before.trim_end_matches(['는', '은', '가', '이', '를', '을']);
    let before = before.trim_end_matches("개수").trim_end_matches('수').trim_end();
    let subject = HEAP.iter().find_map(|heap| before.trim_end_matches('의').strip_suffix(heap));
    let is_one_heap =
        |rest: &str| ["각", "한", "째"].iter().any(|it| rest.trim_end().ends_with(it));
    run.values.iter().all(|value| (2..=MAX_COUNT).contains(value))
        && !after.starts_with('씩')
        && (HEAP.iter().any(|heap| after.starts_with(heap))
            || subject.is_some_and(|rest| !is_one_heap(rest)))
}

/// Each statement of how many heaps there are, as the counts that it allows.
pub fn counts(text: &str) -> Vec<Vec<u64>> {
    let joins = |gap: &str| {
        is_range(gap)
            || matches!(joint(gap), "또는" | "혹은" | "나" | "이나" | "이거나" | "와" | "과" | ",")
    };
    let allowed = |run: Run| {
        let gap = text[run.span.clone()].trim_matches(|c: char| c.is_ascii_digit());
        match run.values[..] {
            [low, high] if is_range(gap) => Some((low..=high).collect()),
            // `무더기가 3, 4, 5개` is a position.
            [_, _, _, ..] if !has_any(gap, &["또는", "혹은"]) => None,
            _ => Some(run.values),
        }
    };
    let all = runs(text, quantities(text), joins);
    all.into_iter().filter(|run| counts_heaps(text, run)).filter_map(allowed).collect()
}

/// The least and the most stones in a heap: `각 무더기에 1~7개`, `돌은 최대 7개`.
pub fn sizes(text: &str) -> Option<(u64, u64)> {
    let of_sentence = |sentence: &str| {
        runs(sentence, quantities(sentence), is_range).into_iter().find_map(|run| {
            let (before, after) =
                (sentence[..run.span.start].trim_end(), &sentence[run.span.end..]);
            let near = &after[..after.floor_char_boundary(NEARBY)];
            let is_other = has_any(near, &["가져", "집어", "집을", "덜어"])
                || after.starts_with(['분', '초', '년', '명', '학', '판', '%', '-'])
                || counts_heaps(sentence, &run);
            match run.values[..] {
                _ if is_other => None,
                [low, high] if low < high => Some((low, high)),
                [high] if before.ends_with("최대") || joint(near).starts_with("이하") => {
                    Some((1, high))
                }
                _ => None,
            }
        })
    };
    let is_about_heaps =
        |sentence: &&str| has_any(sentence, &HEAP) || has_any(sentence, &["돌", "크기"]);
    sentences(text).filter(is_about_heaps).find_map(of_sentence)
}
