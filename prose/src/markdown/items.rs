//! Turns the parser's events into items, with values and addresses cut out of the text.

use std::collections::HashSet;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Tag, TagEnd};

use super::edit::Scope;
use super::parse::Events;
use super::plan::{Find, Plan};
use super::{fence, footnotes, nest, tables};
use crate::writer::Writer;
use crate::{Parsed, Spanned, value};

pub fn write<'a: 'e, 'e>(
    source: &'a str,
    mut events: Events<'e>,
    mut plan: Plan,
    raw_html: bool,
) -> Parsed<'a> {
    tables::unescape_tags(&mut events);
    mark_spaced_links(&mut events, &plan);
    footnotes::set_inline_apart(&mut events);
    let Plan { islands, warnings, errors, .. } = &mut plan;
    let events = nest::restore(source, events, islands, raw_html, warnings, errors);
    let mut events = footnotes::define_inline(events);
    footnotes::pair(&mut events, &mut plan.warnings);
    let extra_cells = plan.edits.iter().filter(|edit| edit.scope == Scope::ExtraCell);
    plan.warnings.extend(extra_cells.map(|edit| tables::extra_cell(edit.anchor)));

    let mut items = Items {
        writer: Writer::new(source),
        finds: &plan.finds,
        taken_to: 0,
        links: 0,
        is_verbatim: false,
    };
    let mut events = events.into_iter();
    while let Some((event, span)) = events.next() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                plan.warnings.extend(fence::diagram(&info, &span));
                fence::write(&mut items.writer, &info, span, &mut events);
            }
            Event::Text(text) if items.is_verbatim => items.writer.text(&text, span),
            Event::Text(text) => {
                plan.warnings.extend(tables::stray_delimiter(source, &span));
                items.text(&text, span);
            }
            event => items.markup(event, span),
        }
    }
    plan.warnings.into_iter().for_each(|warning| items.writer.warn(warning));
    plan.errors.into_iter().for_each(|error| items.writer.error(error));
    items.writer.finish()
}

/// Gives the id `spaced` to each link that is one only because its spaces were escaped.
fn mark_spaced_links(events: &mut Events, plan: &Plan) {
    let spaces = plan.edits.iter().filter(|edit| edit.with == "%20");
    let ends: HashSet<usize> = spaces.map(|edit| edit.anchor + 1).collect();
    for (event, span) in events {
        if let Event::Start(Tag::Link { id, .. } | Tag::Image { id, .. }) = event
            && ends.contains(&span.end)
        {
            *id = "spaced".into();
        }
    }
}

struct Items<'a, 'p> {
    writer: Writer<'a>,
    /// The finds that the text has not yet reached.
    finds: &'p [Spanned<Find>],
    /// The end of the last find, whose text can span several events.
    taken_to: usize,
    /// How many links and images are open.
    links: usize,
    /// Inside indented code or an address in angle brackets.
    is_verbatim: bool,
}

impl Items<'_, '_> {
    fn markup(&mut self, event: Event, span: Range<usize>) {
        self.is_verbatim = matches!(
            event,
            Event::Start(
                Tag::CodeBlock(_)
                    | Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. }
            )
        );
        match &event {
            Event::InlineHtml(html) if html.starts_with("<a ") || &**html == "<a>" => {
                self.links += 1
            }
            Event::InlineHtml(html) if &**html == "</a>" => {
                self.links = self.links.saturating_sub(1)
            }
            Event::Start(Tag::Link { .. } | Tag::Image { .. }) => self.links += 1,
            Event::End(TagEnd::Link | TagEnd::Image) => self.links = self.links.saturating_sub(1),
            _ => {}
        }
        self.writer.markup(event.into_static(), span);
    }

    fn text(&mut self, text: &str, span: Range<usize>) {
        let mut at = self.taken_to.clamp(span.start, span.end);
        while let Some((find, rest)) = self.finds.split_first()
            && find.span.start < span.end
        {
            self.finds = rest;
            if find.span.start >= at {
                self.writer.copy(at..find.span.start);
                self.find(find);
                self.taken_to = find.span.end;
                at = find.span.end.min(span.end);
            }
        }
        if at == span.start {
            self.writer.text(text, span);
        } else {
            self.writer.copy(at..span.end);
        }
    }

    fn find(&mut self, find: &Spanned<Find>) {
        let span = find.span.clone();
        match find.value {
            Find::Value => self.writer.value(span),
            Find::UnclosedValue => {
                self.writer.copy(span.clone());
                self.writer.error(value::unclosed(span));
            }
            Find::FootnoteMark => {
                self.writer.copy(span.clone());
                self.writer.warn(footnotes::undefined(span));
            }
            Find::Address => {
                let address =
                    self.writer.source[span.clone()].replace('\\', "").replace("&amp;", "&");
                if self.links == 0 {
                    self.writer.link(&address, span);
                } else {
                    self.writer.text(&address, span);
                }
            }
        }
    }
}
