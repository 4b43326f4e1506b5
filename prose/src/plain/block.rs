//! Gathers lines into paragraphs, items, tables and fences.

use std::ops::Range;

use super::line::{Line, Shape};
use super::numbering::Number;
use super::sentence::{MAX_HEADING, is_finished};
use super::table::{self, Table};
use super::wrap::{Wrap, is_address};
use crate::Spanned;

pub struct Block {
    pub kind: Kind,
    pub span: Range<usize>,
    /// Where its words start, after any bullet or number.
    pub content: usize,
    pub indent: usize,
    pub follows_blank: bool,
}

pub enum Kind {
    Heading(usize),
    Paragraph,
    Bullet,
    Numbered(Number),
    Rule,
    Table(Table),
    Fence(Fence),
}

pub struct Fence {
    pub info: Spanned<String>,
    pub lines: Vec<Spanned<String>>,
    pub is_closed: bool,
}

/// The blocks of a text. Only the title and marked headings are headings so far.
pub fn gather(source: &str, lines: &[Line]) -> Vec<Block> {
    let wrap = Wrap::of(lines);
    let mut blocks = Vec::new();
    let mut has_title = false;
    let mut index = 0;
    while let Some(line) = lines.get(index) {
        let rest = &lines[index..];
        let (kind, marker, taken) = match (line.shape, table::read(source, rest)) {
            (Shape::Blank, _) => {
                index += 1;
                continue;
            }
            (Shape::Fence, _) => fence(rest),
            (_, Some((table, taken))) => (Kind::Table(table), 0, taken),
            (Shape::Rule, _) => (Kind::Rule, 0, 1),
            (Shape::Hashes(count), _) => {
                (Kind::Heading(if has_title { count.max(2) } else { 1 }), count, 1)
            }
            _ if !has_title => (Kind::Heading(1), 0, 1),
            (Shape::Bullet(length), _) => (Kind::Bullet, length, extent(source, rest, &wrap)),
            _ if is_underlined(rest) => (Kind::Heading(2), 0, 1),
            (Shape::Numbered(number), _) => {
                (Kind::Numbered(number), number.length, extent(source, rest, &wrap))
            }
            (Shape::Text, _) => (Kind::Paragraph, 0, extent(source, rest, &wrap)),
        };
        let follows_blank = index > 0 && lines[index - 1].shape == Shape::Blank;
        let has_underline = matches!(kind, Kind::Heading(_))
            && rest.get(1).is_some_and(|next| next.shape == Shape::Rule);
        index += taken + usize::from(has_underline);
        // A rule above the title is a part of its frame.
        if has_title || !matches!(kind, Kind::Rule) {
            let span = line.span.start..rest[taken - 1].span.end;
            blocks.push(Block {
                kind,
                content: span.start + marker,
                span,
                indent: line.indent,
                follows_blank,
            });
            has_title = true;
        }
    }
    blocks
}

fn is_underlined(lines: &[Line]) -> bool {
    let text = lines[0].text;
    lines.get(1).is_some_and(|next| next.shape == Shape::Rule)
        && text.chars().nth(MAX_HEADING).is_none()
        && text.contains(char::is_alphabetic)
        && (!is_finished(text) || text.ends_with('?'))
}

/// How many lines the paragraph or item has that `lines` start with.
fn extent(source: &str, lines: &[Line], wrap: &Wrap) -> usize {
    let first = &lines[0];
    if first.shape == Shape::Text && is_address(first) && !first.text.contains(['{', '｛']) {
        return 1;
    }
    let goes_on = |&index: &usize| {
        let (line, next) = (&lines[index - 1], &lines[index]);
        let is_item = match first.shape {
            Shape::Bullet(_) => true,
            // An indented line under `1. 규칙` is that section's first paragraph.
            Shape::Numbered(_) => {
                index > 1 || is_finished(first.text) || first.text.chars().count() > MAX_HEADING / 2
            }
            _ => false,
        };
        let hangs = is_item && next.shape == Shape::Text && next.indent > first.indent;
        (hangs || wrap.joins(source, line, next)) && table::read(source, &lines[index..]).is_none()
    };
    1 + (1..lines.len()).take_while(goes_on).count()
}

fn fence(lines: &[Line]) -> (Kind, usize, usize) {
    let opening = &lines[0];
    let sign = if opening.text.starts_with('`') { '`' } else { '~' };
    let after = opening.text.trim_start_matches(sign);
    let marks = &opening.text[..opening.text.len() - after.len()];
    let info = after.trim_start();
    let info =
        Spanned { value: info.into(), span: opening.span.end - info.len()..opening.span.end };

    let closes = |line: &Line| line.text.starts_with(marks) && line.text.chars().all(|c| c == sign);
    let unindented = |line: &Line| {
        let margin = line
            .raw
            .bytes()
            .take(opening.span.start - opening.start)
            .take_while(u8::is_ascii_whitespace)
            .count();
        Spanned {
            value: line.raw[margin..].into(),
            span: line.start + margin..line.start + line.raw.len(),
        }
    };
    let inside: Vec<_> =
        lines[1..].iter().take_while(|line| !closes(line)).map(unindented).collect();
    let is_closed = inside.len() + 1 < lines.len();
    let taken = 1 + inside.len() + usize::from(is_closed);
    (Kind::Fence(Fence { info, lines: inside, is_closed }), 0, taken)
}
