//! Text as people save it, made into composed UTF-8 with `\n` line ends.

use crate::report::Text;
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use messages::Problem;
use messages::tr;
use unicode_normalization::UnicodeNormalization;

/// What ends a line in one editor or another.
const LINE_ENDS: [char; 6] = ['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];

/// Decodes the file `name`: UTF-8, UTF-16 or CP949. Stray control characters get a warning.
///
/// ```
/// let text = generator::source::decode("a.md".into(), b"\xB5\xB9\r\n", &mut Vec::new());
/// assert_eq!(text.unwrap().body, "돌\n");
/// ```
pub fn decode(name: String, bytes: &[u8], warnings: &mut Vec<Problem>) -> Result<Text, Problem> {
    if let Some(text) = UTF_8.decode_without_bom_handling_and_without_replacement(bytes)
        && text.chars().all(is_settled)
    {
        return Ok(Text::new(name, text.into()));
    }
    let (body, is_damaged) = characters(bytes);
    let text = Text::new(name, body);
    let is_fault = |c: char| if is_damaged { c == '\u{FFFD}' } else { is_stray(c) };
    let Some((at, fault)) = text.body.match_indices(is_fault).next() else { return Ok(text) };
    let fix = tr!("open the file in an editor, mend this place, and save it as UTF-8");
    let refuse = |at: usize, message: String| {
        Err(text.error(at..text.body.ceil_char_boundary(at + 1), message, fix))
    };
    if is_damaged {
        return refuse(at, tr!("this is not text in UTF-8, UTF-16 or CP949"));
    }
    // A NUL is no slip of the keyboard: the file is damaged, or in an encoding that we misread.
    if let Some(at) = text.body.find('\0') {
        return refuse(
            at,
            tr!("the control character `{code}` is not text", code = '\0'.escape_unicode()),
        );
    }
    let message = tr!("the control character `{code}` is dropped", code = fault.escape_unicode());
    let fix = tr!("delete it in an editor, with any others in this file");
    warnings.push(text.error(at..at + fault.len(), message, fix).as_warning());
    let body = text.body.chars().filter(|&c| !is_stray(c)).nfc().collect();
    Ok(Text::new(text.name, body))
}

/// As much text as can be made of `bytes`.
pub fn lossy(bytes: &[u8]) -> String {
    characters(bytes).0.replace(is_stray, "")
}

/// The text, and whether some bytes stood for none.
fn characters(bytes: &[u8]) -> (String, bool) {
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (decoded, is_damaged) = encoding.decode_without_bom_handling(&bytes[bom..]);
    (normalize(&decoded), is_damaged)
}

fn is_stray(c: char) -> bool {
    c.is_control() && !is_settled(c)
}

/// Whether `c` needs no work. Nearly every file holds nothing else.
fn is_settled(c: char) -> bool {
    matches!(c, ' '..='~' | '가'..='힣' | '\n' | '\t')
        || matches!(c, '\u{A0}'..='\u{2FF}' | '\u{2010}'..='\u{2027}' | '\u{3000}'..='\u{301F}')
}

fn normalize(text: &str) -> String {
    let text = text.trim_end_matches('\u{1A}').replace("\r\r\n", "\n").replace("\r\n", "\n");
    text.replace(LINE_ENDS, "\n").replace('\u{FEFF}', "").nfc().collect()
}

/// The encoding of a file with no byte order mark. Any but ours would be damaged UTF-8 misread.
fn guess(bytes: &[u8]) -> &'static Encoding {
    // chardetng leaves UTF-16 out, and documents in it have always been read.
    if bytes.contains(&0) {
        return [UTF_16LE, UTF_16BE]
            .into_iter()
            .find(|&order| is_utf16(bytes, order))
            .unwrap_or(UTF_8);
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = chardetng::EncodingDetector::new();
    // The file may have been cut off in the middle of a character.
    detector.feed(bytes, false);
    Some(detector.guess(Some(b"kr"), true)).filter(|&guess| guess == EUC_KR).unwrap_or(UTF_8)
}

/// Whether most bytes that look like spaces and line ends are such in this byte order.
fn is_utf16(bytes: &[u8], order: &'static Encoding) -> bool {
    let blanks = order.decode_without_bom_handling(bytes).0.matches([' ', '\n', '\r']).count();
    2 * blanks > bytes.iter().filter(|byte| b" \n\r".contains(byte)).count()
}
