//! Finds what a reader types in Korean text, however far the typing has got.
//!
//! This runs in the reader's browser over a whole site at each key, so it
//! stays clear of Unicode tables and formatting.

use std::ops::Range;

use crate::jamo::{self, Consonant, NONE, RIEUL, Syllable};

const EXACT: u8 = 0;
const INSIDE_OR_RESPACED: u8 = 1;
const HALF_TYPED: u8 = 2;
const WITHOUT_PARTICLE: u8 = 3;
const INITIALS: u8 = 4;
const ANY_ORDER: u8 = 5;

// Particles by the sound that they follow, which keeps 사과 from being 사 with a particle.
const AFTER_CONSONANT: &str = "이 을 은 과 과의 으로 으로는 이란 이라는 이며 이나 이랑";
const AFTER_VOWEL: &str = "가 를 는 와 와의 란 라는 랑";
const AFTER_VOWEL_OR_RIEUL: &str = "로 로는";
const AFTER_ANY: &str =
    "의 에 에는 에도 에서 에서는 에게 도 만 부터 까지 보다 처럼 마다 이다 입니다";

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
    let mut stem = None;
    let mut at = start;
    for (index, key) in keys.iter().enumerate() {
        if key.starts_particle
            && rank < HALF_TYPED
            && is_stem(keys, index, from(text, at), starts_word)
        {
            stem = Some((at, WITHOUT_PARTICLE));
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
    Some((at, rank))
}

/// Whether the first `length` keys make a match alone, with `after` following them in the text.
fn is_stem(keys: &[Key], length: usize, after: &str, starts_word: bool) -> bool {
    // One syllable is too little to go by, unless it is a whole word of the text too.
    let is_word =
        |key: &Key| !first(after).is_some_and(is_letter) || is_particle(after, key.character);
    let is_last_word = !keys.iter().skip(length).any(|key| key.starts_word);
    is_last_word && (length > 1 || starts_word && keys.first().is_some_and(is_word))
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

/// A quick test of where a match could start, on three bytes of UTF-8 read as one number.
struct Starts {
    /// The bytes of the typed character, and which of their bits count.
    typed: u32,
    mask: u32,
    /// Other characters that it may stand for. UTF-8 keeps their order.
    others: Range<u32>,
}

impl Starts {
    fn of(key: &Key, may_change: bool) -> Starts {
        let code = key.character as u32;
        let syllable = Syllable::of(key.character).filter(|_| may_change);
        let initial = syllable.map_or(key.initial, |syllable| syllable.initial);
        let (typed, mask, others) = if code < 0x80 {
            // Without the bit for case; the rest are the accented letters.
            (code << 16 & 0xDF_0000, 0xDF_0000, 0xC3_0000..0xC4_0000)
        } else if code < 0x800 {
            (u32::MAX, 0, 0xC2_0000..0xE0_0000)
        } else if code > 0xFFFF {
            (0xF0_0000, 0xF0_0000, 0..0)
        } else if initial == NONE {
            (three_bytes(code), u32::MAX, 0..0)
        } else {
            let (from, to) = (jamo::first_syllable(initial), jamo::first_syllable(initial + 1));
            (three_bytes(code), u32::MAX, three_bytes(from)..three_bytes(to))
        };
        Starts { typed, mask, others }
    }

    fn next(&self, bytes: &[u8], mut at: usize) -> Option<usize> {
        let (lowest, count) = (self.others.start, self.others.end - self.others.start);
        // No character starts with 0x80, so nothing is found before three bytes are read.
        let mut window = 0x80_8080;
        while at < bytes.len() + 2 {
            window = window << 8 & 0xFF_FFFF | if at < bytes.len() { bytes[at] as u32 } else { 0 };
            if window & self.mask == self.typed || window.wrapping_sub(lowest) < count {
                return Some(at - 2);
            }
            at += 1;
        }
        None
    }
}

fn three_bytes(code: u32) -> u32 {
    0xE0_8080 | code << 4 & 0xF_0000 | code << 2 & 0x3F00 | code & 0x3F
}

/// Whether the word that `text` starts with is a particle that can follow `before`.
fn is_particle(text: &str, before: char) -> bool {
    let word = text.as_bytes().get(..skip(text, 0, is_letter)).unwrap_or(&[]);
    let is_in = |list: &str| list.as_bytes().split(|&byte| byte == b' ').any(|entry| entry == word);
    // After a Latin letter or a digit the sound is unknown, so any form will do.
    let last = Syllable::of(before).map(|syllable| syllable.finals[0]);
    is_in(AFTER_ANY)
        || last != Some(NONE) && is_in(AFTER_CONSONANT)
        || matches!(last, None | Some(NONE)) && is_in(AFTER_VOWEL)
        || matches!(last, None | Some(NONE | RIEUL)) && is_in(AFTER_VOWEL_OR_RIEUL)
}

/// A Latin letter in lower case and, since a Korean keyboard has none, without a Western accent.
fn fold(character: char) -> char {
    const UNACCENTED: &[u8; 32] = b"aaaaaa\xE6ceeeeiiii\xF0nooooo\xF7ouuuuy\xFEy";
    let code = character as u32;
    let folded = match character {
        'A'..='Z' => code | 0x20,
        '×' => 'x' as u32,
        'ß' => code,
        'À'..='ÿ' => UNACCENTED[code as usize % 32].into(),
        'Ā'..='ķ' | 'Ŋ'..='ŷ' => code | 1,
        'Ĺ'..='ň' | 'Ź'..='ž' => code + code % 2,
        _ => return character,
    };
    char::from_u32(folded).unwrap_or(character)
}

fn is_letter(character: char) -> bool {
    matches!(character, '0'..='9' | 'A'..='Z' | 'a'..='z' | 'À'..='ž' | '가'..='힣')
}

fn is_space(character: char) -> bool {
    matches!(character, '\0'..=' ' | '\u{a0}' | '\u{3000}')
}

fn skip(text: &str, mut at: usize, is_skipped: fn(char) -> bool) -> usize {
    while let Some(next) = first(from(text, at)).filter(|&next| is_skipped(next)) {
        at += next.len_utf8();
    }
    at
}

/// The text from `at` on, without the panic message that slicing would bring into the wasm.
fn from(text: &str, at: usize) -> &str {
    text.get(at..).unwrap_or("")
}

fn first(text: &str) -> Option<char> {
    text.chars().next()
}
