//! Typed answers, compared by what they mean.
//!
//! A quiz that stands alone loads no wasm, so `templates/js/quiz/meaning.js` has the same steps.
//! `tests/typed-answers.spec.mjs` holds the two to each other.

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱᵏᵐˣ";
const LOWERED: &str = "0123456789+-()nikmx";

/// Each plain spelling, and the signs that stand for it.
const SIGNS: [(&str, &str); 13] = [
    ("-", "−–—‐"),
    ("*", "×✕·∙⋅"),
    ("/", "÷⁄"),
    ("(", "{"),
    (")", "}"),
    (".", "。"),
    ("1/2", "½"),
    ("1/3", "⅓"),
    ("2/3", "⅔"),
    ("1/4", "¼"),
    ("3/4", "¾"),
    ("cm", "㎝"),
    ("", "\u{FE0F}"),
];

/// What is O or X where it is the whole answer.
const MARKS: [(&str, &str); 2] = [("o", "○◯⭕〇ㅇ"), ("x", "*✗✘❌")];

/// The words that only announce an answer.
const OPENINGS: [&str; 4] = ["정답:", "정답은", "답:", "답은"];
/// The endings that a key is compared without.
const ENDINGS: [&str; 4] = ["입니다", "이다", "이에요", "예요"];
/// Those that only an answer may lose, since a word can end so.
const SHORT_ENDINGS: [&str; 4] = ["이요", "에요", "요", "임"];
/// The words that count things, each before any that it starts with.
const COUNTERS: [&str; 17] = [
    "가지", "번째", "차례", "마리", "개", "번", "명", "칸", "수", "회", "장", "판", "점", "줄",
    "배", "쌍", "째",
];

/// Whether an answer that was `typed` means what `key` does.
///
/// ```
/// use widgets::homework::means_same;
/// assert!(means_same("1/2이요", "0.5") && !means_same("1 2", "12"));
/// ```
pub fn means_same(typed: &str, key: &str) -> bool {
    let (typed, key) = (plain(typed), gist(without(&plain(key), &ENDINGS)));
    let mut endings = ENDINGS.iter().chain(&SHORT_ENDINGS).chain(&[""]);
    endings.any(|ending| typed.strip_suffix(ending).is_some_and(|rest| gist(rest) == key))
}

/// What the answers share that are counted as one and the same.
pub fn meaning(typed: &str) -> String {
    gist(without(without(&plain(typed), &ENDINGS), &SHORT_ENDINGS))
}

fn without<'a>(text: &'a str, endings: &[&str]) -> &'a str {
    let rest = endings.iter().find_map(|ending| text.strip_suffix(ending));
    rest.filter(|rest| !rest.is_empty()).unwrap_or(text)
}

/// `text` in small letters and a keyboard's signs, less the marks that end a sentence.
fn plain(text: &str) -> String {
    let (mut plain, mut is_raised) = (String::new(), false);
    for letter in text.chars().chain([' ']) {
        let lowered = RAISED.chars().zip(LOWERED.chars()).find(|pair| pair.0 == letter);
        if lowered.is_some() != is_raised {
            is_raised ^= true;
            plain += if is_raised { "^(" } else { ")" };
        }
        let letter = match lowered.map_or(letter, |pair| pair.1) {
            wide @ '！'..='～' => char::from((wide as u32 - 0xFEE0) as u8),
            circled @ '①'..='⑨' => char::from((circled as u32 - '①' as u32) as u8 + b'1'),
            space if space.is_whitespace() => ' ',
            letter => letter,
        };
        match SIGNS.iter().find(|(_, signs)| signs.contains(letter)) {
            Some((spelling, _)) => plain += spelling,
            None => plain.extend(letter.to_lowercase()),
        }
    }
    let bare = plain.trim().trim_end_matches(['.', '!', ' ']);
    // `5!` is no 5, unless it ends a sentence.
    let is_factorial = bare.ends_with(|it: char| it.is_ascii_alphanumeric() || it == ')');
    let is_kept = is_factorial && plain.trim().strip_prefix(bare) == Some("!");
    if is_kept || bare.is_empty() { plain.trim() } else { bare }.into()
}

