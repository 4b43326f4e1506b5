//! Text as people save it, made into composed UTF-8 with `\n` line ends.

use crate::report::{Report, Text};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;

/// Decodes the file `name`: UTF-8, UTF-16 or CP949.
///
/// ```
/// let text = myosu::source::decode("a.md".into(), b"\xB5\xB9\r\n").ok().unwrap();
/// assert_eq!(text.body, "돌\n");
/// ```
pub fn decode(name: String, bytes: &[u8]) -> Result<Text, Report> {
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (decoded, is_damaged) = encoding.decode_without_bom_handling(&bytes[bom..]);
    let text = Text::new(name, normalize(&decoded));
    let fault = if is_damaged { text.body.find('\u{FFFD}') } else { text.body.find('\0') };
    match fault {
        None => Ok(text),
        Some(at) => {
            let message = "this is not text in UTF-8, UTF-16 or CP949";
            Err(text.error(
                at..at + 3,
                message,
                "open the file in an editor, mend this place, and save it as UTF-8",
            ))
        }
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let decoded = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    if bytes.contains(&0) {
        // Without a mark, the byte order is the one that gives spaces and line ends.
        let blanks =
            |encoding| decoded(encoding).map_or(0, |text| text.matches([' ', '\n', '\r']).count());
        return [UTF_8, UTF_16BE, UTF_16LE]
            .into_iter()
            .max_by_key(|&encoding| if encoding == UTF_8 { 0 } else { blanks(encoding) })
            .filter(|&encoding| blanks(encoding) > 0)
            .unwrap_or(UTF_8);
    }
    if Encoding::utf8_valid_up_to(bytes) == bytes.len() {
        return UTF_8;
    }
    // Damaged UTF-8, and other legacy encodings, can pass for CP949. Read so, they are mostly not
    // the everyday syllables, whose two bytes are both above 0xA0.
    let whole = String::from_utf8_lossy(bytes);
    let (sound, damaged) = (whole.matches(is_syllable).count(), whole.matches('\u{FFFD}').count());
    let everyday = |c: char| {
        matches!(
            EUC_KR.encode(c.encode_utf8(&mut [0; 4])).0[..],
            [0xA1..=0xA9 | 0xB0..=0xC8, 0xA1..=0xFE]
        )
    };
    let reads_as_korean = || {
        let text = EUC_KR.decode_without_bom_handling(bytes).0;
        let (usual, odd): (Vec<_>, Vec<_>) =
            text.chars().filter(|c| !c.is_ascii()).take(2000).partition(|&c| everyday(c));
        usual.len() >= odd.len()
    };
    if sound < damaged && reads_as_korean() { EUC_KR } else { UTF_8 }
}

fn is_syllable(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

fn normalize(text: &str) -> String {
    // Nearly every file is ASCII and whole syllables with `\n`, and needs no work.
    let mut unusual = text
        .chars()
        .filter(|&c| (!c.is_ascii() || matches!(c, '\r' | '\u{1A}')) && !is_syllable(c));
    let is_settled = |c: char| matches!(c, '\u{A0}'..='\u{2FF}' | '\u{2010}'..='\u{2027}' | '\u{3000}'..='\u{301F}');
    if unusual.all(is_settled) {
        return text.into();
    }
    let text = text.trim_end_matches('\u{1A}').replace("\r\r\n", "\n").replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n").replace('\u{FEFF}', "");
    if unicode_normalization::is_nfc(&text) { text } else { text.nfc().collect() }
}
