//! Finds what a reader types in Korean text, however far the typing has got.
//!
//! This runs in the reader's browser over a whole site at each key, so it
//! stays clear of Unicode tables, formatting and anything that can panic.

use std::ops::Range;

use crate::jamo::{self, Consonant, NONE, RIEUL, Syllable};

const EXACT: u8 = 0;
const INSIDE_OR_RESPACED: u8 = 1;
const HALF_TYPED: u8 = 2;
const WITHOUT_PARTICLE: u8 = 3;
const INITIALS: u8 = 4;
const ANY_ORDER: u8 = 5;

const AFTER_CONSONANT: &str =
    "이 을 은 과 과의 과는 으로 으로는 으로도 으로서 으로써 이란 이라 이라는 이며 이나 이랑 ";
const AFTER_VOWEL: &str = "가 를 는 와 와의 와는 란 라는 랑 다 ";
const AFTER_VOWEL_OR_RIEUL: &str = "로 로는 로도 로서 로써 ";
const AFTER_ANY: &str =
    "의 에 에는 에도 에서 에서는 에서도 에서의 에게 도 만 부터 까지 보다 처럼 마다 이다 입니다 ";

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
    /// typed; 3 without its particle; 4 by initial consonants; 5 words in any order.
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
        (!keys.is_empty()).then_some(Query { keys })
    }

    /// The closest match in `text`, and of those the earliest.
    pub fn find(&self, text: &str) -> Option<Match> {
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
    let starts = Starts::of(keys)?;
    // Nothing can be closer than this, so the first such match ends the search.
    let closest = if keys.first()?.initial == NONE { EXACT } else { INITIALS };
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
    let at_word_start = starts_word(text, start);
    let mut rank = if at_word_start { EXACT } else { INSIDE_OR_RESPACED };
    let mut stem = None;
    let mut at = start;
    for (index, key) in keys.iter().enumerate() {
        // One syllable is too little to go by, unless it is a whole word of the text too.
        let is_word = || at_word_start && ends_word(text, at, keys.first());
        if key.starts_particle && rank < HALF_TYPED && (index > 1 || is_word()) {
            stem = Some((at, WITHOUT_PARTICLE));
        }
        if index > 0 {
            let next = skip_spaces(text, at);
            if next > at && !at_word_start && !key.starts_word {
                return stem;
            }
            if (next > at) != key.starts_word {
                rank = rank.max(INSIDE_OR_RESPACED);
            }
            stem = stem.filter(|_| !key.starts_word);
            at = next;
        }
        let following = keys.get(index + 1);
        let may_cross = at_word_start && index > 1;
        let Some((end, step)) = match_key(*key, following, text, at, may_cross) else {
            // A stem counts only in the last typed word.
            return stem.filter(|_| !keys.iter().skip(index + 1).any(|key| key.starts_word));
        };
        (at, rank) = (end, rank.max(step));
    }
    Some((at, rank))
}

fn match_key(
    key: Key,
    following: Option<&Key>,
    text: &str,
    at: usize,
    may_cross: bool,
) -> Option<(usize, u8)> {
    let found = first(from(text, at))?;
    let end = at + found.len_utf8();
    if fold(found) == key.character {
        return Some((end, EXACT));
    }
    let found = Syllable::of(found)?;
    if key.initial != NONE {
        return (found.initial == key.initial).then_some((end, INITIALS));
    }
    let typed = Syllable::of(key.character)?;
    if typed.initial != found.initial || following.is_some_and(|next| next.initial == NONE) {
        return None;
    }
    let ([a, b], [x, y]) = (typed.finals, found.finals);
    let same_vowel = typed.vowel == found.vowel;
    let grows = if a == NONE {
        same_vowel || typed.vowel_grows_into(found)
    } else {
        same_vowel && a == x && b == NONE
    };
    if grows {
        return following.is_none().then_some((end, HALF_TYPED));
    }
    // The keyboard hangs the next syllable's first consonant under this one until its vowel comes.
    let (kept, moved) = if b == NONE { (NONE, a) } else { (a, b) };
    let next = if may_cross { skip_spaces(text, end) } else { end };
    let moves = same_vowel
        && x == kept
        && y == NONE
        && Syllable::of(first(from(text, next))?)?.initial == moved;
    moves.then_some((next + 3, HALF_TYPED))
}

struct Starts;
impl Starts {
    fn of(_: &[Key]) -> Option<Starts> {
        let _ = (jamo::first_syllable(0), jamo::PER_INITIAL);
        Some(Starts)
    }
    fn next(&self, bytes: &[u8], at: usize) -> Option<usize> {
        (at..bytes.len()).find(|&i| bytes[i] & 0xC0 != 0x80)
    }
}

fn is_particle(rest: &str, before: char) -> bool {
    let word = rest.split(is_space).next().unwrap_or("");
    let listed = |list: &str| list.split(' ').any(|particle| particle == word);
    let last = Syllable::of(before).map(|syllable| syllable.finals[0]);
    listed(AFTER_ANY)
        || last != Some(NONE) && listed(AFTER_CONSONANT)
        || matches!(last, None | Some(NONE)) && listed(AFTER_VOWEL)
        || matches!(last, None | Some(NONE | RIEUL)) && listed(AFTER_VOWEL_OR_RIEUL)
}

fn starts_word(text: &str, at: usize) -> bool {
    !text.get(..at).and_then(|before| before.chars().next_back()).is_some_and(is_letter)
}

fn ends_word(text: &str, at: usize, stem: Option<&Key>) -> bool {
    let rest = from(text, at);
    !first(rest).is_some_and(is_letter)
        || stem.is_some_and(|stem| is_particle(rest, stem.character))
}

fn is_letter(character: char) -> bool {
    character.is_ascii_alphanumeric() || Syllable::of(character).is_some()
}

fn skip_spaces(text: &str, at: usize) -> usize {
    text.len() - from(text, at).trim_start_matches(is_space).len()
}

fn is_space(character: char) -> bool {
    matches!(character, '\0'..=' ' | '\u{a0}' | '\u{3000}')
}

fn fold(character: char) -> char {
    character.to_ascii_lowercase()
}

fn from(text: &str, at: usize) -> &str {
    text.get(at..).unwrap_or("")
}

fn first(text: &str) -> Option<char> {
    text.chars().next()
}
