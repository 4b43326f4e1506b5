//! How a line ends: as a sentence, in the middle of one, or as a heading does.

use crate::address;
use crate::hangul::{ends_in_consonant, is_hangul};

/// The most characters that a heading has.
pub const MAX_HEADING: usize = 42;

/// Endings of sentences that are written without a full stop.
#[rustfmt::skip]
const VERB_ENDINGS: [&str; 22] = [
    "다", "죠", "세요", "어요", "아요", "해요", "예요", "에요",
    "네요", "까요", "나요", "지요", "져요", "돼요", "니까", "있음",
    "없음", "했음", "됨", "야 함", "할 것", "말 것",
];

/// Nouns that end as verbs do.
const NOUNS: [&str; 4] = ["바다", "소다", "캐나다", "마다"];

/// Questions that are the usual form of a heading: 님이란?
const ASKING_HEADINGS: [&str; 3] = ["란?", "인가?", "는가?"];

/// Endings after which a sentence must go on.
const CONNECTIVES: [&str; 9] = [",", "를", "하고", "이고", "하며", "이며", "지만", "는데", "므로"];

/// Last syllables of particles and of verbs that lead on. A few nouns end in them too.
const LEADING_ON: [char; 16] = [
    '은', '는', '이', '가', '을', '에', '의', '와', '로', '서', '고', '며', '면', '야', '게', '할',
];

pub fn is_finished(line: &str) -> bool {
    let ends = |text: &str| {
        let text =
            text.trim_end_matches(['"', '\'', '”', '’', ')', '」', '』', '*', '~', '^', ' ']);
        text.ends_with(['.', '?', '!', '…', '。', '．', '？', '！', ':', '：', ';'])
            || ends_with_any(text, &VERB_ENDINGS) && !ends_with_any(text, &NOUNS)
    };
    // A remark in brackets changes nothing: `이깁니다 (증명은 뒤에)`, `규칙 (꼭 읽으세요)`.
    let remark = line.strip_suffix([')', ']']).and_then(|open| open.rfind(['(', '[']));
    match remark {
        Some(at) if at > 0 => ends(&line[..at]) || line.ends_with(".)"),
        _ => ends(line),
    }
}

pub fn must_go_on(line: &str) -> bool {
    ends_with_any(line, &CONNECTIVES) || line.strip_suffix('을').is_some_and(ends_in_consonant)
}

/// Whether `line` seems to stop in the middle of a sentence.
pub fn breaks_off(line: &str) -> bool {
    must_go_on(line) || line.ends_with(LEADING_ON) && !line.ends_with("놀이")
}

pub fn is_like_heading(line: &str) -> bool {
    line.chars().nth(MAX_HEADING).is_none()
        && (!is_finished(line) || ends_with_any(line, &ASKING_HEADINGS))
        && !must_go_on(line)
        && line.find("다. ").is_none_or(|at| at == 0)
        && has_word(line)
        && !line.starts_with(['※', '→', '>', '|'])
        && !(line.starts_with('(') && line.ends_with(')'))
        && (!line.contains('=') || line.ends_with(is_hangul))
        && !line.ends_with(['}', '｝'])
        && !line.match_indices(['h', 'w']).any(|(at, _)| address::length(line, at).is_some())
}

/// Whether `line` reads as `인원: 두 명`.
pub fn is_field(line: &str) -> bool {
    line.contains(": ") || line.contains('：')
}

/// Tells words from figures, sums and the rows of a board.
fn has_word(line: &str) -> bool {
    let is_board = line.chars().all(|c| ".#VHOX/ ".contains(c));
    let is_latin_word = |word: &str| word.chars().nth(1).is_some();
    line.contains(is_hangul)
        || !is_board && line.split(|c: char| !c.is_alphabetic()).any(is_latin_word)
}

fn ends_with_any(text: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| text.ends_with(ending))
}
