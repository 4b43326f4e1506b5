//! The words of a plain block, in which only values and addresses are special.

use std::ops::Range;

use pulldown_cmark::Event;

use crate::address;
use crate::value::{self, Braces};
use crate::writer::Writer;

pub fn write(writer: &mut Writer, span: Range<usize>) {
    let text = &writer.source[..span.end];
    // 0xEF leads the full-width brace.
    let is_mark =
        |byte: &u8| matches!(byte, b'\n' | b'\\' | b'{' | 0xEF | b'h' | b'H' | b'w' | b'W');
    let mut copied = span.end - text[span.start..].trim_start().len();
    let mut next = copied;
    while let Some(skipped) = text.as_bytes()[next..].iter().position(is_mark) {
        let at = next + skipped;
        let rest = &text[at..];
        next = at + 1;
        if rest.starts_with('\n') {
            let end = copied + text[copied..at].trim_end().len();
            writer.copy(copied..end);
            next = span.end - rest.trim_start().len();
            writer.markup(Event::SoftBreak, end..next);
            copied = next;
        } else if rest.strip_prefix('\\').is_some_and(value::opens) {
            writer.copy(copied..at);
            copied = at + 1;
            next = copied + 1;
        } else if let Some(braces) = value::read(rest) {
            match braces {
                Braces::Value(length) => {
                    writer.copy(copied..at);
                    writer.value(at..at + length);
                    (copied, next) = (at + length, at + length);
                }
                Braces::Unclosed(length) => writer.error(value::unclosed(at..at + length)),
            }
        } else if let Some(length) = address::length(text, at) {
            writer.copy(copied..at);
            writer.link(&rest[..length], at..at + length);
            (copied, next) = (at + length, at + length);
        }
    }
    writer.copy(copied..span.end);
}
