//! Decides what each allowed tag becomes where it stands.

use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::output::{Element, Output};
use crate::Spanned;
use crate::html::HtmlTag;
use crate::html::elements::{self, Layout};
use crate::markdown::islands::Island;
use messages::Problem;
use messages::tr;

/// Where the last end tag of each element lies.
pub struct EndTags<'i>(HashMap<&'i str, usize>);

impl<'i> EndTags<'i> {
    pub fn of(islands: &'i [Spanned<Island>]) -> Self {
        let ends = islands.iter().filter_map(|island| match &island.value {
            Island::Tag(name, tag) if tag.is_end => Some((name.as_str(), island.span.start)),
            _ => None,
        });
        EndTags(ends.collect())
    }

    fn has_any_after(&self, name: &str, at: usize) -> bool {
        self.0.get(name).is_some_and(|&end| end > at)
    }
}

/// Places `tag`, which the author wrote as an element `name`.
pub fn place(name: &str, tag: &HtmlTag, span: Range<usize>, ends: &EndTags, output: &mut Output) {
    // Browsers read `</br>` as a break.
    let is_placed = if tag.is_end && name != "br" {
        // In `<b><i>…</b></i>` the inner pair holds.
        let crosses = output.top_element().is_some_and(|top| {
            !elements::is_block(name)
                && top.layout == Layout::Inline
                && top.name != name
                && ends.has_any_after(&top.name, span.start)
        });
        !crosses && output.close(name, span.clone()) || is_spare(name, &span, output.source)
    } else {
        let start = HtmlTag { is_end: false, closes_itself: false, ..tag.clone() };
        let is_closed = tag.closes_itself || ends.has_any_after(name, span.start);
        let is_placed = output.has_room() && open(name, start, is_closed, span.clone(), output);
        if is_placed && tag.closes_itself {
            output.close(name, span.clone());
        }
        is_placed
    };
    if !is_placed {
        let message = match tag.is_end {
            true => tr!("this end tag has no start here, so it is shown as typed"),
            false => {
                tr!("`<{name}>` is never closed or can't stand here, so it is shown as typed", name)
            }
        };
        let fix = tr!("pair the tags, or put this one between backticks if it is meant as text");
        output.warnings.push(Problem::at(span.clone(), message, fix));
        output.as_typed(span);
    }
}

/// Whether an end tag with no start can go unseen, as it would in a browser.
fn is_spare(name: &str, span: &Range<usize>, source: &str) -> bool {
    let is_void = matches!(elements::layout(name), Some(Layout::Void | Layout::VoidBlock));
    is_void || elements::is_block(name) && opens_line(source, span.start)
}

/// Whether nothing but a margin or other tags stand before `at` on its line.
fn opens_line(source: &str, at: usize) -> bool {
    let before = source[..at].trim_end_matches([' ', '\t']);
    before.is_empty() || before.ends_with(['\n', '>'])
}

fn open(
    name: &str,
    mut tag: HtmlTag,
    is_closed: bool,
    span: Range<usize>,
    output: &mut Output,
) -> bool {
    let Some(mut layout) = elements::layout(name) else { return false };
    let parents = elements::parents(name);
    let is_block = elements::is_block(name);
    let fits = if !parents.is_empty() {
        output.return_to(parents)
    } else if is_block {
        // `<div>` in the middle of a sentence, with no end, is being talked about.
        let is_meant =
            is_closed || layout == Layout::VoidBlock || opens_line(output.source, span.start);
        let is_in_table = output.top_element().is_some_and(|top| {
            top.layout == Layout::Frame && !matches!(top.name.as_str(), "ol" | "ul")
        });
        is_meant && !is_in_table
    } else {
        name != "a" || !output.is_in_link()
    };
    if !fits {
        return false;
    }
    if is_block && !output.takes_blocks() {
        // `## <center>제목</center>` keeps its look, as a span.
        if !matches!(tag.name.as_str(), "div" | "p") {
            return false;
        }
        layout = Layout::Inline;
        tag.name = "span".into();
        tag.add_class("as-block");
    }
    match layout {
        // A picture's other sources are left out.
        Layout::Void if name == "source" && output.is_in("picture") => {}
        Layout::Void => output.words(Event::InlineHtml(tag.to_html().into()), span),
        Layout::VoidBlock => output.block(Event::Html(tag.to_html().into()), span),
        _ => {
            let (opening, closing) = events(&tag, layout);
            let default_words = (name == "summary").then(|| "자세히".into());
            output
                .open(opening, Element { name: name.into(), layout, closing, span, default_words });
        }
    }
    true
}

/// The events that open and close an element. A heading is one like any other.
fn events(tag: &HtmlTag, layout: Layout) -> (Event<'static>, Event<'static>) {
    let digit = tag.name.strip_prefix('h').and_then(|digit| digit.parse::<usize>().ok());
    if let Some(level) = digit.and_then(|digit| HeadingLevel::try_from(digit).ok()) {
        let id = tag.get("id").map(|id| id.to_string().into());
        let classes = tag.get("class").map(|classes| classes.to_string().into());
        let heading =
            Tag::Heading { level, id, classes: classes.into_iter().collect(), attrs: Vec::new() };
        return (Event::Start(heading), Event::End(TagEnd::Heading(level)));
    }
    let (opening, closing) = (tag.to_html().into(), format!("</{}>", tag.name).into());
    match layout {
        Layout::Inline => (Event::InlineHtml(opening), Event::InlineHtml(closing)),
        _ => (Event::Html(opening), Event::Html(closing)),
    }
}
