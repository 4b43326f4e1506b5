//! How a line ends: as a sentence, in the middle of one, or as a heading does.

use crate::address;
use crate::hangul::{ends_in_consonant, is_hangul, last_sounds};

/// The most characters that a heading has.
pub const MAX_HEADING: usize = 42;

/// Endings of sentences that are written without a full stop.
#[rustfmt::skip]
const VERB_ENDINGS: [&str; 15] = [
    "다", "죠", "지요", "군요", "든요", "걸요", "니요", "니까",
    "있음", "없음", "했음", "됨", "야 함", "할 것", "말 것",
];

/// Nouns that end as verbs do.
#[rustfmt::skip]
const NOUNS: [&str; 12] = [
    "바다", "소다", "캐나다", "마다", "대중가요", "초보자", "후보자",
    "제보자", "참가자", "평가자", "선두자", "납세자",
];

/// Stems that take -자 in a lesson. Far more nouns than verbs end in 자, so the verbs are listed.
#[rustfmt::skip]
const PROPOSED: [&str; 30] = [
    "하", "보", "가", "두", "놀", "풀", "들", "열", "알", "말", "먹", "집", "잡", "뽑", "쓰",
    "빼", "바꾸", "나누", "배우", "채우", "지우", "겨루", "고르", "그리", "이기", "남기", "옮기", "맞추",
    "모으", "끝내",
];

/// Last words of the usual names of sections.
#[rustfmt::skip]
const SECTION_NAMES: [&str; 20] = [
    "방법", " 법", "규칙", "전략", "개요", "순서", "목표", "활동", "정리", "문제",
    "풀이", "역사", "소개", "과정", "진행", "결과", "결론", "평가", "맺음말", "참고 자료",
];

/// Questions that are the usual form of a heading: 님이란?
const ASKING_HEADINGS: [&str; 3] = ["란?", "인가?", "는가?"];

/// Endings after which a sentence must go on.
const CONNECTIVES: [&str; 8] = [",", "하고", "이고", "하며", "이며", "지만", "는데", "므로"];

/// Last syllables of particles and of verbs that lead on. A few nouns end in them too.
const LEADING_ON: [char; 16] = [
    '은', '는', '이', '가', '을', '에', '의', '와', '로', '서', '고', '며', '면', '야', '게', '할',
];

/// Endings that leave a sentence open, and that no common noun has.
#[rustfmt::skip]
const OPEN_ENDINGS: [&str; 37] = [
    "다가", "면서", "으면", "하면", "되면", "다면", "려면", "라면", "이면", "가면", "두면", "기면", "해서", "어서",
    "아서", "라서", "래서", "에서", "으로", "에게", "하여", "위해", "통해", "따라", "거나", "도록", "듯이", "처럼",
    "부터", " 및", "는", "은", "에", "며", "이가", "람이", "들이",
];

/// Nouns that end as the connective -고 does.
const NOUNS_IN_GO: [&str; 10] =
    ["참고", "보고", "사고", "경고", "최고", "광고", "회고", "예고", "원고", "창고"];

/// Headings that are the open end of a sentence.
const OPEN_HEADINGS: [&str; 9] =
    ["들어가며", "나가며", "마치며", "맺으며", "시작하며", "끝내며", "끝으로", "대하여", "관하여"];

/// Endings of the clipped sentences that notes are jotted in.
#[rustfmt::skip]
const JOTTED_ENDINGS: [&str; 18] = [
    "함", "임", "됨", "짐", "옴", "봄", "뜸", "냄", "줌", "씀", "듯", " 것", " 등", "같음", "않음", "많음",
    "좋음", "가능",
];

/// Nouns that end so too.
const NOUNS_IN_M: [&str; 4] = ["게임", "모임", "타임", "프레임"];

/// The most characters of a heading that ends as an open sentence does: `처음 하는 분에게`.
const MAX_OPEN_HEADING: usize = 14;

