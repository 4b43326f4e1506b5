//! Numbers, lists, ranges and choices as people type them.

use super::{names, slips};
use messages::{Problem, later, tr};
use std::ops::RangeInclusive;

/// `text` with full-width and typographic characters made plain, and invisible ones dropped.
pub fn tidy(text: &str) -> String {
    let plain = text.chars().filter_map(|c| match c {
        '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}' => None,
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0),
        '‐'..='―' | '−' => Some('-'),
        '∼' | '〜' => Some('~'),
        '、' => Some(','),
        '。' => Some('.'),
        '✕' | '⨯' => Some('×'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    });
    // A word processor turns three dots of a board's row into one character.
    plain.collect::<String>().replace('…', "...").trim().to_string()
}

/// A count as it is printed: `2,401`.
pub fn count(number: impl ToString) -> String {
    korean::grouped(&number.to_string())
}

/// `number` with an English `noun`, in the plural unless it is one. Its translation is that of
/// `{count} NOUN{s}`.
pub fn counted(number: usize, noun: &str) -> String {
    let (count, s) = (count(number), if number == 1 { "" } else { "s" });
    let translated = messages::look_up(&format!("{{count}} {noun}{{s}}"), &[("count", &count)]);
    translated.unwrap_or_else(|| format!("{count} {noun}{s}"))
}

/// A whole number within `bounds`, which may end in 개.
pub fn number(text: &str, bounds: RangeInclusive<u64>) -> Result<u64, Problem> {
    let text = text.strip_suffix('개').filter(|digits| !digits.is_empty()).unwrap_or(text);
    let (least, most) = (bounds.start(), bounds.end());
    let fix = || tr!("write a whole number from {least} to {most}", least, most = count(most));
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Problem::new(tr!("`{text}` is not a whole number", text), fix()));
    }
    let number = text.parse().ok().filter(|number| bounds.contains(number));
    number.ok_or_else(|| Problem::new(tr!("{text} is out of range", text), fix()))
}

/// From one to `most` numbers, with commas, spaces or middle dots between them.
pub fn list(text: &str, bounds: RangeInclusive<u64>, most: usize) -> Result<Vec<u64>, Problem> {
    let words: Vec<_> = text.split([',', ' ', '·']).filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        return Err(Problem::new(
            tr!("the numbers are missing"),
            tr!("write a list such as `3 4 5`"),
        ));
    }
    if words.len() > most {
        let message = tr!("{count} numbers are too many", count = count(words.len()));
        return Err(Problem::new(message, tr!("write at most {most}", most = count(most))));
    }
    if let Some(word) = words.iter().skip(1).find(|word| word.len() == 3 && word.starts_with('0'))
        && text.contains(&format!(",{word}"))
    {
        let message = tr!("`,{word}` could be part of one number, or the next in the list", word);
        return Err(Problem::new(
            message,
            tr!("write numbers with no commas inside and no leading zeros"),
        ));
    }
    words.into_iter().map(|word| number(word, bounds.clone())).collect()
}

/// `1-7`, `1~7`, or one number.
pub fn range(text: &str, bounds: RangeInclusive<u64>) -> Result<RangeInclusive<u64>, Problem> {
    let (low, high) = text.split_once(['-', '~']).unwrap_or((text, text));
    let (low, high) = (number(low.trim(), bounds.clone())?, number(high.trim(), bounds)?);
    if low > high {
        return Err(Problem::new(
            tr!("the range runs backward"),
            tr!("write `{high}-{low}`", high, low),
        ));
    }
    Ok(low..=high)
}

pub(super) const SWITCH: [(&str, bool); 2] = [("on", true), ("off", false)];

/// `on` or `off`.
pub fn switch(text: &str) -> Result<bool, Problem> {
    choice(text, &SWITCH)
}

/// One of `options`, in any letter case or in Korean.
pub fn choice<T: Copy>(text: &str, options: &[(&str, T)]) -> Result<T, Problem> {
    choice_with(text, options, &[])
}

/// [`choice`], where the options have their `own` Korean words.
pub fn choice_with<T: Copy>(
    text: &str,
    options: &[(&str, T)],
    own: names::Pairs,
) -> Result<T, Problem> {
    let word = text.to_lowercase().replace('è', "e");
    let known: Vec<_> = options.iter().map(|option| option.0).collect();
    let name = names::english(&word, &known, own);
    let found = options.iter().find(|option| Some(option.0) == name).map(|option| option.1);
    found.ok_or_else(|| slips::unknown(later!("value"), text, &known, own))
}
