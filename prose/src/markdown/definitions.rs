//! Lines such as `[참고]: 설명입니다`, which the parser would take for link definitions and hide.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::edit::{self, Edit};
use super::margin::line_end;
use super::parse::Parse;
use super::plan::{Definition, Plan};
use crate::hangul::has_hangul;
use messages::Problem;
use messages::tr;

/// Records `line`, the content of one, if it could be a definition.
pub fn note(text: &str, line: Range<usize>, plan: &mut Plan) {
    let Some(rest) = after_label(&text[line.clone()]) else { return };
    let target = rest.split_whitespace().next().unwrap_or("");
    // `[//]: # (remark)` is the usual way to hide a remark on purpose.
    if !matches!(target, "#" | "<>") {
        let is_address = target.trim_end_matches('.').contains(['/', '.', '#', '<']);
        plan.definitions.push(Definition { line, is_remark: has_hangul(target) && !is_address });
    }
}

/// Makes text of the Korean definitions that nothing uses, and warns of the others.
/// Says whether that took any edit.
pub fn show_unused(text: &str, parse: &Parse, plan: &mut Plan) -> bool {
    if plan.definitions.is_empty() {
        return false;
    }
    let shown = parse.places(|event| match event {
        Event::Start(tag) => matches!(tag, Tag::Link { .. }),
        event => !matches!(event, Event::End(_)),
    });
    let count = plan.edits.len();
    for Definition { line, is_remark } in std::mem::take(&mut plan.definitions) {
        if shown.contain(line.start) || !is_remark && parse.used_definitions.contains(&line.start) {
            continue;
        }
        if !has_hangul(&text[line.clone()]) {
            let fix = tr!(r"remove it, or write `\[` to show the line as text");
            plan.warnings.push(Problem::at(
                line,
                tr!("no link uses this definition, so it is not shown"),
                fix,
            ));
            continue;
        }
        plan.edits.push(Edit::escape(line.start));
        // A definition cannot follow a paragraph's line, which this one has now become.
        let next = (line.end + 1).min(text.len());
        if after_label(text[next..line_end(text, next)].trim_start()).is_some() {
            plan.edits.push(Edit { anchor: line.start, ..Edit::replace(next..next, "\n") });
        }
    }
    let has_changed = plan.edits.len() > count;
    edit::tidy(&mut plan.edits);
    has_changed
}

fn after_label(line: &str) -> Option<&str> {
    let (label, rest) = line.strip_prefix('[')?.split_once(']')?;
    rest.strip_prefix(':').filter(|_| !label.starts_with('^'))
}
