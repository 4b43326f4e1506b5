//! A rule and its moves, in sentences.

use super::board::{Look, Takeaway};
use games::takeaway::{Ending, Illegal, Move as Step, Rule, Take, Variant};
use itertools::Itertools;
use korean::{Particle, ordinal};

/// Two heaps as a cell of a grid.
pub fn pair(heaps: &[u64]) -> String {
    format!("({})", heaps.iter().join(", "))
}

/// A number with the particle that fits it.
pub fn number_with(number: u64, particle: Particle) -> String {
    particle.attach(&number.to_string())
}

/// What the moves of a look are counted in.
pub fn unit(look: Look) -> &'static str {
    if look == Look::Grid { "칸" } else { "개" }
}

/// The verb of a look, as it stands before `수 있습니다`.
pub fn able(look: Look) -> &'static str {
    ["가져갈", "부를", "옮길"][look as usize]
}

/// How much a move takes, as it stands before a verb.
fn amount(take: &Take, unit: &str) -> String {
    match take {
        Take::Listed(numbers) => {
            let mut parts = Vec::new();
            for (first, last) in numbers.runs() {
                if last - first >= 2 {
                    parts.push(format!("{first}~{last}{unit}"));
                } else {
                    (first..last + 1).for_each(|number| parts.push(format!("{number}{unit}")));
                }
            }
            let last = parts.pop().unwrap_or_default();
            if parts.is_empty() { last } else { format!("{} 또는 {last}", parts.join(", ")) }
        }
        Take::Half => "남은 수의 절반까지".into(),
        Take::Squares => "제곱수(1, 4, 9, …)만큼".into(),
        Take::Primes => "소수(2, 3, 5, …)만큼".into(),
        Take::Fibonacci => "피보나치 수(1, 2, 3, 5, …)만큼".into(),
        Take::Powers(base) => format!("{base}의 거듭제곱(1, {base}, {}, …)만큼", base * base),
        _ => "원하는 만큼".into(),
    }
}

/// What a move is, in a game of so many `heaps`.
pub fn moving(rule: &Rule, look: Look, heaps: usize) -> String {
    let (before, after) = match (look, rule.variant()) {
        (Look::Count, _) => ("한 번에 숫자를", "이어서 부릅니다."),
        (Look::Grid, Variant::Both) => ("말을 위, 왼쪽, 대각선(↖) 중 한 방향으로", "옮깁니다."),
        (Look::Grid, _) => ("말을 위나 왼쪽으로", "옮깁니다."),
        (_, Variant::Split) => ("이웃한 돌을", "가져갑니다. 빈자리가 생기면 줄이 나뉩니다."),
        (_, Variant::Both) => {
            ("돌을", "가져갑니다. 한 무더기에서, 또는 양쪽에서 똑같이 가져갑니다.")
        }
        _ if heaps > 1 => ("한 무더기에서 돌을", "가져갑니다."),
        _ => ("한 번에 돌을", "가져갑니다."),
    };
    let mut text = format!("{before} {} {after}", amount(rule.take(), unit(look)));
    if let Variant::Limit(factor) = rule.variant() {
        let most = if factor == 1 { "개수".into() } else { format!("{factor}배") };
        text +=
            &format!(" 첫 차례에 전부는 안 되고, 그 뒤로는 바로 앞 사람의 {most}까지만 됩니다.");
    }
    text
}

/// How the game is won. Where stones may be left over, the last stone says nothing.
pub fn ending(rule: &Rule, look: Look, last_number: u64) -> String {
    let deed = match look {
        _ if !rule.take().contains(1) || *rule.take() == Take::Half => {
            "더 둘 수 없으면 끝나고, 마지막에 둔 사람이".into()
        }
        Look::Count => number_with(last_number, Particle::OBJECT) + " 부르면",
        Look::Stones => "마지막 돌을 가져가면".into(),
        Look::Grid => "맨 위 왼쪽 칸에 도착하면".into(),
    };
    deed + if rule.ending() == Ending::Normal { " 이깁니다." } else { " 집니다." }
}

pub fn heap_name(board: &Takeaway, row: usize) -> String {
    ordinal(row + 1) + if board.splits() { " 줄" } else { " 무더기" }
}

/// A move as a noun phrase.
pub fn name(board: &Takeaway, step: Step) -> String {
    let span = board.taken(step)[0];
    let first = span.start + 1;
    let last = span.start + span.length;
    let stones = span.length;
    let from = match step {
        Step::Both { .. } => "양쪽에서 ".into(),
        _ if board.rows.len() > 1 => heap_name(board, span.row) + "에서 ",
        _ => String::new(),
    };
    match (board.look, step) {
        (Look::Grid, _) => pair(board.after(step).heaps()) + " 칸",
        (Look::Count, _) if stones == 1 => format!("숫자 {last}"),
        (Look::Count, _) => format!("숫자 {first}~{last}"),
        (_, Step::Row { .. }) if stones == 1 => format!("{from}{first}번 돌"),
        (_, Step::Row { .. }) => format!("{from}{first}~{last}번 돌"),
        (_, Step::Both { .. }) => format!("{from}돌 {stones}개씩"),
        _ => format!("{from}돌 {stones}개"),
    }
}

/// A move with its verb, from the forms for taking, saying and moving.
fn with_verb(board: &Takeaway, step: Step, verbs: [&str; 3]) -> String {
    let particle = if board.look == Look::Grid { Particle::TOWARD } else { Particle::OBJECT };
    format!("{} {}", particle.attach(&name(board, step)), verbs[board.look as usize])
}

pub fn did(board: &Takeaway, step: Step) -> String {
    with_verb(board, step, ["가져갔습니다.", "불렀습니다.", "옮겼습니다."])
}

pub fn if_made(board: &Takeaway, step: Step) -> String {
    with_verb(board, step, ["가져가면", "부르면", "옮기면"])
}

/// Why a move that a button asks for is illegal, where its amount is the reason.
pub fn fault(board: &Takeaway, step: Step) -> Option<String> {
    let stones = step.stones();
    let unit = unit(board.look);
    let verb = able(board.look);
    let at_most = |why, most| format!("{why} 지금은 {most}{unit}까지만 {verb} 수 있습니다.");
    Some(match board.rule.check(&board.now, step).err()? {
        Illegal::NotAllowed => format!(
            "한 번에 {} {verb} 수 없습니다. {} {verb} 수 있습니다.",
            Particle::TOPIC.attach(&format!("{stones}{unit}")),
            amount(board.rule.take(), unit)
        ),
        Illegal::OverHalf(most) => at_most("절반을 넘습니다.", most),
        Illegal::OverLimit(most) => at_most("앞 사람에 비해 너무 많습니다.", most),
        Illegal::AllAtOnce => format!("첫 차례에는 전부 {verb} 수 없습니다."),
        Illegal::TooFew(_) => "돌이 모자랍니다.".into(),
        _ => return None,
    })
}
