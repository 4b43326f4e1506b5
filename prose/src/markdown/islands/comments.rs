//! Keeps comments, and elements that their author hid, from the parser and so from every page.

use std::ops::Range;

use super::layout::Layout;
use super::{Island, Islands};
use crate::comment::{self, Comment};
use crate::markdown::edit::{Edit, Scope};
use messages::Problem;
use messages::tr;

/// Hides the comment that starts at `at`, and returns its end.
pub fn take(
    text: &str,
    at: usize,
    comment: Comment,
    layout: &Layout,
    islands: &mut Islands,
) -> Option<usize> {
    let end = match comment {
        Comment::To(end) => end,
        Comment::Unclosed(closing) if layout.starts_content(at) && closing != "%%" => {
            let message = tr!("this comment is never closed, so it hides all that follows");
            islands.warnings.push(Problem { message, ..comment::unclosed(at, closing) });
            text.len()
        }
        Comment::Unclosed(closing) => {
            islands.errors.push(comment::unclosed(at, closing));
            return None;
        }
        Comment::Refused(error) => {
            islands.errors.push(error);
            return None;
        }
    };
    hide(text, at..end, layout, islands);
    Some(end)
}

pub fn hide(text: &str, span: Range<usize>, layout: &Layout, islands: &mut Islands) {
    let line = layout.line(span.start);
    if line.content == span.start && !line.has_marker && layout.ends_line(text, span.end) {
        // Whole lines go without a trace, so that a list or a table around them holds.
        let lines = line.start..text.len().min(layout.line(span.end).end + 1);
        islands.edits.push(Edit { scope: Scope::Always, ..Edit::replace(lines, "") });
    } else if layout.html.contain(span.start) {
        islands.edits.push(Edit { scope: Scope::Always, ..Edit::replace(span, "") });
    } else {
        islands.add(Island::Comment, span);
    }
}
