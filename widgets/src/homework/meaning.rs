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

/// The words for a sign.
const SPELT: [(&str, &str); 3] = [("퍼센트", "%"), ("프로", "%"), ("마이너스", "-")];
/// The words that only announce an answer.
const OPENINGS: [&str; 4] = ["정답:", "정답은", "답:", "답은"];
/// The words before a number that only an answer may lose, since they may be the point of a key.
const QUALIFIERS: [&str; 4] = ["총", "모두", "최소", "최대"];
/// The endings that a key is compared without.
const ENDINGS: [&str; 4] = ["입니다", "이다", "이에요", "예요"];
/// Those that only an answer may lose, since a word can end so.
const SHORT_ENDINGS: [&str; 4] = ["이요", "에요", "요", "임"];
/// The words that say what a number counts. Those in one group may stand for each other.
const UNITS: &str = "번 번째 째 회 수 턴 차례 판 단계|개 가지 곳 군데 칸 자리 점 수|개 무더기 묶음|\
    개 줄|개 장|개 쌍|개 마리|%|명|배|층|원|살|초|분|시간|일|년";
/// The Korean numerals, from 1 and from 10.
const ONES: &str = "하나 한|둘 두|셋 세|넷 네|다섯|여섯|일곱|여덟|아홉";
const TENS: &str = "열|스물 스무|서른|마흔|쉰|예순|일흔|여든|아흔";
/// The Sino-Korean digits, from 1, and places.
const DIGITS: &str = "일|이|삼|사|오|육|칠|팔|구";
const PLACES: [(&str, usize); 3] = [("천", 1000), ("백", 100), ("십", 10)];

/// An answer in one form.
#[derive(Default)]
struct Gist {
    /// It has no spaces, commas or units, but `1 4 5` stays apart from `145`.
    text: String,
    /// What each number counts, or nothing where that is left out.
    units: Vec<&'static str>,
}

impl Gist {
    /// Whether it is a bare number from 0 to 1, which a percent sign would make another.
    fn is_share(&self) -> bool {
        let (above, under) = self.text.split_once('/').unwrap_or((&self.text, "1"));
        let read =
            |it: &str| it.parse::<f64>().ok().filter(|_| it.bytes().all(|it| it.is_ascii_digit()));
        self.units == [""] && read(above).zip(read(under)).is_some_and(|(one, two)| one <= two)
    }

    fn agrees_with(&self, other: &Gist) -> bool {
        let has =
            |group: &str, unit: &str| unit.is_empty() || group.split(' ').any(|it| it == unit);
        let mut pairs = self.units.iter().zip(&other.units);
        self.text == other.text
            && pairs.all(|(one, two)| UNITS.split('|').any(|it| has(it, one) && has(it, two)))
    }
}

/// Whether an answer that was `typed` means what `key` does.
///
/// ```
/// use widgets::homework::means_same;
/// assert!(means_same("1/2이요", "0.5") && !means_same("1 2", "12"));
/// ```
pub fn means_same(typed: &str, key: &str) -> bool {
    let (typed, key) = (plain(typed), plain(key));
    // Against `50` a percent sign is a unit, and against `0.5` it is a fraction.
    ["%", "/100"].into_iter().any(|percent| {
        let [typed, key] = [&typed, &key].map(|text| text.replace('%', percent));
        let key = gist(without(&key, &ENDINGS));
        if key.is_share() && typed.contains('%') {
            return false;
        }
        let endings = ENDINGS.iter().chain(&SHORT_ENDINGS).chain(&[""]);
        let bare = endings.filter_map(|ending| typed.strip_suffix(ending));
        bare.flat_map(|text| [text, unqualified(text)]).any(|text| gist(text).agrees_with(&key))
    })
}

/// What the answers share that are counted as one and the same.
pub fn meaning(typed: &str) -> String {
    gist(unqualified(without(without(&plain(typed), &ENDINGS), &SHORT_ENDINGS))).text
}

