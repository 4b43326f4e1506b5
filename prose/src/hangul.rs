//! The little that reading needs to know about Hangul.

pub fn is_hangul(character: char) -> bool {
    matches!(character, '가'..='힣' | 'ㄱ'..='ㅣ')
}

pub fn has_hangul(text: &str) -> bool {
    text.chars().any(is_hangul)
}

/// Whether the last syllable has a final consonant, as 님 has and 수 has not.
pub fn ends_in_consonant(text: &str) -> bool {
    text.ends_with(|last| {
        matches!(last, '가'..='힣') && !(last as u32 - '가' as u32).is_multiple_of(28)
    })
}
