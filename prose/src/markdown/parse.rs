//! One run of the parser, and what it shows about the edits.

use std::collections::HashSet;
use std::ops::Range;
use std::panic::catch_unwind;

use pulldown_cmark::{Event, LinkType, Options, Parser, RefDefs, Tag, TagEnd};

use super::edit::{Edit, Edited, Scope};
use super::places::Places;
use crate::{MAX_NESTING, limits};
use messages::Problem;
use messages::tr;

/// Events, each with its span in the author's text.
pub type Events<'e> = Vec<(Event<'e>, Range<usize>)>;

pub struct Parse<'e> {
    pub events: Events<'e>,
    /// Where the link definitions start that some link uses.
    pub used_definitions: HashSet<usize>,
    /// The destination and title of each link definition, which no event shows.
    destinations: Vec<Range<usize>>,
}

impl<'e> Parse<'e> {
    pub fn of(edited: &'e Edited, options: Options) -> Result<Self, Problem> {
        // pulldown-cmark has had panics on odd input; one document must not end a whole build.
        catch_unwind(|| Self::run(edited, options)).unwrap_or_else(|_| {
            let fix = tr!("look for stray control characters, and please report this as a bug");
            Err(Problem::at(0..0, tr!("the Markdown parser failed on this document"), fix))
        })
    }

    fn run(edited: &'e Edited, options: Options) -> Result<Self, Problem> {
        let mut parser = Parser::new_ext(&edited.text, options).into_offset_iter();
        let mut events = Vec::with_capacity(edited.text.len() / 32);
        let mut depth = 0;
        for (event, place) in parser.by_ref() {
            let span = edited.source_span(&place);
            match event {
                Event::Start(_) if depth == MAX_NESTING => return Err(limits::too_deep(span)),
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                Event::Text(_) if span.is_empty() && !place.is_empty() => continue,
                _ => {}
            }
            events.push((event, span));
        }
        let definitions = parser.reference_definitions();
        let destinations = definitions.iter().map(|(_, definition)| {
            let Range { start, end } = definition.span;
            let label = edited.text[start..end].find("]:").unwrap_or(0);
            edited.source_span(&(start + label..end))
        });
        let used =
            used_definitions(&events, definitions).map(|span| edited.source_span(&span).start);
        Ok(Parse { used_definitions: used.collect(), destinations: destinations.collect(), events })
    }

    /// Drops the edits that lie where they must not, and says whether there were any.
    pub fn withdraw(&self, source: &str, edits: &mut Vec<Edit>) -> bool {
        let count = edits.len();
        if count > 0 {
            let verbatim = self.verbatim(source);
            let tables = self.places(|event| matches!(event, Event::Start(Tag::Table(_))));
            let link_ends: HashSet<usize> = (self.events.iter())
                .filter(|(event, _)| matches!(event, Event::End(TagEnd::Link | TagEnd::Image)))
                .map(|(_, span)| span.end)
                .collect();
            edits.retain(|edit| match edit.scope {
                Scope::Always => true,
                Scope::Destination => link_ends.contains(&(edit.anchor + 1)),
                Scope::Prose | Scope::Secret => {
                    !verbatim.contain(edit.anchor) && !verbatim.contain(edit.span.start)
                }
                Scope::Table | Scope::ExtraCell => tables.contain(edit.anchor),
            });
        }
        edits.len() < count
    }

    /// Where the events of some kind lie.
    pub fn places(&self, is_wanted: impl Fn(&Event) -> bool) -> Places {
        let wanted = self.events.iter().filter(|(event, _)| is_wanted(event));
        Places::new(wanted.map(|(_, span)| span.clone()).collect())
    }

    /// Where an escape or an entity could show as it is typed.
    fn verbatim(&self, source: &str) -> Places {
        let mut spans = self.destinations(source);
        for (event, span) in &self.events {
            match event {
                Event::Code(_) | Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) => {
                    spans.push(span.clone())
                }
                // The gap beside one of these belongs to its first byte, and must stay.
                Event::InlineHtml(_) | Event::FootnoteReference(_) => {
                    spans.push(span.start + 1..span.end)
                }
                _ => {}
            }
        }
        Places::new(spans)
    }

    /// Where links' destinations and footnotes' labels lie.
    pub fn destinations(&self, source: &str) -> Vec<Range<usize>> {
        let mut spans = self.destinations.clone();
        let mut links = Vec::new();
        let mut read_to = 0;
        for (event, span) in &self.events {
            match event {
                Event::Start(Tag::FootnoteDefinition(_)) => {
                    let label = source[span.clone()].find("]:").unwrap_or(0);
                    spans.push(span.start + 1..span.start + label);
                }
                Event::Start(Tag::Link { link_type, .. } | Tag::Image { link_type, .. }) => {
                    links.push(*link_type)
                }
                Event::End(TagEnd::Link | TagEnd::Image) => match links.pop() {
                    Some(LinkType::Inline) => spans.push(read_to..span.end),
                    Some(LinkType::Autolink | LinkType::Email) => {
                        spans.push(span.start + 1..span.end)
                    }
                    _ => {}
                },
                _ => {}
            }
            read_to = if matches!(event, Event::Start(_)) { span.start + 1 } else { span.end };
        }
        spans
    }
}

fn used_definitions(events: &Events, definitions: &RefDefs) -> impl Iterator<Item = Range<usize>> {
    events.iter().filter_map(|(event, _)| match event {
        Event::Start(Tag::Link { id, .. } | Tag::Image { id, .. }) if !id.is_empty() => {
            definitions.get(id).map(|definition| definition.span.clone())
        }
        _ => None,
    })
}