#[rustfmt::skip]
const QUOTES: [(char, char); 11] = [
    ('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('「', '」'), ('『', '』'), ('｢', '｣'),
    // A word processor turns quotation marks the wrong way after some signs.
    ('”', '“'), ('”', '”'), ('“', '“'), ('’', '‘'),
];

pub fn is_finished(line: &str) -> bool {
    let ends = |text: &str| {
        let text =
            text.trim_end_matches(['"', '\'', '”', '’', ')', '」', '』', '｣', '*', '~', '^', ' ']);
        text.ends_with(['.', '?', '!', '…', '。', '．', '？', '！', ':', '：', ';'])
            || (ends_with_any(text, &VERB_ENDINGS) || is_polite(text) || is_proposal(text))
                && !ends_with_any(text, &NOUNS)
    };
    // A remark in brackets changes nothing: `이깁니다 (증명은 뒤에)`, `규칙 (꼭 읽으세요)`.
    let remark = line.strip_suffix([')', ']']).and_then(|open| open.rfind(['(', '[']));
    match remark {
        Some(at) if at > 0 => ends(&line[..at]) || line.ends_with(".)"),
        _ => ends(line),
    }
}

/// 해요체: before its 요 comes 아 or 어, however contracted, which 필요 and 수요 lack.
fn is_polite(text: &str) -> bool {
    let Some(stem) = text.strip_suffix('요') else { return false };
    if stem.ends_with('개') {
        return ends_with_any(stem, &["쪼개", "포개"]);
    }
    matches!(last_sounds(stem), Some((vowel, None)) if "ㅏㅐㅓㅔㅕㅖㅘㅙㅝ".contains(vowel))
        || stem.strip_suffix('고').is_some_and(|verb| verb.ends_with(is_hangul))
}

/// Tells `해 보자` from `참가자` and `숫자`.
fn is_proposal(text: &str) -> bool {
    let Some(stem) = text.strip_suffix('자') else { return false };
    // No Sino-Korean syllable ends in these.
    let is_native = matches!(last_sounds(stem), Some((_, Some(last))) if "ㄲㄵㄶㄷㄺㄻㄼㅀㅈㅊㅍㅎ".contains(last));
    let before = stem.rsplit_once(' ').map_or("", |(before, _)| before);
    is_native
        || ends_with_any(stem, &PROPOSED) && !ends_with_any(stem, &["편집", "수집"])
        || is_object(before)
        || ends_with_any(before, &["같이", "함께", "다시"])
}

fn is_object(text: &str) -> bool {
    text.ends_with('를') || text.strip_suffix('을').is_some_and(ends_in_consonant)
}

pub fn must_go_on(line: &str) -> bool {
    ends_with_any(line, &CONNECTIVES) || is_object(line)
}

/// Whether `line` seems to stop in the middle of a sentence.
pub fn breaks_off(line: &str) -> bool {
    must_go_on(line)
        || line.ends_with(LEADING_ON) && !ends_with_any(line, &["놀이", "문서", "도서", "참고"])
}

/// Whether `line` ends as only the middle of a sentence does, or a rare heading.
pub fn is_open(line: &str) -> bool {
    must_go_on(line)
        || ends_with_any(line, &OPEN_ENDINGS) && !ends_with_any(line, &OPEN_HEADINGS)
        || line.ends_with('고') && !ends_with_any(line, &NOUNS_IN_GO)
}

/// Whether `line` is open, and too long for such a heading.
pub fn stops_midway(line: &str) -> bool {
    is_open(line) && line.chars().nth(MAX_OPEN_HEADING).is_some()
}

/// Whether `line` has the signs or the clipped verb of a jotted note.
pub fn is_jotted(line: &str) -> bool {
    ["->", "=>", "==", " : ", "..", "/", "\\", "_", "#", ">>"].iter().any(|it| line.contains(it))
        || line.starts_with(|c: char| c.is_ascii_lowercase() || matches!(c, '*' | '-' | ':'))
        || ends_with_any(line, &JOTTED_ENDINGS) && !ends_with_any(line, &NOUNS_IN_M)
}

/// Whether `line` is something said: in quotes, or after a dash.
fn is_spoken(line: &str) -> bool {
    let is_quoted = |(open, close)| {
        let said = line.strip_prefix(open);
        said.is_some_and(|said| said.find(close).is_none_or(|at| said[at..].chars().count() == 1))
    };
    QUOTES.into_iter().any(is_quoted) || line.starts_with(['—', '―'])
}

pub fn is_like_heading(line: &str) -> bool {
    line.chars().nth(MAX_HEADING).is_none()
        && (!is_finished(line) || ends_with_any(line, &ASKING_HEADINGS))
        && !must_go_on(line)
        && line.find("다. ").is_none_or(|at| at == 0)
        && has_word(line)
        && !is_spoken(line)
        && !line.starts_with("//")
        && !line.starts_with(['※', '→', '>', '|'])
        && !(line.starts_with('(') && line.ends_with(')'))
        && (!line.contains('=') || line.ends_with(is_hangul))
        && !line.ends_with(['{', '}', '｝'])
        && line.split('\t').filter(|cell| !cell.is_empty()).count() < 3
        && !has_address(line)
}

pub fn names_section(line: &str) -> bool {
    ends_with_any(line, &SECTION_NAMES)
}

pub fn has_address(line: &str) -> bool {
    line.match_indices(['h', 'H', 'w', 'W']).any(|(at, _)| address::length(line, at).is_some())
}

/// Whether `line` reads as `인원: 두 명`.
pub fn is_field(line: &str) -> bool {
    line.contains(": ") || line.contains(":\t") || line.contains('：')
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
