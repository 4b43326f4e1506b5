//! What lessons hold beyond CommonMark: formulas, tags, comments, callouts and wiki links.
//!
//! Each is an island: a stretch of the text that the parser must not read. It is found here,
//! reaches the parser as one stand-in tag, and is put back in its place among the events.

mod callouts;
mod comments;
mod foreign;
mod formulas;
mod island;
mod layout;
mod leftovers;
mod links;
mod rows;
mod tags;

pub use callouts::Callout;
pub use island::{Island, Wiki};

use std::ops::Range;

use super::edit::{Edit, Scope};
use super::footnotes;
use super::places::Places;
use crate::comment::{self, Comments};
use crate::value::{self, Braces};
use crate::{Spanned, address};
use layout::Layout;
use messages::Problem;

/// What the parser reads in place of an island. The gap keeps it from opening an HTML block.
const STAND_IN: &str = "&#8203;<x>";

/// The signs that, doubled, stand around words, and the element that each pair makes.
const PAIRS: [(u8, &str); 2] = [(b'~', "del"), (b'=', "mark")];

/// A document's islands, and what it takes to keep the parser off them.
#[derive(Default)]
pub struct Islands {
    /// In the order of the text.
    pub found: Vec<Spanned<Island>>,
    pub edits: Vec<Edit>,
    pub warnings: Vec<Problem>,
    pub errors: Vec<Problem>,
}

impl Islands {
    pub fn find(text: &str, raw_html: bool) -> Result<Islands, Problem> {
        if !may_have_any(text) {
            return Ok(Islands::default());
        }
        let layout = Layout::of(text, raw_html)?;
        let mut finder = Finder {
            text,
            raw_html,
            layout: &layout,
            islands: Islands::default(),
            comments: Comments::default(),
            formulas: formulas::Formulas::default(),
            open_pairs: [None; PAIRS.len()],
            open_callouts: 0,
        };
        finder.run();
        let mut islands = finder.islands;
        if rows::may_have_any(text) {
            rows::join_lines(text, &layout, &mut islands);
            rows::from_tabs(text, &layout, &mut islands)?;
        }
        let hidden = islands.places();
        let dedents = layout.dedents.iter().filter(|span| !hidden.contain(span.start));
        islands.edits.extend(dedents.map(|span| Edit::replace(span.clone(), "")));
        islands.found.sort_by_key(|island| island.span.start);
        Ok(islands)
    }

    pub fn places(&self) -> Places {
        let hidden = self.edits.iter().filter(|edit| edit.with.is_empty() || edit.with == STAND_IN);
        Places::new(hidden.map(|edit| edit.span.clone()).collect())
    }

    fn add(&mut self, island: Island, span: Range<usize>) {
        let scope = if island == Island::Comment { Scope::Secret } else { Scope::Prose };
        self.edits.push(Edit { scope, ..Edit::replace(span.clone(), STAND_IN) });
        self.found.push(Spanned { value: island, span });
    }
}

/// A quick look that spares most plain documents the work.
fn may_have_any(text: &str) -> bool {
    let is_sign = |byte| matches!(byte, b'$' | b'<' | b'\\');
    // Folding has no early exit, which lets the compiler test many bytes at once.
    text.bytes().fold(false, |found, byte| found | is_sign(byte))
        || [
            "[[", "[!", ":::", "~~", "==", "!!! ", "??? ", "%%", "{%", "{#", "{:", "{/*", "＜",
            "^[",
        ]
        .iter()
        .chain(&leftovers::SIGNS)
        .any(|s| text.contains(s))
        || rows::may_have_any(text)
        || text.match_indices("](").any(|(at, _)| links::spaced_destination(text, at).is_some())
}

struct Finder<'a> {
    text: &'a str,
    raw_html: bool,
    layout: &'a Layout,
    islands: Islands,
    comments: Comments,
    formulas: formulas::Formulas,
    /// For each of `PAIRS`, a mark that awaits its partner, and the end of its paragraph.
    open_pairs: [Option<(usize, usize)>; PAIRS.len()],
    open_callouts: usize,
}

