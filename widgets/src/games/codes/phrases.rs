//! Codes, answers and clues in Korean.

use games::codes::{Answer, Clue, Code, Position, Rule};
use itertools::Itertools;

/// The colours, from symbol 1.
pub const COLOURS: [&str; 6] = ["빨강", "파랑", "노랑", "초록", "보라", "회색"];
/// The shape that goes with each.
pub const SHAPES: [&str; 6] = ["동그라미", "네모", "세모", "마름모", "별", "육각형"];

/// What the two numbers of an answer count.
pub fn counted(rule: Rule) -> [&'static str; 2] {
    if rule.has_colours() { ["제자리", "다른 자리"] } else { ["스트라이크", "볼"] }
}

/// What a secret is made of, as a noun phrase that ends in 개.
pub fn make_up(rule: Rule) -> String {
    if rule.has_colours() {
        return "색이 겹쳐도 되는 구슬 4개".into();
    }
    format!("{}~9의 서로 다른 숫자 {}개", u8::from(!rule.has_zero()), rule.places())
}

pub fn symbol(rule: Rule, symbol: u8) -> String {
    match COLOURS.get(usize::from(symbol) - 1) {
        Some(&colour) if rule.has_colours() => colour.into(),
        _ => Code::digit(symbol).into(),
    }
}

pub fn code(rule: Rule, code: Code) -> String {
    let mut text = String::new();
    for each in code.symbols() {
        if rule.has_colours() && !text.is_empty() {
            text += "·";
        }
        text += &symbol(rule, each);
    }
    text
}

/// A symbol for a hint, which must also serve a reader who can't tell colours apart.
pub fn symbol_in_full(rule: Rule, each: u8) -> String {
    match SHAPES.get(usize::from(each) - 1) {
        Some(shape) if rule.has_colours() => format!("{} {shape}({each})", symbol(rule, each)),
        _ => symbol(rule, each),
    }
}

/// A code for a hint.
pub fn code_in_full(rule: Rule, code: Code) -> String {
    let between = if rule.has_colours() { "·" } else { "" };
    code.symbols().map(|each| symbol_in_full(rule, each)).join(between)
}

pub fn answer(rule: Rule, answer: Answer) -> String {
    let mut text = String::new();
    for (count, name) in [answer.exact, answer.near].into_iter().zip(counted(rule)) {
        if count > 0 {
            text += if text.is_empty() { "" } else { " " };
            text += &match rule.has_colours() {
                true => format!("{name} {count}개"),
                false => format!("{count}{name}"),
            };
        }
    }
    if answer.is_out() {
        text += if rule.has_colours() { "맞는 색 없음" } else { "아웃" };
    }
    text
}

pub fn clue(rule: Rule, clue: Clue) -> String {
    format!("{}, {}", code(rule, clue.guess), answer(rule, clue.answer))
}

/// A number of codes.
pub fn count(count: usize) -> String {
    match count {
        0..1000 => format!("{count}개"),
        _ => format!("{},{}개", count / 1000, &(count % 1000 + 1000).to_string()[1..]),
    }
}

/// Says which clue rules `guess` out, in a clause that ends in 맞지.
pub fn ruled_out(known: &Position, guess: Code) -> Option<String> {
    let index = known.ruled_out_by(guess)?;
    Some(format!("{}번 답({})과 맞지", index + 1, clue(known.rule(), known.clues()[index])))
}

/// Says which answers contradict each other.
pub fn conflict(known: &Position) -> String {
    let (mut numbers, conflict) = (String::new(), known.conflict());
    for index in &conflict {
        numbers += if numbers.is_empty() { "" } else { ", " };
        numbers += &format!("{}번", index + 1);
    }
    match conflict.len() {
        1 => format!("{numbers} 답은 나올 수 없는 답입니다."),
        _ => format!("{numbers} 답이 서로 어긋납니다. 이 답들에 모두 맞는 비밀은 없습니다."),
    }
}
