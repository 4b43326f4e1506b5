//! The events so far, and the elements that are open around the next one.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::html::elements::{self, Layout};
use crate::markdown::parse::Events;
use crate::{MAX_NESTING, TEACHER_NOTE_END};
use messages::Problem;
use messages::tr;

/// The name of the element that `:::` opens, and of a callout's title. No tag can have either.
pub const CALLOUT: &str = ":::";
pub const TITLE: &str = ":title";

/// An open element that is no part of Markdown.
pub struct Element<'e> {
    /// As the author wrote it.
    pub name: String,
    pub layout: Layout,
    /// The event that closes it.
    pub closing: Event<'e>,
    pub span: Range<usize>,
    /// For a title, the words that it takes if it gets none.
    pub default_words: Option<String>,
}

enum Frame<'e> {
    /// A part of Markdown, and the event that closes it if not the parser's own.
    Markdown { end: TagEnd, start: usize, closing: Option<Event<'e>> },
    /// With the index of its opening event, and whether its end tag has come too early.
    Element { element: Element<'e>, start: usize, is_due: bool },
    /// A paragraph that we have opened.
    Paragraph,
}

pub struct Output<'e, 'w> {
    pub source: &'e str,
    pub warnings: &'w mut Vec<Problem>,
    errors: &'w mut Vec<Problem>,
    events: Events<'e>,
    frames: Vec<Frame<'e>>,
    /// The parser's paragraph, while it lasts.
    paragraph: Option<Range<usize>>,
    /// Whether no word has come since the last block or its tag.
    is_between_blocks: bool,
}

impl<'e, 'w> Output<'e, 'w> {
    pub fn new(
        source: &'e str,
        warnings: &'w mut Vec<Problem>,
        errors: &'w mut Vec<Problem>,
    ) -> Self {
        let (events, frames) = (Vec::new(), Vec::new());
        Output {
            source,
            warnings,
            errors,
            events,
            frames,
            paragraph: None,
            is_between_blocks: true,
        }
    }

    pub fn finish(mut self) -> Events<'e> {
        self.close_to(0);
        self.events
    }

    /// Adds one of the parser's own events.
    pub fn markdown(&mut self, event: Event<'e>, span: Range<usize>) {
        match event {
            Event::Start(Tag::Paragraph) => {
                self.end_words();
                if self.top_element().is_some_and(|top| top.layout == Layout::Line) {
                    self.words(Event::SoftBreak, span.start..span.start);
                }
                self.paragraph = Some(span);
            }
            Event::End(TagEnd::Paragraph) => {
                self.end_words();
                self.paragraph = None;
            }
            Event::Start(tag) => {
                let end = tag.to_end();
                match is_inline(end) {
                    true => self.words(Event::Start(tag), span),
                    false => self.block(Event::Start(tag), span),
                }
                self.frames.push(Frame::Markdown {
                    end,
                    start: self.events.len() - 1,
                    closing: None,
                });
            }
            Event::End(end) => self.end_markdown(end, span),
            Event::Rule => self.block(event, span),
            Event::SoftBreak | Event::HardBreak if self.is_in(TITLE) => self.end_words(),
            Event::TaskListMarker(_) => self.words(event, span),
            _ if self.is_in_code() => self.events.push((event, span)),
            _ => self.words(event, span),
        }
    }

    fn end_markdown(&mut self, end: TagEnd, span: Range<usize>) {
        let is_markdown = |frame: &Frame| matches!(frame, Frame::Markdown { .. });
        let Some(index) = self.frames.iter().rposition(is_markdown) else { return };
        self.close_to(index + 1);
        if let Some(Frame::Markdown { closing, .. }) = self.frames.pop() {
            self.events.push((closing.unwrap_or(Event::End(end)), span));
        }
        self.is_between_blocks = !is_inline(end);
        while matches!(self.frames.last(), Some(Frame::Element { is_due: true, .. })) {
            self.close_to(self.frames.len() - 1);
        }
    }

    /// Adds something that belongs in a line, opening a paragraph for it if need be.
    pub fn words(&mut self, event: Event<'e>, span: Range<usize>) {
        if self.is_between_blocks && is_blank(&event) {
            return;
        }
        self.is_between_blocks = false;
        if let Some(paragraph) = self.paragraph.clone().filter(|_| self.wants_paragraph()) {
            self.events.push((Event::Start(Tag::Paragraph), paragraph));
            self.frames.push(Frame::Paragraph);
        }
        self.events.push((event, span));
    }

    fn wants_paragraph(&self) -> bool {
        let paragraph_start = self.paragraph.as_ref().map_or(0, |paragraph| paragraph.start);
        match self.frames.last() {
            None => true,
            Some(Frame::Paragraph) => false,
            Some(Frame::Markdown { end, .. }) => !is_inline(*end),
            Some(Frame::Element { element, .. }) => match element.layout {
                Layout::Wrapper => true,
                Layout::Cell => element.span.start < paragraph_start,
                _ => false,
            },
        }
    }

    /// Adds something that stands between paragraphs.
    pub fn block(&mut self, event: Event<'e>, span: Range<usize>) {
        self.end_words();
        let is_heading = matches!(event, Event::Start(Tag::Heading { .. }));
        let ends_line =
            |top: &Element| top.layout == Layout::Line && !(is_heading && top.name == "summary");
        if self.top_element().is_some_and(ends_line) {
            self.close_to(self.frames.len() - 1);
        }
        self.events.push((event, span));
        self.is_between_blocks = true;
    }

    pub fn as_typed(&mut self, span: Range<usize>) {
        self.words(self.typed(span.clone()), span);
    }

    fn typed(&self, span: Range<usize>) -> Event<'e> {
        let typed = &self.source[span];
        Event::Text(match self.is_within(TagEnd::TableCell) {
            true => typed.replace(r"\|", "|").into(),
            false => typed.into(),
        })
    }

    /// Adds a link or a picture with this text.
    pub fn enclose(&mut self, tag: Tag<'e>, text: String, span: Range<usize>) {
        let end = tag.to_end();
        self.words(Event::Start(tag), span.clone());
        self.events.extend([(Event::Text(text.into()), span.clone()), (Event::End(end), span)]);
    }

    /// Adds `opening`, and keeps its element open.
    pub fn open(&mut self, opening: Event<'e>, element: Element<'e>) {
        match element.layout {
            Layout::Inline => self.words(opening, element.span.clone()),
            _ => self.block(opening, element.span.clone()),
        }
        self.frames.push(Frame::Element { element, start: self.events.len() - 1, is_due: false });
    }

    /// Closes the innermost element of this name, if its end tag may stand here.
    pub fn close(&mut self, name: &str, span: Range<usize>) -> bool {
        let is_open = |frame: &Frame| matches!(frame, Frame::Element { element, is_due: false, .. } if element.name == name);
        let Some(index) = self.frames.iter().rposition(is_open) else { return false };
        let has_markdown = self.frames[index..].iter().any(|f| matches!(f, Frame::Markdown { .. }));
        let is_innermost = index + 1 == self.frames.len();
        let Frame::Element { element, is_due, .. } = &mut self.frames[index] else { return false };
        if element.layout == Layout::Inline {
            if has_markdown {
                return false;
            }
            let closing = element.closing.clone();
            self.close_to(index + 1);
            self.frames.pop();
            self.events.push((closing, span));
            return true;
        }
        // A list that ends at `</details>` has taken the tag in, and must end first.
        (*is_due, element.span) = (true, span);
        if is_innermost || !has_markdown {
            self.close_to(index);
        }
        true
    }

    /// Closes the elements above the innermost of `parents`, and says whether one is in reach.
    pub fn return_to(&mut self, parents: &[&str]) -> bool {
        for (index, frame) in self.frames.iter().enumerate().rev() {
            match frame {
                Frame::Element { element, .. } if parents.contains(&element.name.as_str()) => {
                    self.close_to(index + 1);
                    return true;
                }
                Frame::Element { element, .. } if elements::may_stay_open(&element.name) => {}
                Frame::Paragraph => {}
                _ => break,
            }
        }
        false
    }

    /// Closes what can hold only words: a paragraph, a title, and any tags left open in them.
    fn end_words(&mut self) {
        let holds_blocks = |frame: &Frame| match frame {
            Frame::Element { element, .. } => {
                element.layout != Layout::Inline && element.name != TITLE
            }
            Frame::Markdown { .. } => true,
            Frame::Paragraph => false,
        };
        self.close_to(self.frames.iter().rposition(holds_blocks).map_or(0, |index| index + 1));
    }

    /// Closes frames until `depth` are left. None of them is a part of Markdown.
    fn close_to(&mut self, depth: usize) {
        while self.frames.len() > depth {
            match self.frames.pop() {
                Some(Frame::Element { element, start, is_due }) => self.end(element, start, is_due),
                _ => {
                    self.drop_blanks();
                    let span = self.paragraph.clone().unwrap_or_default();
                    self.events.push((Event::End(TagEnd::Paragraph), span));
                    self.is_between_blocks = true;
                }
            }
        }
    }

    fn end(&mut self, element: Element<'e>, start: usize, has_end_tag: bool) {
        let Element { name, layout, closing, span, default_words } = element;
        let ending = if name == CALLOUT { name.clone() } else { format!("</{name}>") };
        let fix = || tr!("end it with `{closing}`", closing = ending);
        if layout == Layout::Inline {
            self.events[start].0 = self.typed(span.clone());
            let message =
                tr!("this tag is not closed within its paragraph, so it is shown as typed");
            return self.warnings.push(Problem::at(span, message, fix()));
        }
        if !has_end_tag && closing == Event::End(TEACHER_NOTE_END) {
            let message =
                tr!("this teacher's note is never closed, so it is unclear where it ends");
            self.errors.push(Problem::at(span.clone(), message, fix()));
        } else if !has_end_tag && name != TITLE && !elements::may_stay_open(&name) {
            let message = tr!("this is never closed, so it takes in what follows");
            self.warnings.push(Problem::at(span.clone(), message, fix()));
        }
        self.drop_blanks();
        if let Some(words) = default_words.filter(|_| start + 1 == self.events.len()) {
            self.events.push((Event::Text(words.into()), span.clone()));
        }
        self.events.push((closing, span));
        self.is_between_blocks = true;
    }

    fn drop_blanks(&mut self) {
        while self.events.last().is_some_and(|(event, _)| is_blank(event)) {
            self.events.pop();
        }
    }

    /// Gives the open heading its id.
    pub fn name_heading(&mut self, name: &str, span: Range<usize>) {
        if let Some(&Frame::Markdown { start, .. }) = self.frames.last()
            && let Event::Start(Tag::Heading { id, .. }) = &mut self.events[start].0
        {
            *id = Some(name.to_string().into());
        } else {
            self.as_typed(span);
        }
    }

    /// Makes the quote that has just opened open and close with these events instead.
    pub fn replace_quote(&mut self, opening: Event<'e>, new_closing: Event<'e>) -> bool {
        match self.frames.last_mut() {
            Some(Frame::Markdown { end: TagEnd::BlockQuote(_), start, closing })
                if *start + 1 == self.events.len() =>
            {
                self.events[*start].0 = opening;
                *closing = Some(new_closing);
                true
            }
            _ => false,
        }
    }

    pub fn top_element(&self) -> Option<&Element<'e>> {
        match self.frames.last() {
            Some(Frame::Element { element, .. }) => Some(element),
            _ => None,
        }
    }

    /// Whether a block may stand here, as it may not in a heading, a link or a title.
    pub fn takes_blocks(&self) -> bool {
        self.frames.iter().all(|frame| match frame {
            Frame::Markdown { end, .. } => !is_inline(*end) && !matches!(end, TagEnd::Heading(_)),
            Frame::Element { element, .. } => {
                element.layout != Layout::Inline && element.name != TITLE
            }
            Frame::Paragraph => true,
        })
    }

    pub fn has_room(&self) -> bool {
        self.frames.len() + 2 < MAX_NESTING
    }

    pub fn is_in(&self, name: &str) -> bool {
        let is_inline_markdown = matches!(self.frames.last(), Some(Frame::Markdown { .. }));
        let has_name =
            |frame: &Frame| matches!(frame, Frame::Element { element, .. } if element.name == name);
        self.frames.iter().any(has_name) && !(name == TITLE && is_inline_markdown)
    }

    pub fn is_in_link(&self) -> bool {
        self.is_in("a") || self.is_within(TagEnd::Link)
    }

    pub fn is_in_picture(&self) -> bool {
        self.is_within(TagEnd::Image)
    }

    fn is_in_code(&self) -> bool {
        matches!(self.frames.last(), Some(Frame::Markdown { end: TagEnd::CodeBlock, .. }))
    }

    fn is_within(&self, wanted: TagEnd) -> bool {
        self.frames
            .iter()
            .any(|frame| matches!(frame, Frame::Markdown { end, .. } if *end == wanted))
    }
}

fn is_inline(end: TagEnd) -> bool {
    matches!(
        end,
        TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image | TagEnd::Superscript
    )
}

fn is_blank(event: &Event) -> bool {
    match event {
        Event::SoftBreak | Event::HardBreak => true,
        Event::Text(text) => text.bytes().all(|byte| byte == b' '),
        _ => false,
    }
}
