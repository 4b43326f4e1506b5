//! Collects a document's items, joining text and borrowing it where it can.

use std::ops::Range;

use pulldown_cmark::{CowStr, Event, LinkType, Tag, TagEnd};

use crate::{Item, Parsed, Spanned, address, comment, teacher, value};
use messages::Problem;
use messages::tr;

pub struct Writer<'a> {
    pub source: &'a str,
    parsed: Parsed<'a>,
    /// The text since the last item. Its value is `None` while that is just what its span holds.
    pending: Option<Spanned<Option<String>>>,
}

impl<'a> Writer<'a> {
    pub fn new(source: &'a str) -> Self {
        Writer { source, parsed: Parsed::default(), pending: None }
    }

    /// Adds `text`, which was written as `span`.
    pub fn text(&mut self, text: &str, span: Range<usize>) {
        if text.is_empty() {
            return;
        }
        let source = self.source;
        let pending =
            self.pending.get_or_insert(Spanned { value: None, span: span.start..span.start });
        if pending.value.is_some()
            || pending.span.end != span.start
            || source[span.clone()] != *text
        {
            pending.value.get_or_insert_with(|| source[pending.span.clone()].into()).push_str(text);
        }
        pending.span.end = pending.span.end.max(span.end);
    }

    /// Adds a part of the source as text.
    pub fn copy(&mut self, span: Range<usize>) {
        self.text(&self.source[span.clone()], span);
    }

    pub fn markup(&mut self, event: Event<'a>, span: Range<usize>) {
        self.item(Item::Markup(event), span);
    }

    pub fn value(&mut self, span: Range<usize>) {
        self.item(Item::Value(value::inside(&self.source[span.clone()])), span);
    }

    /// Adds a link that shows its own address.
    pub fn link(&mut self, address: &str, span: Range<usize>) {
        let link = Tag::Link {
            link_type: LinkType::Autolink,
            dest_url: address::destination(address).into(),
            title: "".into(),
            id: "".into(),
        };
        self.markup(Event::Start(link), span.clone());
        self.text(address, span.clone());
        self.markup(Event::End(TagEnd::Link), span);
    }

    pub fn item(&mut self, value: Item<'a>, span: Range<usize>) {
        self.flush();
        self.parsed.items.push(Spanned { value, span });
    }

    pub fn warn(&mut self, note: Problem) {
        self.parsed.warnings.push(note.as_warning());
    }

    /// Tells of the fence at `opening`, which is never closed and so takes in these `lines`.
    pub fn unclosed_fence(&mut self, opening: Range<usize>, lines: &[Spanned<String>]) {
        let message = tr!("this block is never closed, so it takes in what follows");
        let note = Problem::at(opening, message, tr!("end it with a line of the same fence marks"));
        // A comment or a teacher's note would be shown as code.
        let is_private = |line: &Spanned<String>| {
            comment::has_opening(&line.value) || teacher::unread_mark(&line.value).is_some()
        };
        if lines.iter().any(is_private) { self.error(note) } else { self.warn(note) }
    }

    pub fn error(&mut self, note: Problem) {
        self.parsed.errors.push(note);
    }

    pub fn finish(mut self) -> Parsed<'a> {
        self.flush();
        self.parsed.warnings.sort_by_key(|note| note.span().start);
        self.parsed.errors.sort_by_key(|note| note.span().start);
        self.parsed
    }

    fn flush(&mut self) {
        if let Some(Spanned { value, span }) = self.pending.take() {
            let text = value.map_or(CowStr::Borrowed(&self.source[span.clone()]), CowStr::from);
            self.parsed.items.push(Spanned { value: Item::Markup(Event::Text(text)), span });
        }
    }
}
