//! Korean names for games, kinds, keys, values and functions.
//!
//! A word is looked up among the English names that fit its place, so one word may mean one thing
//! as a key and another as a value. Spaces and hyphens in a Korean name don't count.

use super::glossary::SHARED;

/// A game's own Korean words, each with the English one.
pub type Pairs<'a> = &'a [(&'a str, &'a str)];

/// The Korean names of `name`, the usual one first.
///
/// ```
/// use widgets::author::names::korean;
/// assert_eq!(korean("opponent", &[]).next(), Some("상대"));
/// ```
pub fn korean<'a>(name: &'a str, own: Pairs<'a>) -> impl Iterator<Item = &'a str> {
    let shared = SHARED.iter().filter(move |entry| entry.0 == name).flat_map(|entry| entry.1);
    own.iter().filter(move |pair| pair.1 == name).map(|pair| pair.0).chain(shared.copied())
}

/// `name` in the language of messages.
pub fn for_reader<'a>(name: &'a str, own: Pairs<'a>) -> &'a str {
    korean(name, own).next().filter(|_| messages::is_korean()).unwrap_or(name)
}

/// The one of `known` that `word` is, in either language. A game's `own` words come first.
///
/// ```
/// use widgets::author::names::english;
/// assert_eq!(english("문제 수", &["count", "level"], &[]), Some("count"));
/// assert_eq!(english("문제 수", &["level"], &[]), None);
/// ```
pub fn english<'a>(word: &str, known: &[&'a str], own: Pairs) -> Option<&'a str> {
    let find = |is_meant: &dyn Fn(&str) -> bool| known.iter().copied().find(|name| is_meant(name));
    let found = find(&|name| name == word)
        .or_else(|| find(&|name| own.iter().any(|pair| pair.1 == name && are_same(pair.0, word))));
    if found.is_some() || word.is_ascii() {
        return found;
    }
    find(&|name| are_same(name, word))
        .or_else(|| find(&|name| korean(name, &[]).any(|other| are_same(other, word))))
}

/// The Korean name of one of `known` that `word` is most likely a slip for.
pub(crate) fn nearest_korean<'a>(word: &str, known: &[&'a str], own: Pairs<'a>) -> Option<&'a str> {
    let (word, typed) = (String::from_iter(squeezed(word).take(40)), letters(word));
    let all = || {
        let names = known.iter().flat_map(|&name| korean(name, own).chain([name]));
        names.filter(|name| !name.is_ascii())
    };
    let distance = |name: &&str| strsim::generic_damerau_levenshtein(&typed, &letters(name));
    let slip = all().min_by_key(distance).filter(|name| distance(name) <= typed.len().div_ceil(6));
    // 상대방 for 상대, and 무더기 수 for 무더기.
    let holds = |name: &&str| {
        let name = String::from_iter(squeezed(name));
        name.chars().count() > 1 && word.starts_with(&name)
    };
    slip.or_else(|| all().filter(holds).max_by_key(|name| name.len()))
}

/// A list of words with each of the `own` Korean ones in English, since they may hold spaces.
pub(crate) fn with_english(list: &str, own: Pairs) -> String {
    let mut pairs: Vec<_> = own.iter().filter(|pair| !pair.0.is_empty()).collect();
    // 이중 위협 before 위협.
    pairs.sort_by_key(|pair| std::cmp::Reverse(pair.0.len()));
    let spaced = format!(" {} ", list.replace(',', " "));
    pairs
        .iter()
        .fold(spaced, |list, pair| list.replace(&format!(" {} ", pair.0), &format!(" {} ", pair.1)))
}

/// `known` between backticks, and `with_korean` each after its Korean name.
pub(crate) fn listed(known: &[&str], own: Pairs, with_korean: bool) -> String {
    let is_second_name =
        |name: &str| known.iter().any(|other| korean(other, own).any(|it| it == name));
    let shown = known.iter().filter(|name| !with_korean || !is_second_name(name));
    let shown = shown.map(|name| match korean(name, own).next().filter(|_| with_korean) {
        Some(korean) => format!("`{korean}`({name})"),
        None => format!("`{name}`"),
    });
    shown.collect::<Vec<_>>().join(", ")
}

/// What two spellings of a game's name share.
pub fn key(name: &str) -> String {
    squeezed(name).collect()
}

fn squeezed(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|c| !" -_·?".contains(*c)).map(|c| c.to_ascii_lowercase())
}

fn are_same(one: &str, other: &str) -> bool {
    squeezed(one).eq(squeezed(other))
}

/// The start of `word`, with each syllable as its two or three letters, numbered apart.
fn letters(word: &str) -> Vec<u32> {
    let mut letters = Vec::new();
    for character in squeezed(word).take(40) {
        if !('가'..='힣').contains(&character) {
            letters.push(character as u32 + 0x100);
            continue;
        }
        let index = character as u32 - '가' as u32;
        letters.extend([index / 588, 0x20 + index / 28 % 21]);
        letters.extend((!index.is_multiple_of(28)).then_some(0x40 + index % 28));
    }
    letters
}
