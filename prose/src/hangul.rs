//! The little that reading needs to know about Hangul.

pub fn is_hangul(character: char) -> bool {
    matches!(character, '가'..='힣' | 'ㄱ'..='ㅣ')
}

pub fn has_hangul(text: &str) -> bool {
    text.chars().any(is_hangul)
}

/// Whether the last syllable has a final consonant, as 님 has and 수 has not.
pub fn ends_in_consonant(text: &str) -> bool {
    last_sounds(text).is_some_and(|(_, consonant)| consonant.is_some())
}

/// The vowel of the last syllable, and its final consonant if it has one.
pub fn last_sounds(text: &str) -> Option<(char, Option<char>)> {
    const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
    let last = text.chars().next_back().filter(|last| matches!(last, '가'..='힣'))?;
    let index = last as usize - '가' as usize;
    let consonant = (index % 28).checked_sub(1).and_then(|n| FINALS.chars().nth(n));
    Some((('ㅏ'..='ㅣ').nth(index / 28 % 21)?, consonant))
}
