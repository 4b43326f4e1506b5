//! Finds what a reader types in Korean text, however far the typing has got.
//!
//! This runs in the reader's browser over a whole site at each key, so it
//! stays clear of Unicode tables and formatting.

mod particles;
mod starts;
mod text;

use crate::jamo::{self, Consonant, NONE, Syllable};
use particles::{is_particle, is_unmistakable};
use starts::Starts;
use std::ops::Range;
use text::{first, fold, from, is_letter, is_space, skip};

const EXACT: u8 = 0;
const INSIDE_OR_RESPACED: u8 = 1;
const HALF_TYPED: u8 = 2;
const WITHOUT_PARTICLE: u8 = 3;
const INITIALS: u8 = 4;
const ANY_ORDER: u8 = 5;
const RESPELLED: u8 = 6;

/// The fewest characters in which ㅐ and ㅔ may be confused. Shorter words differ by them: 새로, 세로.
const LEAST_RESPELLED: usize = 3;

/// What a reader has typed into the search box.
///
/// ```
/// use korean::search::Query;
///
/// let text = "미제르 규칙에서는 님 합만으로 모자랍니다.";
/// let found = |typed| Query::new(typed)?.find(text).map(|found| &text[found.range]);
/// assert_eq!(found("님합"), Some("님 합"));
/// assert_eq!(found("ㅁㅈㄹ"), Some("미제르"));
/// assert_eq!(found("규칙을"), Some("규칙"));
/// assert_eq!(found("바둑"), None);
/// ```
pub struct Query {
    keys: Vec<Key>,
    /// The same with one vowel changed for another that sounds alike.
    respellings: Vec<Vec<Key>>,
}

/// Where a [`Query`] was found, and how closely.
///
/// ```
/// use korean::search::{Match, Query};
///
/// let query = Query::new("nim").unwrap();
/// assert_eq!(query.find("On Nim"), Some(Match { range: 3..6, rank: 0 }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// The bytes of the text that matched; of several scattered words, the first typed.
    pub range: Range<usize>,
    /// 0 as typed, from a word's start; 1 inside a word or spaced otherwise; 2 half
    /// typed; 3 without an ending that may be a particle; 4 by initial consonants; 5 words in
    /// any order; 6 with ㅐ for ㅔ or the other way round. A word typed with what is plainly a particle ranks as the word alone does.
    pub rank: u8,
}

/// One typed character, which stands for one character of the text.
#[derive(Clone, Copy)]
struct Key {
    character: char,
    /// The consonant, where it was typed without a vowel.
    initial: Consonant,
    starts_word: bool,
    /// The rest of the typed word could be a particle.
    starts_particle: bool,
}

impl Query {
    /// Reads what was typed; `None` where that is blank.
    pub fn new(typed: &str) -> Option<Query> {
        let mut keys = Vec::new();
        let mut before = ' ';
        let mut rest = typed;
        while let Some(character) = first(rest) {
            if !is_space(character) {
                let starts_word = is_space(before);
                let starts_particle = !starts_word && is_particle(rest, before);
                let [initial, second] = jamo::lone_consonants(character).unwrap_or([NONE; 2]);
                let key = Key { character: fold(character), initial, starts_word, starts_particle };
                keys.push(key);
                if second != NONE {
                    keys.push(Key { initial: second, starts_word: false, ..key });
                }
            }
            before = character;
            rest = from(rest, character.len_utf8());
        }
        let mut respellings = Vec::new();
        for (index, key) in keys.iter().enumerate().filter(|_| keys.len() >= LEAST_RESPELLED) {
            if let Some(character) = jamo::sounding_alike(key.character) {
                let mut other = keys.clone();
                other[index].character = character;
                respellings.push(other);
            }
        }
        (!keys.is_empty()).then_some(Query { keys, respellings })
    }

    /// The closest match in `text`, and of those the earliest.
    pub fn find(&self, text: &str) -> Option<Match> {
        let respelled = || self.respellings.iter().find_map(|keys| best(keys, text));
        self.find_as_typed(text).or_else(|| Some(Match { rank: RESPELLED, ..respelled()? }))
    }

    fn find_as_typed(&self, text: &str) -> Option<Match> {
        let whole = best(&self.keys, text);
        if whole.is_some() {
            return whole;
        }
        let mut found = None;
        for word in self.keys.chunk_by(|_, next| !next.starts_word) {
            if word.len() == self.keys.len() {
                return None;
            }
            let range = best(word, text)?.range;
            found = found.or(Some(Match { range, rank: ANY_ORDER }));
        }
        found
    }
}