/// A [`plain`] text with its numbers in one form, and without spaces, commas and counting words.
/// `1 4 5` stays apart from `145`.
fn gist(text: &str) -> String {
    let (mut gist, mut rest, mut follows_number) = (String::new(), unwrapped(text), false);
    while let Some(letter) = rest.chars().next() {
        if let Some((number, after)) = number(rest, !gist.ends_with(['^', '/'])) {
            gist += if follows_number { ";" } else { "" };
            gist += &number;
            (rest, follows_number) = (without_counter(after), true);
            continue;
        }
        rest = &rest[letter.len_utf8()..];
        if !matches!(letter, ' ' | ',') {
            gist.push(letter);
            follows_number = false;
        }
    }
    let is_mark = |signs: &str| gist.chars().count() == 1 && signs.contains(&gist);
    match MARKS.iter().find(|(_, signs)| is_mark(signs)) {
        Some((mark, _)) => (*mark).into(),
        None => {
            with_bare_powers(gist.strip_prefix('+').filter(|it| !it.is_empty()).unwrap_or(&gist))
        }
    }
}

/// `3, 3` for `(3, 3)`, and for `답: 3, 3`.
fn unwrapped(text: &str) -> &str {
    let text = OPENINGS.iter().find_map(|it| text.strip_prefix(it)).unwrap_or(text).trim();
    let inner = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    inner.filter(|inner| !inner.contains(['(', ')'])).unwrap_or(text)
}

fn without_counter(text: &str) -> &str {
    let rest = COUNTERS.iter().find_map(|word| text.trim_start().strip_prefix(word));
    rest.filter(|rest| rest.is_empty() || rest.starts_with([' ', ','])).unwrap_or(text)
}

/// `2^n` for `2^(n)`, where the power is one number or one letter.
fn with_bare_powers(text: &str) -> String {
    let mut parts = text.split("^(");
    let start = String::from(parts.next().unwrap_or(""));
    let is_simple = |power: &str| power.len() == 1 || power.bytes().all(|it| it.is_ascii_digit());
    parts.fold(start, |text, part| match part.split_once(')') {
        Some((power, rest)) if is_simple(power) => format!("{text}^{power}{rest}"),
        _ => format!("{text}^({part}"),
    })
}

/// The number that `text` starts with, in lowest terms, and what follows it.
fn number(text: &str, may_divide: bool) -> Option<(String, &str)> {
    let (first, mut rest) = decimal(text)?;
    let below = |sign| decimal(rest.trim_start().strip_prefix(sign)?.trim_start());
    let (above, under) = match (below("/"), below("분의")) {
        (Some((second, after)), _) if may_divide && !after.starts_with('^') => {
            rest = after;
            (first, second)
        }
        (_, Some((second, after))) => {
            rest = after;
            (second, first)
        }
        // A code or a binary number keeps its zeros.
        _ if !first.contains('.') => return Some((first, rest)),
        _ => (first, "1".into()),
    };
    Some((ratio(&above, &under).unwrap_or(format!("{above}/{under}")), rest))
}

/// The digits and any point that `text` starts with, less the commas of thousands, and the rest.
fn decimal(text: &str) -> Option<(String, &str)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(text);
    while end > 0 && text[end..].strip_prefix(',').is_some_and(|rest| digits(rest) == 3) {
        end += 4;
    }
    if let Some(places @ 1..) = text[end..].strip_prefix('.').map(digits) {
        end += 1 + places;
    }
    (end > 0).then(|| (text[..end].replace(',', ""), &text[end..]))
}

/// One decimal over another in lowest terms, unless either is very long or the second is zero.
fn ratio(above: &str, under: &str) -> Option<String> {
    let read = |decimal: &str| {
        let places = decimal.split_once('.').map_or(0, |(_, places)| places.len());
        let digits = Some(decimal).filter(|it| it.len() <= 18)?.replace('.', "");
        Some((digits.parse::<u128>().ok()?, 10u128.pow(places as u32)))
    };
    let (above, under) = (read(above)?, read(under).filter(|(digits, _)| *digits > 0)?);
    let (top, bottom) = (above.0 * under.1, above.1 * under.0);
    let (mut divisor, mut remainder) = (bottom, top);
    while remainder > 0 {
        (divisor, remainder) = (remainder, divisor % remainder);
    }
    Some(match (top / divisor, bottom / divisor) {
        (whole, 1) => whole.to_string(),
        (top, bottom) => format!("{top}/{bottom}"),
    })
}
