//! The pass before the parser, which proposes edits and finds values and addresses.

use std::ops::Range;

use super::edit::{self, Edit, Scope};
use super::islands::Islands;
use super::margin::line_end;
use super::places::Places;
use super::plan::{Find, Plan};
use super::stars::Stars;
use super::{angles, blanks, code, definitions, footnotes, margin, tables};
use crate::value::{self, Braces};
use crate::{Spanned, address};
use messages::Problem;

/// The longest link within a link, in bytes.
const MAX_LINK: usize = 2_000;

/// The bytes that can start something of interest; 0xEF leads the full-width brace.
const IS_MARK: [bool; 256] = {
    let marks = b"\\*_<[{hHwW\xEF";
    let mut table = [false; 256];
    let mut index = 0;
    while index < marks.len() {
        table[marks[index] as usize] = true;
        index += 1;
    }
    table
};

pub fn plan(text: &str, raw_html: bool, islands: Islands) -> Result<Plan, Problem> {
    let hidden = islands.places();
    let Islands { found, edits, warnings, errors } = islands;
    let plan = Plan { edits, islands: found, warnings, errors, ..Plan::default() };
    let mut scan = Scan { text, raw_html, hidden: &hidden, plan, stars: Stars::default() };
    let mut start = 0;
    while start < text.len() {
        start = scan.line(start)? + 1;
    }
    let mut plan = scan.plan;
    tables::protect(text, &hidden, &mut plan.edits)?;
    edit::tidy(&mut plan.edits);
    Ok(plan)
}

struct Scan<'a> {
    text: &'a str,
    raw_html: bool,
    /// The islands, which the scan passes over.
    hidden: &'a Places,
    plan: Plan,
    stars: Stars,
}

impl Scan<'_> {
    /// Scans a line, and any that a value wraps onto. Returns where the last one ends.
    fn line(&mut self, start: usize) -> Result<usize, Problem> {
        let text = self.text;
        let mut end = line_end(text, start);
        if self.hidden.end_of(start).is_some_and(|hidden_to| hidden_to > end) {
            return Ok(end);
        }
        let margin = margin::read(text, start..end, &mut self.plan.edits)?;
        let content = &text[margin.end..end];
        if margin.has_marker || content.is_empty() || content.starts_with(['#', '|']) {
            self.stars = Stars::default();
        }
        let is_hidden = self.hidden.contain(margin.end);
        if !self.raw_html && !is_hidden && angles::may_open_block(text, margin.end) {
            self.plan.edits.push(Edit::gap(margin.end));
        }
        if !is_hidden {
            definitions::note(text, margin.end..end, &mut self.plan);
        }

        if content.chars().all(|c| "_ \t".contains(c)) {
            // A rule, and no blank.
            return Ok(end);
        }

        let code = code::spans(text, margin.end..end);
        let mut at = margin.end;
        while let Some(skipped) =
            text.as_bytes()[at..end].iter().position(|&byte| IS_MARK[usize::from(byte)])
        {
            at += skipped;
            at = self.hidden.end_of(at).unwrap_or_else(|| at + self.mark(at, &code));
            if at > end {
                end = line_end(text, at);
            }
        }
        Ok(end)
    }

    /// Deals with the mark at `at`, and returns how many bytes that took.
    fn mark(&mut self, at: usize, code: &[Range<usize>]) -> usize {
        let rest = &self.text[at..];
        let taken = match rest.as_bytes()[0] {
            b'\\' => self.backslash(at),
            b'*' if code::covers(code, at) => None,
            b'*' => Some(self.stars.read(self.text, at, &mut self.plan.edits)),
            b'_' => Some(blanks::read(self.text, at, &mut self.plan.edits)),
            b'<' => {
                self.plan
                    .edits
                    .extend(angles::starts_title(self.text, at).then(|| Edit::escape(at)));
                None
            }
            b'[' => self.footnote_mark(at).or_else(|| self.link_in_link(at)),
            b'{' | 0xEF => self.value(at),
            _ => self.address(at),
        };
        taken.unwrap_or(1)
    }

    fn backslash(&mut self, at: usize) -> Option<usize> {
        let rest = &self.text[at + 1..];
        if rest.starts_with('｛') && value::opens(rest) {
            // CommonMark lets a backslash escape only ASCII.
            self.plan.edits.push(Edit::replace(at..at + r"\｛".len(), "&#xFF5B;"));
            return Some(r"\｛".len());
        }
        rest.starts_with(|next: char| next.is_ascii_punctuation()).then_some(2)
    }

    fn footnote_mark(&mut self, at: usize) -> Option<usize> {
        let end = at + footnotes::mark_length(&self.text[at..])?;
        let rest = &self.text[end..];
        if rest.starts_with(['(', '[']) && !rest.starts_with("[^") {
            self.plan.edits.push(Edit { anchor: at, ..Edit::gap(end) });
        }
        self.plan.finds.push(Spanned { value: Find::FootnoteMark, span: at..end });
        Some(end - at)
    }

    /// `[words]([address](address))`, which an editor makes of an address that is pasted there.
    fn link_in_link(&mut self, at: usize) -> Option<usize> {
        let reach = &self.text[at..self.text.floor_char_boundary(at + MAX_LINK)];
        let inner = self.text[..at].ends_with("](").then_some(reach)?.split_whitespace().next()?;
        let (start, end) = (inner.find("](http")? + 2, inner.find("))")?);
        let anchor = (start < end).then_some(at + end + 1)?;
        let cuts = [at..at + start, anchor - 1..anchor].map(|span| Edit::replace(span, ""));
        self.plan.edits.extend(cuts.map(|cut| Edit { scope: Scope::Destination, anchor, ..cut }));
        Some(end + 2)
    }

    fn value(&mut self, at: usize) -> Option<usize> {
        Some(match value::read(&self.text[at..])? {
            Braces::Value(length) => self.protect(Find::Value, at..at + length),
            Braces::Unclosed(length) => self.protect(Find::UnclosedValue, at..at + length),
        })
    }

    fn address(&mut self, at: usize) -> Option<usize> {
        let length = address::length(self.text, at)?;
        if self.text[..at].ends_with("](") && self.text[at + length..].starts_with(')') {
            // Edits in a destination would only be withdrawn, at the cost of a second parse.
            return Some(length);
        }
        Some(self.protect(Find::Address, at..at + length))
    }

    /// Records a find, and makes the parser read all of it as one line of text.
    fn protect(&mut self, find: Find, span: Range<usize>) -> usize {
        let mut at = span.start;
        while at < span.end {
            let edit = match self.text.as_bytes()[at] {
                b'\n' => {
                    let next = value::without_margin(&self.text[at + 1..]);
                    Some(Edit::replace(at..self.text.len() - next.len(), " "))
                }
                b'\\' | b'*' | b'_' | b'[' | b']' | b'<' | b'&' | b'|' => Some(Edit::escape(at)),
                _ => None,
            };
            self.plan.edits.extend(edit.map(|edit| Edit { anchor: span.start, ..edit }));
            at += 1;
        }
        self.plan.finds.push(Spanned { value: find, span: span.clone() });
        span.len()
    }
}
