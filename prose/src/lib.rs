//! An author's Markdown or plain text as parser events. No I/O.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, TextMergeWithOffset};

/// How deep quotes, lists and emphasis may nest.
pub const MAX_NESTING: usize = 64;
/// How many rows a table may have.
pub const MAX_TABLE_ROWS: usize = 10_000;

/// A value and where it was written.
#[derive(Clone, Debug, PartialEq)]
pub struct Spanned<T> {
    /// What was read.
    pub value: T,
    /// Its bytes in the text.
    pub span: Range<usize>,
}

/// One step through a document.
#[derive(Clone, Debug, PartialEq)]
pub enum Item<'a> {
    /// Ordinary content.
    Markup(Event<'a>),
    /// What stands between `{{` and `}}`.
    Value(String),
    /// A fenced code block.
    Fence {
        /// What follows the opening fence.
        info: Spanned<String>,
        /// The lines, without their ends.
        lines: Vec<Spanned<String>>,
    },
}

/// Something to tell the author.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// The place.
    pub span: Range<usize>,
    /// What is wrong.
    pub message: String,
    /// What to do.
    pub fix: String,
}

/// A document as read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parsed<'a> {
    /// The content.
    pub items: Vec<Spanned<Item<'a>>>,
    /// What may be a slip.
    pub warnings: Vec<Note>,
    /// What must be mended.
    pub errors: Vec<Note>,
}

/// Reads Markdown.
pub fn markdown(text: &str, _raw_html: bool) -> Parsed<'_> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES;
    let mut events = TextMergeWithOffset::new(Parser::new_ext(text, options).into_offset_iter());
    let mut items = Vec::new();
    while let Some((event, span)) = events.next() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                let mut lines = Vec::new();
                while let Some((Event::Text(code), place)) = events.next() {
                    let mut at = place.start;
                    for line in code.lines() {
                        lines.push(Spanned { value: line.into(), span: at..at + line.len() });
                        at += line.len() + 1;
                    }
                }
                let info = Spanned { value: info.to_string(), span: span.start..span.start + 3 };
                items.push(Spanned { value: Item::Fence { info, lines }, span });
            }
            Event::Text(words) => {
                let mut push = |value| items.push(Spanned { value, span: span.clone() });
                let mut rest = &*words;
                while let Some((before, after)) = rest.split_once("{{")
                    && let Some((value, after)) = after.split_once("}}")
                {
                    push(Item::Markup(Event::Text(before.to_owned().into())));
                    push(Item::Value(value.into()));
                    rest = after;
                }
                push(Item::Markup(Event::Text(rest.to_owned().into())));
            }
            Event::Start(Tag::HtmlBlock) | Event::End(TagEnd::HtmlBlock) => {}
            Event::Html(html) | Event::InlineHtml(html) => {
                items.push(Spanned { value: Item::Markup(Event::Text(html)), span });
            }
            event => items.push(Spanned { value: Item::Markup(event), span }),
        }
    }
    Parsed { items, ..Parsed::default() }
}

/// Reads plain text.
pub fn plain(text: &str) -> Parsed<'_> {
    markdown(text, false)
}
