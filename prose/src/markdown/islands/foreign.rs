//! Markup that we can only show as typed: other site generators', and a formula with no end.

use messages::Problem;
use messages::{later, translate};

/// How far the end of a tag is looked for, in bytes.
const LOOK_AHEAD: usize = 300;

/// A warning, if such markup starts at `at`.
pub fn warning(text: &str, at: usize, opens_line: bool) -> Option<Problem> {
    let line = text[at..text.floor_char_boundary(at + LOOK_AHEAD)].lines().next()?;
    let is_word = |rest: &str| rest.starts_with(|first: char| first.is_ascii_lowercase());
    let (length, message, fix) = if let Some(tex) = line.strip_prefix('$') {
        let tex = tex.split(|c: char| !c.is_ascii() || c == '`').next()?.trim_start_matches('$');
        let has_command = tex.split('$').next()?.split('\\').skip(1).any(is_word);
        let fix = later!(r"end it with the same marks, or write `\$` for a dollar sign");
        let marks = line.len() - line.trim_start_matches('$').len();
        (
            has_command.then_some(marks)?,
            later!("this formula has no end, so it is shown as typed"),
            fix,
        )
    } else if ["!!! ", "??? "].iter().filter_map(|mark| line.strip_prefix(mark)).any(is_word) {
        let fix = later!("write `> [!tip]` for a box, or `> [!tip]-` for a fold");
        (
            opens_line.then_some(3)?,
            later!("this box is for another site generator, so it is shown as typed"),
            fix,
        )
    } else {
        let fix =
            later!("write what it stands for, or put it between backticks to show it as code");
        (
            template_tag(line)?,
            later!("this tag is for another site generator, so it is shown as typed"),
            fix,
        )
    };
    Some(Problem::at(at..at + length, translate(message), translate(fix)))
}

/// The length of the tag of Liquid, Hugo, mdBook or kramdown that `line` starts with.
fn template_tag(line: &str) -> Option<usize> {
    const KINDS: [(&str, &str); 7] = [
        ("{%", "%}"),
        ("{{<", ">}}"),
        ("{{%", "%}}"),
        ("{{#", "}}"),
        ("{: ", "}"),
        ("{:.", "}"),
        ("{:t", "}"),
    ];
    let (_, closing) = KINDS.into_iter().find(|(opening, _)| line.starts_with(opening))?;
    Some(line.find(closing)? + closing.len())
}
