//! The line `answers: off`, which keeps a worksheet's key unpublished, and its near misses.

use crate::document::teacher;
use crate::report::Text;
use messages::{Problem, tr};
use pulldown_cmark::Event;
use std::ops::Range;
use widgets::author::tidy;

const KEYS: [&str; 5] = ["정답", "정답지", "답지", "answer", "answers"];
const OFF: [&str; 6] = ["끔", "끄기", "숨김", "숨기기", "비공개", "off"];
/// What says the same only where it is the whole paragraph.
const NO: [&str; 5] = ["없음", "아니요", "아니오", "no", "false"];

fn squeezed(text: &str) -> String {
    tidy(text).to_lowercase().replace([' ', ':', '.', '=', '(', ')', '[', ']'], "")
}

fn spellings(values: &[&str]) -> impl Iterator<Item = String> {
    KEYS.iter().flat_map(|key| values.iter().map(move |value| format!("{key}{value}")))
}

/// Whether a paragraph of a worksheet is that line, however it is spelt.
pub fn turns_key_off(paragraph: &str) -> bool {
    let paragraph = squeezed(paragraph);
    spellings(&OFF).chain(spellings(&NO)).any(|line| line == paragraph)
}

/// The error for such a line in what a set shows, or in its title, where it would hide nothing.
pub fn near_miss<'s, 'a: 's>(
    mut shown: impl Iterator<Item = &'s (Event<'a>, Range<usize>)>,
    is_sheet: bool,
    text: &Text,
) -> Option<Problem> {
    let says_off = |words: &str| spellings(&OFF).any(|line| squeezed(words).contains(&line));
    let mut is_public = teacher::is_outside_notes();
    let (_, span) = shown
        .find(|(event, _)| is_public(event) && matches!(event, Event::Text(it) if says_off(it)))?;
    let fix = match is_sheet {
        true => tr!("write `answers: off` on a line of its own, with a blank line above and below"),
        false => tr!("remove it: a homework shows its answers only once it is finished"),
    };
    Some(text.error(
        span.clone(),
        tr!("this would be shown as text, and would hide no answer"),
        fix,
    ))
}
