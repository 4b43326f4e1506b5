//! The lines of a plain text, and what each one starts with.

use std::ops::Range;

use super::code::is_code;
use crate::hangul::is_hangul;
use crate::marker;
use crate::marker::Number;

pub struct Line<'a> {
    /// The whole line, without its end.
    pub raw: &'a str,
    pub start: usize,
    /// The line without the space around it.
    pub text: &'a str,
    /// Where `text` is.
    pub span: Range<usize>,
    /// The columns before `text`.
    pub indent: usize,
    pub shape: Shape,
}

/// What a line looks like by itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Blank,
    Fence,
    /// A row of dashes or the like.
    Rule,
    /// A bullet of this length, with its space.
    Bullet(usize),
    Numbered(Number),
    /// Markdown's `## `, which slips into plain notes too.
    Hashes(usize),
    /// A statement or a command.
    Code,
    Text,
}

pub fn split(source: &str) -> Vec<Line<'_>> {
    let mut start = 0;
    let line = |raw| {
        let line = Line::new(raw, start);
        start += line.raw.len() + 1;
        line
    };
    source.split_terminator('\n').map(line).collect()
}

impl<'a> Line<'a> {
    fn new(raw: &'a str, start: usize) -> Self {
        let margin = raw.len() - raw.trim_start().len();
        let text = raw.trim();
        let span = start + margin..start + margin + text.len();
        Line { raw, start, text, span, indent: width(&raw[..margin]), shape: shape(text) }
    }
}

/// The columns that `text` takes in an editor.
pub fn width(text: &str) -> usize {
    // By lead bytes: nearly all that Korean text holds beyond U+2000 is two columns wide.
    let columns = |byte| match byte {
        b'\t' => 4,
        0x80..=0xBF => 0,
        0xE3.. => 2,
        _ => 1,
    };
    text.bytes().map(columns).sum()
}

fn shape(text: &str) -> Shape {
    let hashes = text.bytes().take_while(|&byte| byte == b'#').count();
    if text.is_empty() {
        Shape::Blank
    } else if is_fence(text) {
        Shape::Fence
    } else if is_rule(text) {
        Shape::Rule
    } else if (1..=6).contains(&hashes)
        && text[hashes..].starts_with(' ')
        && text.contains(char::is_alphanumeric)
    {
        Shape::Hashes(hashes)
    } else if let Some(length) = marker::bullet(text).or_else(|| dash(text)) {
        Shape::Bullet(length)
    } else if is_code(text) {
        Shape::Code
    } else {
        Number::read(text).map_or(Shape::Text, Shape::Numbered)
    }
}

fn is_fence(text: &str) -> bool {
    // A bare row of tildes is an ornament, and so is `~~~ 끝 ~~~`.
    let info = text.trim_start_matches('~').trim_start();
    text.starts_with("```") && !text.trim_start_matches('`').contains('`')
        || text.starts_with("~~~")
            && info.starts_with(|c: char| c.is_ascii_alphabetic())
            && !info.contains('~')
}

fn is_rule(text: &str) -> bool {
    let is_of =
        |sign| text.chars().all(|c| c == sign || c == ' ') && text.matches(sign).count() >= 3;
    text.chars().next().is_some_and(|sign| "-=_*~─━═—―".contains(sign) && is_of(sign))
}

fn dash(text: &str) -> Option<usize> {
    let after = text.strip_prefix(['-', '*', '+', '–', '－'])?;
    let item = after.trim_start();
    let is_set_off =
        item.len() < after.len() || text.starts_with('-') && item.starts_with(is_hangul);
    // `* + * = 0` is a sum of game values.
    (is_set_off && !item.starts_with(['+', '='])).then_some(text.len() - item.len())
}