fn best(keys: &[Key], text: &str) -> Option<Match> {
    let first = keys.first()?;
    let starts = Starts::of(first, may_be_unfinished(keys.get(1)));
    // Nothing can be closer than this, so the first such match ends the search.
    let closest = if first.initial == NONE { EXACT } else { INITIALS };
    let (mut best, mut best_rank) = (None, u8::MAX);
    let mut at = 0;
    while let Some(start) = starts.next(text.as_bytes(), at) {
        if let Some((end, rank)) = match_at(keys, text, start)
            && rank < best_rank
        {
            (best, best_rank) = (Some(Match { range: start..end, rank }), rank);
            if rank <= closest {
                break;
            }
        }
        at = start + 1;
    }
    best
}

/// The end and rank of a match that begins at `start`.
fn match_at(keys: &[Key], text: &str, start: usize) -> Option<(usize, u8)> {
    let starts_word = !text.get(..start).unwrap_or("").chars().next_back().is_some_and(is_letter);
    let mut rank = if starts_word { EXACT } else { INSIDE_OR_RESPACED };
    let mut stem: Option<(usize, u8)> = None;
    let mut at = start;
    for (index, key) in keys.iter().enumerate() {
        if key.starts_particle
            && rank < HALF_TYPED
            && let Some(closeness) = match_stem(keys, index, from(text, at), starts_word)
            && stem.is_none_or(|(_, shorter)| rank.max(closeness) <= shorter)
        {
            stem = Some((at, rank.max(closeness)));
        }
        let next = if index == 0 { at } else { skip(text, at, is_space) };
        if next > at && !starts_word {
            return stem;
        }
        if index > 0 && (next > at) != key.starts_word {
            rank = rank.max(INSIDE_OR_RESPACED);
        }
        // In a short query, a consonant that moved to the next word would find too much.
        let may_cross = starts_word && index > 1;
        let Some((end, closeness)) = match_key(key, keys.get(index + 1), text, next, may_cross)
        else {
            return stem;
        };
        (at, rank) = (end, rank.max(closeness));
    }
    stem.filter(|&(_, closer)| closer < rank).or(Some((at, rank)))
}

/// How closely the first `length` keys match alone, with `after` following them in the text.
fn match_stem(keys: &[Key], length: usize, after: &str, starts_word: bool) -> Option<u8> {
    let (stem, ending) = keys.split_at_checked(length)?;
    let ends_word =
        !first(after).is_some_and(is_letter) || is_particle(after, stem.last()?.character);
    let is_word = starts_word && ends_word;
    // One syllable is too little to go by, unless it is a whole word of the text too.
    if ending.iter().any(|key| key.starts_word) || length == 1 && !is_word {
        return None;
    }
    let is_sure = is_unmistakable(ending.first()?.character) || length > 1 && is_word;
    Some(if is_sure { EXACT } else { WITHOUT_PARTICLE })
}

/// Until a vowel follows, the keyboard may still change the syllable before `next`.
fn may_be_unfinished(next: Option<&Key>) -> bool {
    next.is_none_or(|next| next.initial != NONE)
}

/// The end and rank of what `key` stands for at `at`.
fn match_key(
    key: &Key,
    next: Option<&Key>,
    text: &str,
    at: usize,
    may_cross: bool,
) -> Option<(usize, u8)> {
    let found = first(from(text, at))?;
    let end = at + found.len_utf8();
    if key.initial == NONE && fold(found) == key.character {
        return Some((end, EXACT));
    }
    if key.initial != NONE {
        let initial = Syllable::of(found).map(|found| found.initial);
        return (initial == Some(key.initial) || found == key.character).then_some((end, INITIALS));
    }
    let (typed, found) = (Syllable::of(key.character)?, Syllable::of(found)?);
    if next.is_none() && typed.grows_into(found) {
        return Some((end, HALF_TYPED));
    }
    let moved = typed.final_beyond(found).filter(|_| may_be_unfinished(next))?;
    let at = if may_cross { skip(text, end, is_space) } else { end };
    let following = first(from(text, at))?;
    (Syllable::of(following)?.initial == moved).then_some((at + following.len_utf8(), HALF_TYPED))
}
