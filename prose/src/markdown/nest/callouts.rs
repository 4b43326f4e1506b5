//! Opens and closes callouts. The rest of the opening line is the title.

use std::ops::Range;

use pulldown_cmark::Event;

use super::output::{CALLOUT, Element, Output, TITLE};
use crate::html::elements::Layout;
use crate::markdown::islands::Callout;

pub fn open_quoted(callout: &Callout, span: Range<usize>, output: &mut Output) {
    match output.replace_quote(callout.opening(), callout.closing()) {
        true => open_title(callout, span, output),
        false => output.as_typed(span),
    }
}

pub fn open_fenced(callout: &Callout, span: Range<usize>, output: &mut Output) {
    if !output.takes_blocks() || !output.has_room() {
        return output.as_typed(span);
    }
    let element = Element {
        name: CALLOUT.into(),
        layout: Layout::Wrapper,
        closing: callout.closing(),
        span: span.clone(),
        default_words: None,
    };
    output.open(callout.opening(), element);
    open_title(callout, span, output);
}

pub fn close_fenced(span: Range<usize>, output: &mut Output) {
    if !output.close(CALLOUT, span.clone()) {
        output.as_typed(span);
    }
}

fn open_title(callout: &Callout, span: Range<usize>, output: &mut Output) {
    let (opening, closing) = callout.title_tags();
    let title = Element {
        name: TITLE.into(),
        layout: Layout::Line,
        closing: Event::Html(closing.into()),
        span,
        default_words: Some(callout.label.clone()),
    };
    output.open(Event::Html(opening.into()), title);
}
