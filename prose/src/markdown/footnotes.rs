//! Matches footnote marks with their notes.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use pulldown_cmark::{CowStr, Event, Tag, TagEnd};

use super::parse::Events;
use messages::Problem;
use messages::tr;

/// The length of the `[^label]` that `text` starts with.
pub fn mark_length(text: &str) -> Option<usize> {
    let label = text.strip_prefix("[^")?;
    let length = label.find(|c: char| c.is_whitespace() || "[]`*<{|\\".contains(c))?;
    (length > 0 && label[length..].starts_with(']')).then_some(length + "[^]".len())
}

/// What the parser reads for the end of `^[a note]`, and the destination that this gives it.
pub const INLINE_END: &str = "](^)";
const INLINE: &str = "^";

/// How long such a note may be, in bytes.
const LOOK_AHEAD: usize = 2_000;

/// Where the `]` stands, if `^[a note]` starts at `at`. `2^[n]` and `^[가-힣]+` are none.
pub fn inline_end(text: &str, at: usize) -> Option<usize> {
    let rest = text[at..text.floor_char_boundary(at + LOOK_AHEAD)].strip_prefix("^[")?;
    let mut depth = 1;
    let (length, _) = rest.match_indices(['[', ']']).find(|&(bracket, sign)| {
        if !rest[..bracket].ends_with('\\') {
            depth += if sign == "[" { 1 } else { -1 };
        }
        depth == 0
    })?;
    let (note, after) = (&rest[..length], &rest[length + 1..]);
    let has_words = note.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 3);
    let is_power = text[..at].ends_with(['[', '^']) || !has_words;
    (!is_power && !after.starts_with(['(', '[', '+', '*', '{'])).then_some(at + 2 + length)
}

/// Gives each inline note a tag that no Markdown has, so that it is not taken for a picture.
pub fn set_inline_apart(events: &mut Events) {
    let mut open = Vec::new();
    for (event, _) in events {
        match event {
            Event::Start(Tag::Image { dest_url, .. }) => {
                open.push(&**dest_url == INLINE);
                if open.ends_with(&[true]) {
                    *event = Event::Start(Tag::Superscript);
                }
            }
            Event::End(TagEnd::Image) if open.pop() == Some(true) => {
                *event = Event::End(TagEnd::Superscript);
            }
            _ => {}
        }
    }
}

/// Makes each of those a mark, with its note right after it.
pub fn define_inline(events: Events) -> Events {
    if !events.iter().any(|(event, _)| *event == Event::Start(Tag::Superscript)) {
        return events;
    }
    let mut defined = Vec::with_capacity(events.len());
    for (event, span) in events {
        let parts = match event {
            Event::Start(Tag::Superscript) => {
                // No label that an author writes has a space.
                let label = CowStr::from(format!("at {}", span.start));
                let (mark, note) = (label.clone(), Tag::FootnoteDefinition(label));
                vec![Event::FootnoteReference(mark), Event::Start(note)]
            }
            Event::End(TagEnd::Superscript) => vec![Event::End(TagEnd::FootnoteDefinition)],
            event => {
                defined.push((event, span));
                continue;
            }
        };
        defined.extend(parts.into_iter().map(|event| (event, span.clone())));
    }
    defined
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
