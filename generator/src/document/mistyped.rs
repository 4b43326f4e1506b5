//! Blocks whose fences were mistyped. A Korean keyboard may give ₩ for the backtick's key.

use super::{classwork, quiz};
use messages::tr;
use prose::Spanned;
use widgets::author::{Oracle, Problem};
use widgets::syntax::{self, Fence};

const MARKS: [char; 8] = ['`', '₩', '￦', '\'', '‘', '’', '´', '｀'];

/// The error for a line of text that was meant to open a block.
pub fn fence(line: &str, oracle: &Oracle) -> Option<Problem> {
    let rest = line.trim_start_matches(MARKS);
    let (marks, info) = (&line[..line.len() - rest.len()], rest.trim_end_matches(MARKS));
    let is_closed = info.len() < rest.len();
    // Two marks on either side are quotes, or code within a line.
    let least = if is_closed { 3 } else { 2 };
    if marks.chars().count() < least || info.contains(MARKS) || !is_block(info, oracle) {
        return None;
    }
    Some(match marks {
        "```" => Problem::new(
            tr!("a block needs a line of its own to open it, and another to close it"),
            tr!("put the closing backticks on the next line"),
        ),
        _ => Problem::new(
            tr!("`{marks}` opens no block", marks),
            tr!("open and close a block with three backticks (```), typed with the key left of 1 \
                 in English mode"),
        ),
    })
}

/// The error for indented `code` whose first line opens a block.
pub fn indented(code: &str, oracle: &Oracle) -> Option<Problem> {
    let info = code.lines().next()?.trim().strip_prefix("```")?;
    is_block(info, oracle).then(|| {
        Problem::new(
            tr!("this block is indented, so it would be shown as code"),
            tr!("remove the spaces before its lines; to show it as code, put it in a longer fence"),
        )
    })
}

/// Whether a fence with this info string is meant as a block.
pub fn is_block(info: &str, oracle: &Oracle) -> bool {
    // Above a line that is no setting, only a game's name makes a block.
    classwork::kind(info).is_some() || !matches!(syntax::fence(info, &["?"], oracle), Fence::Code)
}

/// The error for a fence of `lines` that would be shown as code, and was meant as a block.
pub fn code(info: &str, lines: &[Spanned<String>], oracle: &Oracle) -> Option<Problem> {
    let first = lines.first()?.value.trim();
    let rest = Vec::from_iter(lines[1..].iter().map(|line| line.value.as_str()));
    let write = |name: &str| tr!("write it like `{example}`", example = format!("```{name}"));
    if info.is_empty()
        && !first.is_ascii()
        && matches!(syntax::fence(first, &rest, oracle), Fence::Block { .. })
    {
        let message = tr!("a block's name belongs on the line of its backticks");
        return Some(Problem::new(message, write(first)));
    }
    (!info.is_ascii()
        && !["코드", "텍스트"].contains(&info)
        && quiz::has_question_and_answer(lines))
    .then(|| {
        Problem::new(
            tr!("this has a quiz's keys, and would show its answer as code"),
            write("퀴즈"),
        )
    })
}
