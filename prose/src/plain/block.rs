//! Gathers lines into paragraphs, items, tables and fences.

use std::ops::Range;

use super::cells::Table;
use super::line::{Line, Shape};
use super::listing::{self, Fence, opens_code};
use super::sentence::{MAX_HEADING, is_finished};
use super::table;
use super::wrap::{Wrap, is_address};
use crate::marker::Number;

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
            (Shape::Fence, _) => as_block(listing::fenced(rest)),
            (_, Some((table, taken))) => (Kind::Table(table), 0, taken),
            (Shape::Rule, _) => (Kind::Rule, 0, 1),
            (Shape::Hashes(1), _) if has_title && opens_code(rest) => as_block(listing::bare(rest)),
            (Shape::Hashes(count), _) => {
                (Kind::Heading(if has_title { count.max(2) } else { 1 }), count, 1)
            }
            _ if !has_title => (Kind::Heading(1), 0, 1),
            (Shape::Code, _) => as_block(listing::bare(rest)),
            (Shape::Text, _) if opens_code(rest) => as_block(listing::bare(rest)),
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

fn as_block((fence, taken): (Fence, usize)) -> (Kind, usize, usize) {
    (Kind::Fence(fence), 0, taken)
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
