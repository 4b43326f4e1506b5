//! Bullets, and the dates that only look like a list's numbers.

use crate::hangul::is_hangul;

/// Signs that mean nothing but a bullet.
const DOTS: [char; 6] = ['•', '◦', '‣', '⁃', '▪', '▫'];

/// Signs that also draw stones and cells, or stand between words.
const SHAPES: [char; 16] =
    ['·', '∙', '・', 'ㆍ', 'ㅇ', '●', '○', '■', '□', '◆', '◇', '▶', '▷', '►', '▸', '➢'];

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
