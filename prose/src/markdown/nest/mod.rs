//! Puts each island back among the events, so that tags and Markdown nest properly.
//!
//! To the parser every tag lies inside a paragraph. Here a paragraph opens only once there are
//! words for it, and closes at a tag such as `<div>`, which so comes to stand between paragraphs.

mod callouts;
mod output;
mod raw;
mod tags;

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Tag, TagEnd};

use super::islands::{Island, Wiki};
use super::parse::Events;
use crate::Spanned;
use messages::Problem;
use output::Output;

/// The events with `islands` in place of their stand-ins. Any other HTML is text, unless `raw_html`.
pub fn restore<'e>(
    source: &'e str,
    events: Events<'e>,
    islands: &[Spanned<Island>],
    raw_html: bool,
    warnings: &mut Vec<Problem>,
    errors: &mut Vec<Problem>,
) -> Events<'e> {
    let is_html = |(event, _): &(Event, _)| matches!(event, Event::Html(_) | Event::InlineHtml(_));
    if !events.iter().any(is_html) {
        return events;
    }
    let island_at = |span: &Range<usize>| {
        let index = islands.binary_search_by_key(&span.start, |island| island.span.start).ok()?;
        Some(&islands[index].value)
    };
    let mut output = Output::new(source, warnings, errors);
    let ends = tags::EndTags::of(islands);
    let mut events = events.into_iter().peekable();
    while let Some((event, span)) = events.next() {
        match event {
            Event::InlineHtml(html) => match island_at(&span) {
                Some(island) => place(island, span, &ends, &mut output),
                None if html.starts_with("<!--") => {}
                None if raw_html => output.words(Event::InlineHtml(html), span),
                None => output.words(Event::Text(html), span),
            },
            Event::Start(Tag::HtmlBlock) => {
                let lines = events.by_ref().map_while(|(event, _)| match event {
                    Event::Html(line) | Event::Text(line) => Some(line.into_string()),
                    _ => None,
                });
                raw::block(&lines.collect::<String>(), span, raw_html, &mut output);
            }
            event => output.markdown(event, span),
        }
    }
    output.finish()
}

fn place(island: &Island, span: Range<usize>, ends: &tags::EndTags, output: &mut Output) {
    match island {
        Island::Comment | Island::Leftover => {}
        // A picture's description is plain text.
        _ if output.is_in_picture() => output.as_typed(span),
        Island::Typed => output.as_typed(span),
        Island::Formula { tex, is_display: true } => {
            output.words(Event::DisplayMath(tex.clone().into()), span);
        }
        Island::Formula { tex, .. } => output.words(Event::InlineMath(tex.clone().into()), span),
        Island::Tag(name, tag) => tags::place(name, tag, span, ends, output),
        Island::Preformatted(code) if output.takes_blocks() => {
            output.markdown(Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)), span.clone());
            output.markdown(Event::Text(code.clone().into()), span.clone());
            output.markdown(Event::End(TagEnd::CodeBlock), span);
        }
        Island::Preformatted(code) => {
            output.words(Event::Code(code.trim().to_string().into()), span)
        }
        Island::Video(video, title) => raw::video(video, title, span, output),
        Island::Wiki(wiki) => wiki_link(wiki, span, output),
        Island::HeadingId(id) => output.name_heading(id, span),
        Island::QuotedCallout(callout) => callouts::open_quoted(callout, span, output),
        Island::CalloutStart(callout) => callouts::open_fenced(callout, span, output),
        Island::CalloutEnd => callouts::close_fenced(span, output),
    }
}

fn wiki_link(wiki: &Wiki, span: Range<usize>, output: &mut Output) {
    let shown = wiki.label.clone().unwrap_or_else(|| match wiki.is_picture {
        true => wiki.target.clone(),
        false => wiki.target.trim_start_matches('#').replace('#', " > "),
    });
    if !wiki.is_picture && output.is_in_link() {
        return output.words(Event::Text(shown.into()), span);
    }
    let link_type = LinkType::WikiLink { has_pothole: wiki.label.is_some() };
    let dest_url = wiki.target.clone().into();
    let tag = match wiki.is_picture {
        true => Tag::Image { link_type, dest_url, title: "".into(), id: "".into() },
        false => Tag::Link { link_type, dest_url, title: "".into(), id: "".into() },
    };
    output.enclose(tag, shown, span);
}
