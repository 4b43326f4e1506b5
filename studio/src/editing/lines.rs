//! A block's lines, less the margins of the quotes and items around it.

use std::borrow::Cow;

#[derive(Clone)]
pub struct Line<'a> {
    /// Its place in the text that was parsed, from 0.
    pub number: usize,
    pub text: Cow<'a, str>,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim_matches([' ', '\t']).is_empty()
    }

    pub fn with(&self, text: &str) -> Line<'static> {
        Line { number: self.number, text: text.to_string().into() }
    }

    /// Without the `>` of one quote.
    pub fn unquoted(&self) -> Line<'static> {
        let rest = self.text.trim_start_matches([' ', '\t']).strip_prefix('>');
        self.with(rest.map_or(&self.text, |rest| rest.strip_prefix(' ').unwrap_or(rest)))
    }

    /// Without as much of its indentation as fills `width` columns.
    pub fn dedented(&self, width: usize) -> Line<'static> {
        let (mut column, mut rest) = (0, &*self.text);
        while column < width
            && let Some(after) = rest.strip_prefix([' ', '\t'])
        {
            column = if rest.starts_with('\t') { column / 4 * 4 + 4 } else { column + 1 };
            rest = after;
        }
        self.with(&(" ".repeat(column.saturating_sub(width)) + rest))
    }
}

pub fn joined(lines: &[Line]) -> String {
    Vec::from_iter(lines.iter().map(|line| &*line.text)).join("\n")
}

/// The marker of the item that has these lines, and the lines without it.
pub fn unmarked(lines: &[Line]) -> Option<(String, Vec<Line<'static>>)> {
    let (first, later) = lines.split_first()?;
    let marked = first.text.trim_start_matches([' ', '\t']);
    let indent = first.text[..first.text.len() - marked.len()].replace('\t', "    ").len();
    let after_digits = marked.trim_start_matches(|c: char| c.is_ascii_digit());
    let sign = after_digits.chars().next()?;
    let after = &after_digits[sign.len_utf8()..];
    let content = after.trim_start();
    let spaces = after[..after.len() - content.len()].chars().count();
    // More than four spaces start code, and the parser reads any round bullet as `- `.
    let is_plain = sign.is_ascii() && (1..=4).contains(&spaces) && !content.is_empty();
    let width = indent + marked.len() - after_digits.len() + 1 + if is_plain { spaces } else { 1 };
    let content = if spaces > 4 && sign.is_ascii() { after.get(1..)? } else { content };
    let inner = [first.with(content)].into_iter().chain(later.iter().map(|it| it.dedented(width)));
    Some((sign.into(), inner.collect()))
}

/// The lines of a file as it is stored, each with its end, as the generator's decoding counts them.
pub fn stored(text: &str) -> Vec<(&str, &str)> {
    const ENDS: [char; 7] = ['\n', '\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
    let (mut lines, mut rest) = (Vec::new(), text);
    while let Some((at, sign)) = rest.match_indices(ENDS).next() {
        let end = ["\r\r\n", "\r\n"].into_iter().find(|end| rest[at..].starts_with(end));
        let end = end.unwrap_or(sign);
        lines.push((&rest[..at], end));
        rest = &rest[at + end.len()..];
    }
    lines.push((rest, ""));
    lines
}
