//! Bullets, numbers, and the dates that only look like a list's numbers.

use crate::hangul::is_hangul;

/// Signs that mean nothing but a bullet.
const DOTS: [char; 6] = ['•', '◦', '‣', '⁃', '▪', '▫'];

/// Signs that also draw stones and cells, or stand between words.
const SHAPES: [char; 16] =
    ['·', '∙', '・', 'ㆍ', 'ㅇ', '●', '○', '■', '□', '◆', '◇', '▶', '▷', '►', '▸', '➢'];

const SYLLABLES: [&str; 2] = ["가나다라마바사아자차카타파하", "ㄱㄴㄷㄹㅁㅂㅅ"];

/// How a [`Number`] is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// `1.`
    Dot,
    /// `1)`
    Bracket,
    /// `(1)`
    Brackets,
    /// `①`
    Circled,
    /// `가.`
    Syllable,
}

/// The number that starts a list's item or a heading.
#[derive(Clone, Copy, PartialEq)]
pub struct Number {
    /// Its place in its sequence, where ① and 가 are 1.
    pub value: u64,
    /// How it is written.
    pub style: Style,
    /// The bytes that it takes, with the space after it.
    pub length: usize,
}

impl Number {
    /// The number that `line` starts with, if some text follows it.
    pub fn read(line: &str) -> Option<Number> {
        let first = line.chars().next()?;
        let rest = &line[first.len_utf8()..];
        let (value, style, after) = match first {
            '①'..='⑳' => (u64::from(first) - u64::from('①') + 1, Style::Circled, rest),
            '㉠'..='㉭' => (u64::from(first) - u64::from('㉠') + 1, Style::Circled, rest),
            '㉮'..='㉻' => (u64::from(first) - u64::from('㉮') + 1, Style::Circled, rest),
            'ⓐ'..='ⓩ' => (u64::from(first) - u64::from('ⓐ') + 1, Style::Circled, rest),
            '(' => {
                let (value, after) = leading_number(rest)?;
                (value, Style::Brackets, after.strip_prefix(')')?)
            }
            '0'..='9' if !starts_with_date(line) => {
                let (value, after) = leading_number(line)?;
                let style = if after.starts_with('.') { Style::Dot } else { Style::Bracket };
                (value, style, after.strip_prefix(['.', ')'])?)
            }
            _ => {
                let after = rest.strip_prefix(['.', ')'])?;
                (
                    SYLLABLES.iter().find_map(|signs| signs.chars().position(|c| c == first))?
                        as u64
                        + 1,
                    Style::Syllable,
                    after,
                )
            }
        };
        let item = after.trim_start();
        let is_set_off = item.len() < after.len() || item.starts_with(is_hangul);
        is_set_off.then_some(Number { value, style, length: line.len() - item.len() })
    }

    /// Whether it is the next after `before`.
    pub fn follows(self, before: Number) -> bool {
        self.style == before.style && self.value == before.value + 1
    }

    /// Whether a page's list can show this number. The text may refer to ① or 가, so those stay.
    pub fn suits_list(self) -> bool {
        matches!(self.style, Style::Dot | Style::Bracket)
    }
}

fn leading_number(text: &str) -> Option<(u64, &str)> {
    let (number, after) = text.split_at(digits(text));
    Some((number.parse().ok().filter(|_| number.len() <= 9)?, after))
}

/// Whether an item's text starts with a label of its own: `①`, `가.`, `(1)`, `a)` or `iv.`.
///
/// ```
/// assert!(prose::starts_with_label("가. 돌 4개") && !prose::starts_with_label("J. H. 콘웨이"));
/// ```
pub fn starts_with_label(text: &str) -> bool {
    let word = text.split(' ').next().unwrap_or("");
    let name = word.trim_start_matches('(').strip_suffix(['.', ')']).unwrap_or("");
    let is_initial = text[word.len()..].trim_start().starts_with(|c: char| c.is_ascii_uppercase());
    let is_letter = name.len() == 1 && name.starts_with(char::is_alphabetic) && !is_initial;
    let is_roman = name.len() > 1 && name.chars().all(|c| "ivxIVX".contains(c));
    let is_syllable = name.chars().count() == 1 && SYLLABLES.concat().contains(name);
    is_letter || is_roman || is_syllable || Number::read(text).is_some()
}

/// The length of a `•` or its kin at the start of `line`, with the space after it.
pub fn bullet(line: &str) -> Option<usize> {
    let sign = line.chars().next().filter(|sign| DOTS.contains(sign) || SHAPES.contains(sign))?;
    let after = &line[sign.len_utf8()..];
    let item = after.trim_start();
    let is_bullet = if DOTS.contains(&sign) {
        !item.starts_with(DOTS)
    } else {
        // `● ○ ●` is a figure, and `● 흑, ○ 백` its key.
        let is_stone = |shape| matches!(shape, '●' | '○' | '■' | '□' | '◆' | '◇');
        let is_set_off = item.len() < after.len() || sign == '·' && item.starts_with(is_hangul);
        is_set_off && !item.starts_with(SHAPES) && !(is_stone(sign) && item.contains(is_stone))
    };
    (is_bullet && item.contains(char::is_alphanumeric)).then_some(line.len() - item.len())
}

/// How many digits `text` starts with.
pub fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Whether `line` starts with a date such as `1951. 5. 5.`, `1951. 5월` or `5. 5.`.
pub fn starts_with_date(line: &str) -> bool {
    let first = digits(line);
    let Some(rest) = line[first..].strip_prefix(". ") else { return false };
    let rest = rest.trim_start_matches(' ');
    let (second, after) = rest.split_at(digits(rest));
    let is_within = |most| second.parse().is_ok_and(|number: u8| (1..=most).contains(&number));
    match first {
        4 => is_within(12) && (after.is_empty() || after.starts_with(['.', '월'])),
        1 | 2 => is_within(31) && after.strip_prefix('.').is_some_and(|day| digits(day) == 0),
        _ => false,
    }
}

/// Whether `line` stops inside a date, after the month of `1951. 5.`.
pub fn ends_inside_date(line: &str) -> bool {
    let is_part = |word: &str, lengths: &[usize]| {
        word.strip_suffix('.').is_some_and(|word| {
            lengths.contains(&word.bytes().rev().take_while(u8::is_ascii_digit).count())
        })
    };
    let mut words = line.split_whitespace().rev();
    let (last, before) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
    is_part(before, &[4]) && last.len() <= 3 && is_part(last, &[1, 2])
}
