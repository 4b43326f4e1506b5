//! Text in the bytes of a result link. A Hangul syllable takes two, where UTF-8 would take three.
//!
//! ASCII takes one byte. The other characters below U+3400, and after them the syllables, are
//! numbered in two bytes from `80 00`. Any other is its code point in three bytes from `E0 00 00`.

const SYLLABLES: u32 = '가' as u32;
const SHORT_SYLLABLES: u32 = 0x3400;

pub fn pack(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for letter in text.chars() {
        let code = u32::from(letter);
        let (number, length) = match letter {
            '\0'..='\u{7F}' => (code, 1),
            '\u{80}'..'\u{3400}' => (0x8000 + code, 2),
            '가'..='힣' => (0x8000 + SHORT_SYLLABLES + code - SYLLABLES, 2),
            _ => (0xE0_0000 + code, 3),
        };
        bytes.extend(&number.to_be_bytes()[4 - length..]);
    }
    bytes
}

/// The text in `bytes`, up to a zero or as far as it can be read.
pub fn unpack(bytes: &[u8]) -> String {
    let mut bytes = bytes.iter().map(|&byte| u32::from(byte));
    let next_letter = || {
        let code = match bytes.next().filter(|&first| first != 0)? {
            first @ ..0x80 => first,
            first @ ..0xE0 => match (first - 0x80) << 8 | bytes.next()? {
                code @ ..SHORT_SYLLABLES => code,
                code => code - SHORT_SYLLABLES + SYLLABLES,
            },
            first => (first - 0xE0) << 16 | bytes.next()? << 8 | bytes.next()?,
        };
        char::from_u32(code)
    };
    std::iter::from_fn(next_letter).collect()
}

#[cfg(test)]
mod tests {
    use super::{pack, unpack};

    #[test]
    fn every_character_comes_back_and_a_syllable_takes_two_bytes() {
        let all: String = ('\u{1}'..=char::MAX).collect();
        assert!(unpack(&pack(&all)) == all);
        assert_eq!(pack("a가⊕漢"), [0x61, 0xB4, 0x00, 0xA2, 0x95, 0xE0, 0x6F, 0x22]);
    }
}
