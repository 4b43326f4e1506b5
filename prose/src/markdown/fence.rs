//! Gathers the events of a fenced code block into one item.

use std::ops::Range;

use pulldown_cmark::Event;

use super::margin::line_end;
use crate::writer::Writer;
use crate::{Item, Spanned};
use messages::Problem;
use messages::tr;

/// Writes the block that has just started at `span`, taking `events` up to its end.
pub fn write<'e>(
    writer: &mut Writer,
    info: &str,
    span: Range<usize>,
    events: &mut impl Iterator<Item = (Event<'e>, Range<usize>)>,
) {
    let source = writer.source;
    let opening = span.start..line_end(source, span.start);
    let written = source[opening.clone()].trim_start_matches(['`', '~']).trim_start();
    let start = opening.end - written.len();
    let info = Spanned { value: info.into(), span: start..start + written.trim_end().len() };

    let mut lines = Vec::new();
    let mut indent = String::new();
    let mut read_to = opening.end;
    while let Some((Event::Text(code), place)) = events.next() {
        if place.is_empty() {
            // What is left of a tab that the margin took a part of.
            indent.push_str(&code);
            continue;
        }
        let mut at = place.start;
        for line in source[place.clone()].split_terminator('\n') {
            lines.push(Spanned {
                value: std::mem::take(&mut indent) + line,
                span: at..at + line.len(),
            });
            at += line.len() + 1;
        }
        read_to = place.end;
    }
    if !source.get(read_to..span.end).is_some_and(|rest| rest.contains(['`', '~'])) {
        writer.unclosed_fence(opening, &lines);
    }
    let is_include = |line: &&Spanned<String>| {
        ["{{#include ", "{{#rustdoc_include "].iter().any(|tag| line.value.starts_with(tag))
    };
    if let Some(line) = lines.iter().find(is_include) {
        let message = tr!("this tag is for another site generator, so it is shown as typed");
        writer.warn(Problem::at(
            line.span.clone(),
            message,
            tr!("paste the file's text in its place"),
        ));
    }
    writer.item(Item::Fence { info, lines }, span);
}

/// A warning, if the fence at `span` holds a diagram that other tools draw.
pub fn diagram(info: &str, span: &Range<usize>) -> Option<Problem> {
    let name = ["mermaid", "plantuml", "tikz"].into_iter().find(|name| info.trim() == *name)?;
    let message = tr!("a `{name}` diagram is not drawn, so it is shown as code", name);
    let fix = tr!("save it as a picture and add that, or name the fence `text` to show its code");
    Some(Problem::at(span.start..span.start + 3, message, fix))
}
