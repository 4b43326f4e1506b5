//! The start of a line: quote marks, list markers, and what only looks like one.

use std::ops::Range;

use super::edit::Edit;
use super::footnotes;
use crate::hangul::has_hangul;
use crate::marker::Number;
use crate::value::without_margin;
use crate::{MAX_NESTING, limits, marker};
use messages::Problem;

/// The parser's time per line grows with the nesting, so what is far too deep is refused
/// before it runs. The exact limit is checked on its events.
const MAX_COLUMNS: usize = 4 * MAX_NESTING;

/// How many lines may lie between two labels of one list.
const MAX_ITEM_LINES: usize = 8;

pub struct Margin {
    /// Where the line's content starts.
    pub end: usize,
    /// Whether the line starts a list item or a footnote.
    pub has_marker: bool,
}

/// Reads the margin of `line`, turning round bullets into markers and dates into text.
pub fn read(text: &str, line: Range<usize>, edits: &mut Vec<Edit>) -> Result<Margin, Problem> {
    let mut margin = Margin { end: line.start, has_marker: false };
    let mut columns = 0;
    loop {
        let rest = text[margin.end..line.end].trim_start_matches([' ', '\t']);
        let at = line.end - rest.len();
        columns += text[margin.end..at]
            .bytes()
            .map(|byte| if byte == b'\t' { 4 } else { 1 })
            .sum::<usize>();
        margin.end = at;
        let length = if rest.starts_with('>') {
            1
        } else if is_date(&text[..line.start], rest) {
            edits.push(Edit::escape(at + marker::digits(rest)));
            return Ok(margin);
        } else if let Some(space) = wide_space(rest) {
            edits.push(Edit::replace(at + space.start..at + space.end, " "));
            if rest.starts_with('#') {
                return Ok(margin);
            }
            margin.has_marker = true;
            space.end
        } else if let Some(length) = list_marker(rest).or_else(|| note_label(rest)) {
            margin.has_marker = true;
            length
        } else if let Some(length) = marker::bullet(rest).filter(|_| !margin.has_marker) {
            edits.push(Edit::replace(at..at + length, "- "));
            margin.has_marker = true;
            length
        } else if !margin.has_marker && columns < 4 && is_among_labels(text, at, &line) {
            edits.push(Edit::replace(at..at, "- "));
            return Ok(Margin { has_marker: true, ..margin });
        } else {
            let hashes = unspaced_heading(rest, &text[..line.start]).map(|length| at + length);
            edits.extend(hashes.map(|end| Edit { anchor: at, ..Edit::replace(end..end, " ") }));
            return Ok(margin);
        };
        margin.end += length;
        columns += length;
        if columns > MAX_COLUMNS {
            let is_rule = |sign| text[line.clone()].chars().all(|c| c == sign || c == ' ');
            let span = at..margin.end;
            return if is_rule('-') || is_rule('*') {
                Ok(margin)
            } else {
                Err(limits::too_deep(span))
            };
        }
    }
}

/// The length of the CommonMark list marker that `line` starts with.
pub fn list_marker(line: &str) -> Option<usize> {
    let digits = marker::digits(line);
    let signs: &[char] = if digits == 0 { &['-', '+', '*'] } else { &['.', ')'] };
    let after = line[digits..].strip_prefix(signs)?;
    (digits <= 9 && (after.is_empty() || after.starts_with([' ', '\t']))).then_some(digits + 1)
}

/// The no-break or full-width space that follows a heading's or an item's mark, as in pasted text.
fn wide_space(line: &str) -> Option<Range<usize>> {
    let digits = marker::digits(line);
    let rest = match line.bytes().next()? {
        b'#' => line.trim_start_matches('#'),
        b'-' | b'+' => &line[1..],
        b'*' if !line.ends_with("\u{A0}*") => &line[1..],
        _ if (1..=2).contains(&digits) => line[digits..].strip_prefix(['.', ')'])?,
        _ => return None,
    };
    let after = rest.strip_prefix(['\u{A0}', '\u{3000}'])?;
    let mark = line.len() - rest.len();
    (mark <= 6).then_some(mark..line.len() - after.len())
}

/// Whether the content at `at` starts with `①` or `가.`, and a line near it has such a label too.
///
/// Lines that their author broke with a backslash or `<br>` do not run together, and stay as they are.
fn is_among_labels(text: &str, at: usize, line: &Range<usize>) -> bool {
    let label = |line: &str| {
        let is_broken = ["\\", "  ", "<br>", "<br/>", "<br />"].iter().any(|it| line.ends_with(it));
        let number = Number::read(without_margin(line)).filter(|number| !number.suits_list())?;
        (!is_broken && !line.contains(" | ")).then_some(number)
    };
    let Some(own) = label(&text[at..line.end]) else { return false };
    let nearest = |lines: &mut dyn Iterator<Item = &str>| {
        let paragraph = lines.skip(1).take(MAX_ITEM_LINES).take_while(|it| !it.trim().is_empty());
        paragraph.filter_map(label).find(|other| other.style == own.style)
    };
    nearest(&mut text[line.end..].split('\n')).is_some_and(|next| next.value > own.value)
        || nearest(&mut text[..line.start].rsplit('\n')).is_some_and(|last| last.value < own.value)
}

/// The length of the marks of `##놀이 방법`. One mark is a hashtag, but for a document's first.
fn unspaced_heading(line: &str, above: &str) -> Option<usize> {
    let words = line.trim_start_matches('#');
    let marks = line.len() - words.len();
    let is_heading = (if above.is_empty() { 1 } else { 2 }..=6).contains(&marks)
        && !words.starts_with(char::is_whitespace)
        && !words.contains('#')
        && has_hangul(words);
    // Right under a quote the line goes on from that, which may be a teacher's note.
    let follows_quote = || {
        let paragraph = above.rsplit('\n').skip(1).take_while(|line| !line.trim().is_empty());
        paragraph.enumerate().any(|(count, line)| count == MAX_ITEM_LINES || line.contains('>'))
    };
    (is_heading && !follows_quote()).then_some(marks)
}

/// The length of the `[^1]:` that `line` starts with.
fn note_label(line: &str) -> Option<usize> {
    footnotes::mark_length(line)
        .filter(|&length| line[length..].starts_with(':'))
        .map(|length| length + 1)
}

fn is_date(above: &str, line: &str) -> bool {
    // Only a list that starts at 1 can interrupt a paragraph.
    let is_wrapped_day = line.starts_with("1.")
        && above.strip_suffix(".\n").is_some_and(|_| {
            marker::ends_inside_date(
                &above[above.floor_char_boundary(above.len().saturating_sub(12))..],
            )
        });
    is_wrapped_day || marker::starts_with_date(line)
}

/// Where the line that holds `at` ends.
pub fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |length| at + length)
}
