//! Plain text, whose structure shows only in the shape of its lines.

mod block;
mod cells;
mod code;
mod heading;
mod inline;
mod line;
mod listing;
mod numbering;
mod outline;
mod sentence;
mod table;
mod tabs;
mod wrap;
mod write;

use crate::{Parsed, comment, teacher};
use messages::Place;
use std::ops::Range;

/// Reads text that has no markup but fences, values and comments.
///
/// ```
/// use prose::Item;
/// use pulldown_cmark::{Event, HeadingLevel, TagEnd};
///
/// let parsed = prose::plain("동전 놀이\n놀이 방법\n번갈아 집습니다.\n");
/// assert_eq!(parsed.items[5].value, Item::Markup(Event::End(TagEnd::Heading(HeadingLevel::H2))));
/// ```
pub fn plain(text: &str) -> Parsed<'_> {
    let (comments, mut errors) = comment::spans(text);
    let mut parsed = if comments.is_empty() { read(text) } else { read_without(text, comments) };
    parsed.errors.append(&mut errors);
    parsed
}

type Rows = Vec<Vec<Range<usize>>>;

/// The tables with tabs between their cells: the lines of each, and the cells of its rows.
pub(crate) fn tables_with_tabs(text: &str) -> Vec<(Range<usize>, Rows)> {
    let lines = line::split(text);
    let (mut tables, mut rest) = (Vec::new(), &lines[..]);
    while let Some(first) = rest.first() {
        let (table, count) = tabs::read(rest).unzip();
        let last = &rest[count.unwrap_or(1) - 1];
        tables.extend(table.map(|table| (first.start..last.start + last.raw.len(), table.rows)));
        rest = &rest[count.unwrap_or(1)..];
    }
    tables
}

fn read_without(text: &str, comments: Vec<Range<usize>>) -> Parsed<'static> {
    // Spaces in place of each comment's bytes keep every position right.
    let (mut blanked, mut copied) = (String::with_capacity(text.len()), 0);
    for span in comments {
        blanked.push_str(&text[copied..span.start]);
        blanked
            .extend(text[span.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        copied = span.end;
    }
    let blanked = blanked + &text[copied..];
    let mut parsed = read(&blanked).into_owned();
    let whole = |span: Range<usize>| {
        text.floor_char_boundary(span.start)..text.floor_char_boundary(span.end)
    };
    parsed.items.iter_mut().for_each(|item| item.span = whole(item.span.clone()));
    for problem in parsed.warnings.iter_mut().chain(&mut parsed.errors) {
        problem.place = Place::Span(whole(problem.span()));
    }
    parsed
}

fn read(text: &str) -> Parsed<'_> {
    let lines = line::split(text);
    let mut blocks = block::gather(text, &lines);
    outline::find_headings(text, &mut blocks);
    let mut parsed = write::document(text, &blocks).unwrap_or_else(Parsed::refused);
    teacher::check(text, &mut parsed);
    parsed
}
