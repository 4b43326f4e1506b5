//! Where a document's code, lines and paragraphs lie, from a first run of the parser.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Tag, TagEnd};

use crate::html::elements;
use crate::markdown::edit::{Edit, Edited};
use crate::markdown::parse::Parse;
use crate::markdown::places::Places;
use crate::markdown::{angles, margin};
use messages::Problem;

/// A line, with what stands before its content.
pub struct Line {
    pub start: usize,
    /// Where the quote marks, list markers and indentation end.
    pub content: usize,
    pub end: usize,
    pub has_marker: bool,
}

pub struct Layout {
    /// Code, links' destinations and, with `raw_html`, scripts and styles.
    pub verbatim: Places,
    /// With `raw_html`, the other HTML blocks. Only comments are looked for in them.
    pub html: Places,
    pub code: Places,
    pub headings: Places,
    /// Where links and images start.
    pub links: Vec<usize>,
    /// Where they end, in order.
    pub link_ends: Vec<usize>,
    /// Where the first words of each quote start.
    pub quote_openings: Vec<usize>,
    /// The indentation of tags that stand within a block of HTML.
    pub dedents: Vec<Range<usize>>,
    lines: Vec<Line>,
    /// Where each line starts that is blank or starts a list item.
    breaks: Vec<usize>,
}

impl Layout {
    pub fn of(text: &str, raw_html: bool) -> Result<Layout, Problem> {
        let (mut lines, mut edits) = (Vec::new(), Vec::new());
        let (mut start, mut is_under_tag, mut dedents) = (0, false, Vec::new());
        for line in text.split('\n') {
            let end = start + line.len();
            let margin = margin::read(text, start..end, &mut edits)?;
            let is_tag = angles::may_open_block(text, margin.end);
            if margin.end == start && start < end {
                is_under_tag = is_tag && !raw_html && !line.contains("</") && opens_block(line);
            } else if is_under_tag
                && is_tag
                && !text[margin.end..].starts_with("<!")
                && line.trim_start().starts_with('<')
            {
                // Indented to show its nesting, and not as code.
                edits.push(Edit::replace(start..margin.end, ""));
                dedents.push(start..margin.end);
            }
            let is_comment = text[margin.end..].starts_with("<!--");
            if !raw_html && !is_comment && is_tag {
                edits.push(Edit::gap(margin.end));
            }
            lines.push(Line { start, content: margin.end, end, has_marker: margin.has_marker });
            start = end + 1;
        }
        let edited = Edited::new(text, &edits);
        // Tables are left out, since their size has not been checked yet.
        let parse = Parse::of(&edited, Options::ENABLE_FOOTNOTES)?;
        let is_code =
            |event: &Event| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
        let mut verbatim = parse.destinations(text);
        // The second wiki link of `[[가]]([[나]])` is no destination.
        verbatim.retain(|span| !text.get(span.clone()).is_some_and(|end| end.starts_with("]([[")));
        let (mut html, mut links, mut quote_openings) = (Vec::new(), Vec::new(), Vec::new());
        for (index, (event, span)) in parse.events.iter().enumerate() {
            let opens = |mark: &str| text[span.clone()].trim_start().starts_with(mark);
            match event {
                _ if is_code(event) => verbatim.push(span.clone()),
                Event::Start(Tag::HtmlBlock) if !raw_html || opens("<!--") => {}
                Event::Start(Tag::HtmlBlock) if opens("<script") || opens("<style") => {
                    verbatim.push(span.clone());
                }
                Event::Start(Tag::HtmlBlock) => html.push(span.clone()),
                Event::Start(Tag::Link { .. } | Tag::Image { .. }) => links.push(span.start),
                Event::Start(Tag::BlockQuote(_)) => {
                    quote_openings
                        .extend(parse.events.get(index + 1).map(|(_, first)| first.start));
                }
                _ => {}
            }
        }
        let is_link_end = |event: &Event| matches!(event, Event::End(TagEnd::Link | TagEnd::Image));
        let link_ends = parse.events.iter().filter(|(event, _)| is_link_end(event));
        let breaks = lines.iter().filter(|line| line.has_marker || line.content == line.end);
        Ok(Layout {
            verbatim: Places::new(verbatim),
            html: Places::new(html),
            code: parse.places(is_code),
            headings: parse.places(|event| matches!(event, Event::Start(Tag::Heading { .. }))),
            links,
            link_ends: link_ends.map(|(_, span)| span.end).collect(),
            quote_openings,
            dedents,
            breaks: breaks.map(|line| line.start).collect(),
            lines,
        })
    }

    /// The line that holds `at`.
    pub fn line(&self, at: usize) -> &Line {
        &self.lines[self.lines.partition_point(|line| line.start <= at) - 1]
    }

    /// Whether only a margin stands before `at` on its line.
    pub fn starts_content(&self, at: usize) -> bool {
        self.line(at).content == at
    }

    /// Whether only spaces follow `at` on its line.
    pub fn ends_line(&self, text: &str, at: usize) -> bool {
        text[at..self.line(at).end].chars().all(char::is_whitespace)
    }

    /// The latest that the paragraph which holds `at` can end.
    pub fn paragraph_end(&self, at: usize) -> usize {
        let next = self.breaks.get(self.breaks.partition_point(|&start| start <= at));
        next.copied().unwrap_or(self.lines[self.lines.len() - 1].end)
    }

    /// Blank lines around `span` where it opens or ends a line that has no margin. They keep a
    /// list or table above from taking it in, and a rule below from making it a heading.
    pub fn set_apart(&self, text: &str, span: &Range<usize>) -> Vec<Edit> {
        let (first, last) = (self.line(span.start), self.line(span.end));
        let blank_line = |at: usize| Edit { anchor: span.start, ..Edit::replace(at..at, "\n") };
        let mut edits = Vec::new();
        if first.start == span.start && span.start > 0 {
            edits.push(blank_line(span.start));
        }
        let below = text.get(last.end + 1..).unwrap_or("");
        let goes_on = below.starts_with(|next: char| !next.is_whitespace());
        if first.start == first.content && self.ends_line(text, span.end) && goes_on {
            edits.push(blank_line(last.end + 1));
        }
        edits
    }
}

fn opens_block(line: &str) -> bool {
    line[1..].split([' ', '>']).next().is_some_and(elements::is_block)
}