impl Finder<'_> {
    fn run(&mut self) {
        let is_mark = |byte: &u8| b"\\$<>[](!?:~=%{^hHwW\xE3\xEE\xEF".contains(byte);
        let mut at = 0;
        while let Some(skipped) = self.text.as_bytes()[at..].iter().position(is_mark) {
            at += skipped;
            at = match self.layout.verbatim.end_of(at) {
                Some(end) => end,
                None => self.mark(at).unwrap_or(at + 1),
            };
        }
    }

    /// Deals with the mark at `at`, and returns where that ends.
    fn mark(&mut self, at: usize) -> Option<usize> {
        let rest = &self.text[at..];
        match rest.as_bytes()[0] {
            b'>' => {
                self.islands.errors.extend(self.comments.second_end(self.text, at));
                None
            }
            b'<' | 0xEF if comment::is_mistyped_opening(self.text, at) => {
                self.islands.errors.push(comment::mistyped_opening(self.text, at));
                None
            }
            _ if self.layout.html.contain(at) && !rest.starts_with("<!--") => None,
            b'\\' => self.formula(at).or_else(|| escape_end(rest).map(|length| at + length)),
            b'$' => self
                .formula(at)
                .or_else(|| self.foreign(at))
                .or_else(|| rest.starts_with("$$").then_some(at + 2)),
            b'<' => self.comment(at).or_else(|| self.tag(at)),
            b'[' => (self.wiki_link(at).or_else(|| self.quoted_callout(at)))
                .or_else(|| self.citation(at))
                .or_else(|| self.formula(at)),
            b'(' => self.formula(at),
            b'^' => self
                .inline_note(at)
                .or_else(|| self.leftover(at.checked_sub(1)?..leftovers::block_id(self.text, at)?)),
            0xE3 | 0xEE => self.citation(at),
            b'!' | b'?' => self.wiki_link(at).or_else(|| self.foreign(at)),
            b']' => self.destination(at),
            b':' => self.colon_callout(at).or_else(|| self.citation(at)),
            b'~' | b'=' => self.pair(at),
            b'%' => self.comment(at),
            b'{' | 0xEF => self.braces(at),
            _ => Some(at + address::length(self.text, at)?),
        }
    }

    fn add(&mut self, island: Island, span: Range<usize>) -> Option<usize> {
        self.islands.add(island, span.clone());
        Some(span.end)
    }

    fn braces(&mut self, at: usize) -> Option<usize> {
        if let Some(Braces::Value(length)) = value::read(&self.text[at..]) {
            return Some(at + length);
        }
        self.comment(at)
            .or_else(|| self.heading_id(at))
            .or_else(|| self.attributes(at))
            .or_else(|| self.foreign(at))
    }

    fn leftover(&mut self, span: Range<usize>) -> Option<usize> {
        self.add(Island::Leftover, span)
    }

    fn citation(&mut self, at: usize) -> Option<usize> {
        if let Some([before, after]) = leftovers::entity(self.text, at) {
            self.leftover(before);
            return self.leftover(after);
        }
        let end = leftovers::citation(self.text, at)?;
        // The space before a citation would be left before a full stop.
        let is_spaced = self.text[..at].ends_with(' ') && !self.layout.starts_content(at);
        let takes_space = is_spaced && self.text[end..].starts_with(['.', ',']);
        self.leftover(at - usize::from(takes_space)..end)
    }

    /// Pandoc's attributes, after a link, a picture or words in brackets.
    fn attributes(&mut self, at: usize) -> Option<usize> {
        let inside = leftovers::attributes(self.text, at)?;
        let end = at + inside.len() + 2;
        if self.layout.link_ends.binary_search(&at).is_ok() {
            return self.leftover(at..end);
        }
        let closing = self.text[..at].strip_suffix(']').filter(|it| !it.ends_with('\\'))?.len();
        let opening = leftovers::opening_bracket(self.text, closing).filter(|&it| {
            self.layout.paragraph_end(it) >= at && !self.layout.verbatim.contain(it)
        })?;
        let has = |class| inside.split_whitespace().any(|word| word == class);
        let element = if has(".underline") {
            "u"
        } else if has(".mark") {
            "mark"
        } else {
            "span"
        };
        self.add(Island::tag(element, false), opening..opening + 1);
        self.add(Island::tag(element, true), closing..end)
    }

    /// `^[a note]`, which the parser reads as a picture so that its words stay Markdown.
    fn inline_note(&mut self, at: usize) -> Option<usize> {
        let closing = footnotes::inline_end(self.text, at)?;
        if closing < self.layout.paragraph_end(at) && !self.layout.verbatim.contain(closing) {
            let edits = [(at, "!"), (closing, footnotes::INLINE_END)].map(|(at, with)| Edit {
                scope: Scope::Destination,
                anchor: closing,
                ..Edit::replace(at..at + 1, with)
            });
            self.islands.edits.extend(edits);
        }
        Some(at + 2)
    }

    fn foreign(&mut self, at: usize) -> Option<usize> {
        let warning = foreign::warning(self.text, at, self.layout.starts_content(at))?;
        let end = warning.span().end;
        self.islands.warnings.push(warning);
        Some(end)
    }

    fn formula(&mut self, at: usize) -> Option<usize> {
        let (island, end) = self.formulas.read(self.text, at, self.layout)?;
        self.add(island, at..end)
    }

    fn comment(&mut self, at: usize) -> Option<usize> {
        let comment = self.comments.read(self.text, at)?;
        comments::take(self.text, at, comment, self.layout, &mut self.islands)
    }

    fn tag(&mut self, at: usize) -> Option<usize> {
        tags::read(self.text, at, self.raw_html, self.layout, &mut self.islands)
    }

    fn wiki_link(&mut self, at: usize) -> Option<usize> {
        let (wiki, end) = links::wiki(self.text, at, self.layout)?;
        self.add(Island::Wiki(wiki), at..end)
    }

    fn destination(&mut self, at: usize) -> Option<usize> {
        let (span, closing) = links::spaced_destination(self.text, at)?;
        for (offset, _) in self.text[span.clone()].match_indices(' ') {
            let space = span.start + offset;
            let edit = Edit::replace(space..space + 1, "%20");
            self.islands.edits.push(Edit { scope: Scope::Destination, anchor: closing, ..edit });
        }
        None
    }

    fn quoted_callout(&mut self, at: usize) -> Option<usize> {
        let opens_quote = self.layout.quote_openings.binary_search(&at).is_ok();
        let (callout, length) = Callout::quoted(&self.text[at..]).filter(|_| opens_quote)?;
        self.add(Island::QuotedCallout(callout), at..at + length)
    }

    fn colon_callout(&mut self, at: usize) -> Option<usize> {
        if !self.text[at..].starts_with(":::") || !self.layout.starts_content(at) {
            return None;
        }
        let line = at..self.layout.line(at).end;
        if self.open_callouts > 0 && self.text[line.clone()].trim_end().chars().all(|c| c == ':') {
            self.open_callouts -= 1;
            self.islands.edits.extend(self.layout.set_apart(self.text, &line));
            return self.add(Island::CalloutEnd, line);
        }
        let (callout, title) = Callout::fenced(&self.text[line.clone()])?;
        self.open_callouts += 1;
        self.islands.edits.extend(self.layout.set_apart(self.text, &line));
        if at + title.end < line.end {
            self.islands.add(Island::Comment, at + title.end..line.end);
        }
        self.add(Island::CalloutStart(callout), at..at + title.start)
    }

    fn pair(&mut self, at: usize) -> Option<usize> {
        let kind = PAIRS.iter().position(|&(sign, _)| sign == self.text.as_bytes()[at])?;
        let (sign, element) = PAIRS[kind];
        let end = at + self.text[at..].bytes().take_while(|&byte| byte == sign).count();
        let (before, after) = (&self.text[..at], &self.text[end..]);
        let is_digit = |c: char| c.is_ascii_digit();
        if end - at != 2 || before.ends_with(is_digit) && after.starts_with(is_digit) {
            return Some(end);
        }
        // `a==b` and `(a)==(b)` compare.
        let compares = sign == b'='
            && before.ends_with(|c: char| c.is_ascii_alphanumeric() || ")]".contains(c));
        match self.open_pairs[kind] {
            Some((start, limit)) if at < limit && !before.ends_with(char::is_whitespace) => {
                self.open_pairs[kind] = None;
                self.islands.add(Island::tag(element, false), start..start + 2);
                self.islands.add(Island::tag(element, true), at..end);
            }
            _ if !compares
                && after.starts_with(|next: char| !next.is_whitespace() && next != '>') =>
            {
                self.open_pairs[kind] = Some((at, self.layout.paragraph_end(at)));
            }
            _ => {}
        }
        Some(end)
    }

    fn heading_id(&mut self, at: usize) -> Option<usize> {
        let rest = self.text[at..].strip_prefix("{#")?;
        let after = rest.trim_start_matches(|c: char| c.is_alphanumeric() || "-_.:".contains(c));
        let id = &rest[..rest.len() - after.len()];
        let after = after.strip_prefix('}')?;
        let end = self.text.len() - after.len();
        let line_end = self.layout.line(at).end;
        let is_last = self.text[end..line_end].chars().all(|c| matches!(c, ' ' | '\t' | '#'));
        if id.is_empty() || !is_last || !self.layout.headings.contain(at) {
            return None;
        }
        self.add(Island::HeadingId(id.into()), at..end)
    }
}

/// The length of the backslash escape that `text` starts with.
fn escape_end(text: &str) -> Option<usize> {
    let escaped = text[1..].chars().next().filter(|c| c.is_ascii_punctuation() || *c == '｛')?;
    Some(1 + escaped.len_utf8())
}
