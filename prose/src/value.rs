//! Finds where a `{{game.function arguments}}` ends.

use std::ops::Range;

use messages::Problem;
use messages::tr;

const OPEN: [char; 2] = ['{', '｛'];
const CLOSE: [char; 2] = ['}', '｝'];

/// What a pair of opening braces starts, with its length in bytes.
pub enum Braces {
    Value(usize),
    Unclosed(usize),
}

/// Whether `text` starts with two opening braces.
pub fn opens(text: &str) -> bool {
    after_pair(text, OPEN).is_some()
}

/// Reads the value at the start of `text`; `None` where the braces are ordinary text.
pub fn read(text: &str) -> Option<Braces> {
    let inside =
        after_pair(text, OPEN)?.trim_start_matches(|c: char| c != '\n' && c.is_whitespace());
    let inside = inside.strip_prefix('\n').map_or(inside, without_margin);
    if !inside.starts_with(char::is_alphabetic) {
        return None;
    }
    if let Some(after) = after_pair(&inside[stop(inside)..], CLOSE) {
        return Some(Braces::Value(text.len() - after.len()));
    }
    // `{{a|b}|c}` is a game's value; only a dotted name is surely meant for us.
    let function = inside.trim_start_matches(char::is_alphanumeric).strip_prefix(['.', '．'])?;
    let after = function.trim_start_matches(char::is_alphanumeric);
    (after.len() < function.len()).then_some(Braces::Unclosed(text.len() - after.len()))
}

/// Whether the braces at the start of `text` open with a name such as `nim.sum`.
pub fn has_dotted_name(text: &str) -> bool {
    let inside = after_pair(text, OPEN).unwrap_or("").trim_start();
    let after_game = inside.trim_start_matches(char::is_alphabetic);
    let is_word = inside.len() - after_game.len() > 1;
    let function = after_game.strip_prefix(['.', '．']);
    is_word && function.is_some_and(|function| function.starts_with(char::is_alphabetic))
}

/// What stands between the braces of a whole value.
pub fn inside(value: &str) -> String {
    let mut lines = value.trim_start_matches(OPEN).trim_end_matches(CLOSE).split('\n');
    let first = lines.next().unwrap_or("").to_owned();
    lines.fold(first, |joined, line| joined + "\n" + without_margin(line))
}

/// A wrapped line without its indentation and quote marks.
pub fn without_margin(line: &str) -> &str {
    line.trim_start_matches([' ', '\t', '>'])
}

pub fn unclosed(span: Range<usize>) -> Problem {
    let fix = tr!(r"end it with `}}}}`, or write `\{{{{` to show the braces");
    Problem::at(span, tr!("this value is never closed"), fix)
}

fn after_pair(text: &str, braces: [char; 2]) -> Option<&str> {
    text.strip_prefix(braces)?.strip_prefix(braces)
}

/// Where a value must end: at a brace, at code, or with its paragraph.
/// Stopping at the next opening brace also keeps many unclosed values linear.
fn stop(inside: &str) -> usize {
    let stops = |&(at, character): &(usize, char)| match character {
        '\n' => {
            let next = without_margin(&inside[at + 1..]);
            next.starts_with('\n') || next.starts_with("~~~")
        }
        _ => character == '`' || OPEN.contains(&character) || CLOSE.contains(&character),
    };
    inside.char_indices().find(stops).map_or(inside.len(), |(at, _)| at)
}
