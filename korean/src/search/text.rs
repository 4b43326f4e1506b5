//! Letters, spaces and particles, as the search tells them apart.

use crate::jamo::{NONE, RIEUL, Syllable};

// Particles by the sound that they follow, which keeps 사과 from being 사 with a particle.
const AFTER_CONSONANT: &str = "이 을 은 과 과의 으로 으로는 이란 이라는 이며 이나 이랑";
const AFTER_VOWEL: &str = "가 를 는 와 와의 란 라는 랑";
const AFTER_VOWEL_OR_RIEUL: &str = "로 로는";
const AFTER_ANY: &str =
    "의 에 에는 에도 에서 에서는 에게 도 만 부터 까지 보다 처럼 마다 이다 입니다";

/// Whether the word that `text` starts with is a particle that can follow `before`.
pub fn is_particle(text: &str, before: char) -> bool {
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
pub fn fold(character: char) -> char {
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

pub fn is_letter(character: char) -> bool {
    matches!(character, '0'..='9' | 'A'..='Z' | 'a'..='z' | 'À'..='ž' | '가'..='힣')
}

pub fn is_space(character: char) -> bool {
    matches!(character, '\0'..=' ' | '\u{a0}' | '\u{3000}')
}

pub fn skip(text: &str, mut at: usize, is_skipped: fn(char) -> bool) -> usize {
    while let Some(next) = first(from(text, at)).filter(|&next| is_skipped(next)) {
        at += next.len_utf8();
    }
    at
}

/// The text from `at` on, without the panic message that slicing would bring into the wasm.
pub fn from(text: &str, at: usize) -> &str {
    text.get(at..).unwrap_or("")
}

pub fn first(text: &str) -> Option<char> {
    text.chars().next()
}
