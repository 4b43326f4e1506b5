//! Matches footnote marks with their notes.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::parse::Events;
use messages::Problem;
use messages::tr;

/// The length of the `[^label]` that `text` starts with.
pub fn mark_length(text: &str) -> Option<usize> {
    let label = text.strip_prefix("[^")?;
    let length = label.find(|c: char| c.is_whitespace() || "[]`*<{|\\".contains(c))?;
    (length > 0 && label[length..].starts_with(']')).then_some(length + "[^]".len())
}

pub fn undefined(span: Range<usize>) -> Problem {
    let fix = tr!("add a line that starts with the same mark and a colon, as in `[^1]: …`");
    Problem::at(span, tr!("this footnote mark has no note"), fix)
}

/// Spells each mark as its note does, since labels ignore case, and warns of spare notes.
pub fn pair(events: &mut Events, warnings: &mut Vec<Problem>) {
    let key = |label: &str| label.to_lowercase().to_uppercase();
    let mut notes = HashMap::new();
    for (event, span) in events.iter() {
        if let Event::Start(Tag::FootnoteDefinition(label)) = event {
            let (_, first) = notes.entry(key(label)).or_insert((label.clone(), span.clone()));
            if first != span {
                let message = tr!("the footnote `{label}` is written twice", label);
                warnings.push(Problem::at(
                    span.clone(),
                    message,
                    tr!("give one of them another label"),
                ));
            }
        }
    }
    let mut used = HashSet::new();
    for (event, _) in events {
        if let Event::FootnoteReference(label) = event
            && let Some((spelling, span)) = notes.get(&key(label))
        {
            *label = spelling.clone();
            used.insert(span.start);
        }
    }
    for (label, span) in notes.into_values().filter(|(_, span)| !used.contains(&span.start)) {
        let fix = tr!("put `[^{label}]` in the text, or remove the note", label);
        warnings.push(Problem::at(span, tr!("no mark in the text leads to this footnote"), fix));
    }
}