fn unqualified(text: &str) -> &str {
    let rest = QUALIFIERS.iter().find_map(|word| text.strip_prefix(word)).map(str::trim_start);
    rest.filter(|rest| rest.starts_with(|it: char| it.is_ascii_digit())).unwrap_or(text)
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
    let plain = SPELT.iter().fold(plain, |text, (word, sign)| text.replace(word, sign));
    let bare = plain.trim().trim_end_matches(['.', '!', '~', ' ']);
    // `5!` is no 5, unless it ends a sentence.
    let is_factorial = bare.ends_with(|it: char| it.is_ascii_alphanumeric() || it == ')');
    let is_kept = is_factorial && plain.trim().strip_prefix(bare) == Some("!");
    if is_kept || bare.is_empty() { plain.trim() } else { bare }.into()
}

/// The gist of a [`plain`] text.
fn gist(text: &str) -> Gist {
    let text = in_digits(unwrapped(text));
    let (mut gist, mut rest, mut follows_number) = (Gist::default(), text.as_str(), false);
    while let Some(letter) = rest.chars().next() {
        if let Some((number, after)) = number(rest, !gist.text.ends_with(['^', '/'])) {
            let after = after.trim_start();
            let unit = unit_at(after);
            gist.text += if follows_number { ";" } else { "" };
            gist.text += &number;
            gist.units.push(unit);
            let after = &after[unit.len()..];
            (rest, follows_number) = (after.strip_prefix(['와', '과']).unwrap_or(after), true);
            continue;
        }
        rest = &rest[letter.len_utf8()..];
        if !matches!(letter, ' ' | ',') {
            gist.text.push(letter);
            follows_number = false;
        }
    }
    let text = gist.text.as_str();
    let is_mark = |signs: &str| text.chars().count() == 1 && signs.contains(text);
    gist.text = match MARKS.iter().find(|(_, signs)| is_mark(signs)) {
        Some((mark, _)) => (*mark).into(),
        None => {
            with_bare_powers(text.strip_prefix('+').filter(|it| !it.is_empty()).unwrap_or(text))
        }
    };
    gist
}

/// `3, 3` for `(3, 3)`, and for `답: 3, 3`.
fn unwrapped(text: &str) -> &str {
    let text = OPENINGS.iter().find_map(|it| text.strip_prefix(it)).unwrap_or(text).trim();
    let inner = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    inner.filter(|inner| !inner.contains(['(', ')'])).unwrap_or(text)
}

/// The longest unit that `text` starts with, or nothing.
fn unit_at(text: &str) -> &'static str {
    let found = UNITS.split([' ', '|']).filter(|unit| text.starts_with(unit));
    found.max_by_key(|unit| unit.len()).unwrap_or("")
}

/// `7번` for `일곱 번` or `칠 번`. Within a longer answer, such a word is as likely to mean something
/// else.
fn in_digits(text: &str) -> String {
    if text == "영" {
        return "0".into();
    }
    let is_whole = |&(value, unit): &(usize, &str)| value > 0 && unit == unit_at(unit);
    let found = [native_number(text), sino_number(text)].into_iter().find(is_whole);
    found.map_or(text.into(), |(value, unit)| format!("{value}{unit}"))
}

/// The number that `text` starts with, or else 0, and what follows it.
fn native_number(text: &str) -> (usize, &str) {
    let (tens, rest) = numeral_at(text, TENS);
    let (ones, rest) = numeral_at(rest, ONES);
    (10 * tens + ones, rest)
}

/// The same, in Sino-Korean.
fn sino_number(text: &str) -> (usize, &str) {
    let (mut value, mut rest) = (0, text);
    for (word, place) in PLACES {
        let (digit, after) = numeral_at(rest, DIGITS);
        if let Some(after) = after.strip_prefix(word) {
            (value, rest) = (value + digit.max(1) * place, after.trim_start());
        }
    }
    let (ones, rest) = numeral_at(rest, DIGITS);
    (value + ones, rest)
}

/// Which of `numerals` starts `text`, from 1, and what follows it.
fn numeral_at<'a>(text: &'a str, numerals: &str) -> (usize, &'a str) {
    let found = numerals.split('|').zip(1..).find_map(|(forms, value)| {
        Some((value, forms.split(' ').find_map(|form| text.strip_prefix(form))?.trim_start()))
    });
    found.unwrap_or((0, text))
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
