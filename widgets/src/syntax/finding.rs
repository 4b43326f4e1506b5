//! Finding a game, or one of its kinds, by a name in either language.

use super::known;
use crate::author::{BlockKind, Oracle, Problem, names, slips};
use crate::entry::Entry;
use crate::games::{ENTRIES, rules};

/// Every game but the defined ones, which go by their authors' names.
pub fn native() -> impl Iterator<Item = &'static Entry> + Clone {
    ENTRIES.iter().filter(|entry| entry.name != rules::NAME)
}

fn games() -> Vec<&'static str> {
    native().map(|entry| entry.name).collect()
}

/// Every game's Korean names, each with the English one.
fn korean_games() -> Vec<(&'static str, &'static str)> {
    let mut pairs = Vec::new();
    for entry in ENTRIES {
        pairs.extend(entry.vocabulary.korean.iter().filter(|pair| pair.1 == entry.name));
    }
    pairs
}

/// The game of this name.
pub fn game(name: &str) -> Option<&'static Entry> {
    let name = if name.is_ascii() { name } else { name.strip_suffix("게임").unwrap_or(name) };
    Entry::named(ENTRIES, names::english(name, &games(), &korean_games())?)
}

/// The game and the kind in a Korean name that has no space between them, such as `님놀이`.
pub fn parted(name: &str) -> Option<[&str; 2]> {
    const LONGEST_GAME: usize = 16;
    let cuts = name.char_indices().skip(1).take(LONGEST_GAME).filter(|_| !name.is_ascii());
    let mut parts = cuts.map(|(at, _)| [&name[..at], &name[at..]]);
    parts.find(|[first, second]| game(first).is_some_and(|entry| kind(entry, second).is_some()))
}

/// One of the game's English names, in Korean where the author has `typed` Korean.
pub fn as_typed<'a>(entry: &Entry, name: &'a str, typed: &str) -> &'a str {
    names::korean(name, entry.vocabulary.korean)
        .next()
        .filter(|_| !typed.is_ascii())
        .unwrap_or(name)
}

/// The game that `name` is, or is most likely a slip for.
pub fn nearest_game(name: &str) -> Option<&'static Entry> {
    game(name).or_else(|| game(slips::nearest_in_either_language(name, &games(), &korean_games())?))
}

/// Whether `name` is a game's in either language, ours or a defined one, or a slip for one.
pub fn is_nearly_a_game(name: &str, oracle: &Oracle) -> bool {
    nearest_game(name).is_some()
        || known::is_known(name, oracle)
        || !name.is_ascii() && known::misspelt(name, oracle).is_some()
}

pub fn unknown_game(name: &str) -> Problem {
    slips::unknown(messages::later!("game"), name, &games(), &korean_games())
}

pub fn kinds(entry: &Entry) -> Vec<&'static str> {
    entry.vocabulary.blocks.iter().map(|kind| kind.name).collect()
}

/// The game's kind of block of this name.
pub fn kind(entry: &Entry, name: &str) -> Option<&'static BlockKind> {
    let name = names::english(name, &kinds(entry), entry.vocabulary.korean)?;
    entry.vocabulary.blocks.iter().find(|kind| kind.name == name)
}
