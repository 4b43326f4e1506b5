//! Finds where a bare web address ends and the sentence goes on.

use crate::hangul::{ends_in_consonant, is_hangul};

/// Endings that are particles wherever they stand; the longer of two comes first.
#[rustfmt::skip]
const PARTICLES: [&str; 21] = [
    "에서는", "에서도", "에서의", "으로는", "으로도", "입니다", "이라는", "이에요",
    "에서", "에는", "에도", "으로", "부터", "까지", "처럼", "이며",
    "이고", "이다", "예요", "를", "에",
];

/// Particles that end many nouns too (고양이, 미로), so they count only where they stand alone.
const DOUBTFUL: [&str; 11] = ["이", "가", "을", "은", "는", "의", "와", "과", "로", "도", "나"];

/// The length of the address that starts at byte `at` of `text`, if one does.
pub fn length(text: &str, at: usize) -> Option<usize> {
    let rest = &text[at..];
    let starts =
        |prefix: &&str| rest.get(..prefix.len()).is_some_and(|s| s.eq_ignore_ascii_case(prefix));
    let prefix = ["https://", "http://", "www."].into_iter().find(starts)?;
    let (before, host) = (&text[..at], &rest[prefix.len()..]);
    let is_inside_word = before.ends_with(|last: char| last.is_ascii_alphanumeric());
    if is_inside_word || !host.starts_with(char::is_alphanumeric) {
        return None;
    }
    if prefix == "www." && (before.ends_with(['/', '@', '.', '-']) || !has_domain(host)) {
        return None;
    }
    let address = without_particle(without_punctuation(&rest[..extent(rest)]));
    (address.len() > prefix.len()).then_some(address.len())
}

/// Where a link to the written address leads.
pub fn destination(address: &str) -> String {
    if address.starts_with(['w', 'W']) { format!("https://{address}") } else { address.into() }
}

fn has_domain(host: &str) -> bool {
    let after_name = host.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '-');
    after_name.strip_prefix('.').is_some_and(|domain| domain.starts_with(char::is_alphanumeric))
}

/// How far the characters of an address run.
fn extent(text: &str) -> usize {
    let mut before = ' ';
    let mut in_brackets = false;
    let mut in_korean_name = false;
    for (at, character) in text.char_indices() {
        let rest = &text[at + character.len_utf8()..];
        let belongs = match character {
            '(' => !in_brackets && brackets_belong(before, rest),
            ')' => in_brackets,
            '\\' => rest.starts_with(['_', '*']),
            '*' => {
                before != '*'
                    && rest.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '/')
            }
            _ if is_hangul(character) => {
                let starts_name = "/=#_-+(:?&".contains(before);
                let goes_on = || rest.trim_start_matches(is_hangul).starts_with(['_', '/']);
                let is_joined = in_korean_name && !".,)".contains(before);
                starts_name || is_joined || in_brackets || before.is_ascii_digit() && goes_on()
            }
            _ => is_plain(character),
        };
        if !belongs {
            return at;
        }
        in_brackets = character == '(' || in_brackets && character != ')';
        in_korean_name = is_hangul(character) || in_korean_name && character != '/';
        before = character;
    }
    text.len()
}

fn is_plain(character: char) -> bool {
    character.is_alphanumeric() || "-._~:/?#@!$&'+,;=%".contains(character)
}

/// Tells the brackets of `Nim_(game)` and `님(게임)` from a remark, as in `/nim(영문)`.
fn brackets_belong(before: char, rest: &str) -> bool {
    let after = rest.trim_start_matches(is_plain);
    let inside = &rest[..rest.len() - after.len()];
    let is_name = before == '_' || is_hangul(before);
    after.starts_with(')')
        && (is_name || inside.contains(|c: char| c.is_ascii_alphabetic()) && inside.is_ascii())
}

fn without_punctuation(address: &str) -> &str {
    address.trim_end_matches(['.', ',', ':', ';', '!', '?', '\'', '_', '~', '\\'])
}

fn without_particle(address: &str) -> &str {
    let before_word = address.trim_end_matches(is_hangul);
    if DOUBTFUL.contains(&&address[before_word.len()..]) {
        return without_punctuation(before_word);
    }
    // 을 and 은 follow a consonant, which tells 님을 from 마을.
    let stem = (PARTICLES.iter().find_map(|particle| address.strip_suffix(particle)))
        .or(address.strip_suffix(['을', '은']).filter(|stem| ends_in_consonant(stem)))
        .or(address.strip_suffix('는').filter(|stem| !ends_in_consonant(stem)));
    stem.map_or(address, without_punctuation)
}
