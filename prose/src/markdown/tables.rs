//! Keeps the pipes that do not divide cells, and the cells that the parser would drop.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::edit::{Edit, Scope};
use super::margin::line_end;
use super::parse::Events;
use super::places::Places;
use super::{code, margin};
use crate::limits;
use crate::value::without_margin;
use messages::Problem;
use messages::tr;

/// Proposes escapes in whatever looks like a table, and checks its size: the parser
/// fills out short rows, so afterwards would be too late.
pub fn protect(text: &str, hidden: &Places, edits: &mut Vec<Edit>) -> Result<(), Problem> {
    if !text.contains('|') {
        return Ok(());
    }
    let (mut rows, mut widest, mut cells) = (0, 0, 0);
    let mut columns = None;
    let mut start = 0;
    while start < text.len() {
        let end = line_end(text, start);
        let line = without_margin(&text[start..end]);
        let row = end - line.len()..end;
        start = end + 1;
        if line.is_empty() {
            (rows, widest, columns) = (0, 0, None);
            continue;
        }
        if line.starts_with("```")
            || line.trim_start_matches('#').starts_with(' ')
            || margin::list_marker(line).is_some()
        {
            columns = None;
        }
        let below = delimiter_columns(text.get(start..).unwrap_or(""));
        columns = columns.or(below);
        widest = widest.max(below.unwrap_or(0));
        if widest > 0 {
            // The second line is the delimiter: it has no cells, and the rows run one behind.
            cells += if rows == 1 { 0 } else { widest };
            limits::check_table(rows, cells, row.clone())?;
            rows += 1;
        }
        if let Some(columns) = columns {
            protect_row(text, hidden, row, columns, rows == 1 || below.is_some(), edits);
        }
    }
    Ok(())
}

/// The parser takes the backslash off a cell's pipes in text and code, but not in a tag.
pub fn unescape_tags(events: &mut Events) {
    let mut in_cell = false;
    for (event, _) in events {
        match event {
            Event::Start(Tag::TableCell) => in_cell = true,
            Event::End(TagEnd::TableCell) => in_cell = false,
            Event::InlineHtml(html) if in_cell => *html = html.replace(r"\|", "|").into(),
            _ => {}
        }
    }
}

pub fn extra_cell(at: usize) -> Problem {
    let fix = tr!(r"add a column to the head, or write `\|` for a pipe inside a cell");
    Problem::at(at..at + 1, tr!("this row has more cells than the table's head"), fix)
}

/// A warning, if the text at `span` is a row of dashes that made no table.
pub fn stray_delimiter(text: &str, span: &Range<usize>) -> Option<Problem> {
    let row = &text[span.clone()];
    let is_delimiter = row.starts_with(['|', '-', ':'])
        && text[..span.start].ends_with('\n')
        && row.contains("--")
        && delimiter_columns(row).is_some();
    let fix = || tr!("give this row as many cells as the row above it has");
    is_delimiter.then(|| Problem::at(span.clone(), tr!("this table is shown as typed"), fix()))
}

/// How many columns there are, if `text` starts with a row such as `|---|:-:|`.
pub fn delimiter_columns(text: &str) -> Option<usize> {
    let text = without_margin(text);
    let after = text.trim_start_matches(['|', '-', ':', ' ', '\t']);
    let row = &text[..text.len() - after.len()];
    let columns = row.split('|').filter(|cell| cell.contains('-')).count();
    (row.contains('|') && columns > 0 && (after.is_empty() || after.starts_with('\n')))
        .then_some(columns)
}

fn protect_row(
    text: &str,
    hidden: &Places,
    row: Range<usize>,
    columns: usize,
    is_head: bool,
    edits: &mut Vec<Edit>,
) {
    let line = text[row.clone()].trim_end_matches(['|', ' ', '\t']);
    let inner = line.match_indices('|').map(|(at, _)| row.start + at);
    let mut pipes: Vec<usize> =
        inner.filter(|&at| at > row.start && !text[..at].ends_with('\\')).collect();
    pipes.retain(|&at| !hidden.contain(at));
    let escape = |at, scope| Edit { scope, ..Edit::escape(at) };
    for spans in [code::spans(text, row.clone()), braces(text, row)] {
        // Where the cells come out right, a spaced pipe between stray backticks divides them.
        let fits = pipes.len() + 1 == columns;
        pipes.retain(|&at| {
            let is_text = code::covers(&spans, at) && !(fits && text[..at].ends_with(' '));
            edits.extend(is_text.then(|| escape(at, Scope::Table)));
            !is_text
        });
    }
    if !is_head {
        let extra = pipes.iter().skip(columns - 1).enumerate();
        edits.extend(
            extra.map(|(n, &at)| escape(at, if n == 0 { Scope::ExtraCell } else { Scope::Table })),
        );
    }
}

/// The outermost pairs of braces in `row`, which hold game values such as `{0|1}`.
fn braces(text: &str, row: Range<usize>) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let (mut depth, mut start) = (0, 0);
    for (at, &byte) in row.clone().zip(&text.as_bytes()[row]) {
        match (byte, depth) {
            (b'{', 0) => (depth, start) = (1, at),
            (b'{', _) => depth += 1,
            (b'}', 1) => {
                spans.push(start..at);
                depth = 0;
            }
            (b'}', 2..) => depth -= 1,
            _ => {}
        }
    }
    spans
}
