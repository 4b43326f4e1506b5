//! A document's title, order and privacy.

use super::revised;
use crate::document::Document;
use crate::report::Text;
use crate::source::matter::{self, is_draft_key, our_key};
use crate::source::suffix;
use prose::Item;
use pulldown_cmark::{Event, Tag};
use serde_json::{Map, Value};
use std::ops::Range;
use widgets::author::Oracle;

/// The document with this place among its neighbours.
pub fn with_order(file: &[u8], order: i32) -> Vec<u8> {
    let is_old = |key: &str| our_key(key) == Some("order");
    revised(file, |body| with_entry(body, is_old, ["순서", "order"], order.into()))
}

/// The document, saying that it is private or that it is not. Its folder may still hide it.
pub fn with_privacy(file: &[u8], is_private: bool) -> Vec<u8> {
    revised(file, |body| with_entry(body, is_draft_key, ["비공개", "private"], is_private.into()))
}

/// The document `name` with another title, wherever it gave the old one.
pub fn with_title(name: &str, file: &[u8], title: &str) -> Vec<u8> {
    let title_of = |body: &str| {
        let text = Text::new(name.into(), body.into());
        Document::skim(name, Some(&text), &Oracle::default()).title
    };
    revised(file, |body| {
        let old = title_of(body);
        if old == title {
            return body.into();
        }
        let mut body = body.to_string();
        let heading = first_heading(&body).filter(|_| suffix(name) != "txt");
        if let Some((span, level)) =
            heading.filter(|(span, _)| title_of(&body[span.clone()]) == old)
        {
            let line = |words: &str| format!("{} {words}", "#".repeat(level));
            let is_plain = title_of(&line(title)) == title;
            body.replace_range(span, &line(&if is_plain { title.into() } else { as_text(title) }));
        }
        if title_of(&body) == title {
            return body;
        }
        with_entry(&body, |key| our_key(key) == Some("title"), ["제목", "title"], title.into())
    })
}

/// Markdown that shows exactly `words`. After a backslash, a bracket would open a formula.
pub(super) fn as_text(words: &str) -> String {
    let written = |c: char| match "\\`*_[]<#${~&=^|".contains(c) {
        true => format!("&#{};", c as u32),
        false => c.to_string(),
    };
    words.chars().map(written).collect()
}

fn first_heading(body: &str) -> Option<(Range<usize>, usize)> {
    let start = matter::read(body).length;
    prose::markdown(&body[start..], false).items.iter().find_map(|item| {
        let Item::Markup(Event::Start(Tag::Heading { level, .. })) = item.value else {
            return None;
        };
        let from = start + item.span.start;
        Some((from..from + body[from..start + item.span.end].trim_end().len(), level as usize))
    })
}

/// `body` with one entry in place of those whose key `is_old`. YAML gets the Korean name.
fn with_entry(
    body: &str,
    is_old: impl Fn(&str) -> bool,
    [korean, english]: [&str; 2],
    value: Value,
) -> String {
    let found = matter::read(body);
    let (head, rest) = body.split_at(found.length);
    if let Ok(mut object) = serde_json::from_str::<Map<String, Value>>(head) {
        object.retain(|key, _| !is_old(&key.to_lowercase()));
        object.insert(english.into(), value);
        return format!("{:#}{rest}", Value::Object(object));
    }
    let is_toml = head.trim_start().starts_with('+');
    let line = match value {
        value if is_toml => format!("{english} = {value}\n"),
        Value::Bool(is_so) => format!("{korean}: {}\n", if is_so { "예" } else { "아니요" }),
        value => format!("{korean}: {value}\n"),
    };
    if head.is_empty() {
        return format!("---\n{line}---\n\n{body}");
    }
    let old = found.entries.iter().filter(|entry| is_old(&entry.key));
    let old: Vec<_> = old.map(|entry| lines_of_entry(head, entry.span.start)).collect();
    let mut head = head.to_string();
    old.iter().rev().for_each(|lines| head.replace_range(lines.clone(), ""));
    // At its end, TOML may be inside a table.
    let under_fence = lines_of_entry(&head, head.len() - head.trim_start().len()).end;
    head.insert_str(old.first().map_or(under_fence, |lines| lines.start), &line);
    head + rest
}

/// The line that holds the byte `at`, with the lines that are indented further under it.
fn lines_of_entry(text: &str, at: usize) -> Range<usize> {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let mut lines = text[start..].split_inclusive('\n');
    let first = lines.next().unwrap_or_default();
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let is_inside = |line: &&str| first.contains(':') && indent(line) > indent(first);
    start..start + first.len() + lines.take_while(is_inside).map(str::len).sum::<usize>()
}
