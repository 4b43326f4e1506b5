//! Double braces that are meant for another tool, such as Liquid's `{{ page.title }}`.

use messages::tr;
use widgets::author::{Oracle, Problem};
use widgets::syntax::is_nearly_a_game;

/// Whether `source`, which is no value of ours, is no slip for one either.
///
/// A slip has a game's name, or nearly, or else the numbers that a function would take.
pub fn is_foreign(source: &str, oracle: &Oracle) -> bool {
    let mut words = source.split_whitespace();
    let first = words.next().unwrap_or("");
    // A Korean name may have spaces in it.
    let name = if first.is_ascii() { first } else { source.trim() };
    let root = name.split(['.', '．']).next().unwrap_or("");
    let is_filtered = source.contains(['|', '"', '\'']);
    let has_numbers = words.any(|word| word.starts_with(char::is_numeric));
    // One Korean syllable is nearly many another.
    let may_be_ours = root.is_ascii() || source.contains(['.', '．']);
    !(may_be_ours && is_nearly_a_game(root, oracle)) && (is_filtered || !has_numbers)
}

pub fn warning() -> Problem {
    Problem::new(
        tr!("these braces name no game, so they are shown as typed"),
        tr!(r"write `{{{{nim.sum 3 4 5}}}}` for a value, or `\{{{{` for the braces themselves"),
    )
}
