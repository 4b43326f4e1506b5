//! What a board says. Its hints explain a move by the pattern of its rule.

use super::board::{Look, Takeaway};
use super::chart::{Chart, Measure, mover_wins};
use super::phrases::{self, number_with};
use crate::game::{Advice, Hint, Spot, Words};
use crate::html::Node;
use games::takeaway::{Budget, Ending, Engine, Move as Step, Take, Variant};
use itertools::Itertools;
use korean::Particle;

impl Words for Takeaway {
    fn title(&self) -> &str {
        "가져가기 게임"
    }

    fn how(&self) -> &str {
        "테두리가 있는 곳을 눌러 보세요."
    }

    /// The board itself states the whole rule.
    fn goal(&self) -> String {
        String::new()
    }

    /// Over a row of numbers, `이기는 수` would read as a winning number.
    fn question(&self) -> String {
        match self.look {
            Look::Count => "어디까지 불러야 이길까요?".into(),
            Look::Stones | Look::Grid => "이기는 수를 찾아보세요.".into(),
        }
    }

    fn name(&self, step: Step) -> String {
        phrases::name(self, step)
    }

    fn tell(&self, step: Step) -> String {
        phrases::did(self, step)
    }

    fn refuse(&self, pressed: Spot) -> String {
        if self.splits() {
            return "이 돌에서 시작해 가져갈 수 있는 개수가 없습니다.".into();
        }
        let fault = self.meant(pressed).and_then(|step| phrases::fault(self, step));
        fault.unwrap_or_else(|| match self.look {
            Look::Stones => "이미 가져간 돌입니다.".into(),
            Look::Count => "이미 부른 숫자입니다.".into(),
            Look::Grid => {
                format!("갈 수 없는 칸입니다. {}", phrases::moving(&self.rule, self.look, 2))
            }
        })
    }

    fn remark(&self) -> String {
        remark(self)
    }

    fn hint(&self, advice: Advice<Step>) -> Hint<Step> {
        let text = match advice {
            Advice::Win(step) => format!("{} {}", idea(self), reason(self, step)),
            Advice::Loss => idea(self) + " 지금은 이기는 수가 없습니다.",
            _ => "시간 안에 끝까지 읽지 못했습니다. 표시한 수는 짐작일 뿐입니다.".into(),
        };
        Hint { suggestion: advice.suggestion(), text, working: working(self) }
    }

    fn nudges(&self, _: Step) -> [String; 2] {
        ["끝에서부터 거꾸로 생각해 보세요.".into(), idea(self)]
    }
}

/// The most numbers that a hint lists.
const LISTED: usize = 6;

/// How a board is best understood.
#[derive(PartialEq, Eq)]
enum Method {
    /// By which sizes of its one heap are lost.
    Sizes,
    /// By the lost starts, under `limit`.
    Starts,
    /// By the lost cells of a grid.
    Pairs,
    Grundy,
    Search,
}

fn method(board: &Takeaway) -> Method {
    match board.rule.variant() {
        Variant::Limit(_) => Method::Starts,
        Variant::Plain if board.rows.len() == 1 => Method::Sizes,
        Variant::Both => Method::Pairs,
        _ if board.look == Look::Grid => Method::Pairs,
        _ if board.rule.is_decided_by_grundy() => Method::Grundy,
        _ => Method::Search,
    }
}

/// What there is to notice in a position, short of its answer.
pub fn remark(board: &Takeaway) -> String {
    let stones = board.now.stones();
    match (method(board), board.look) {
        (Method::Grundy, _) => grundy_line(board),
        (Method::Pairs, _) => format!("자리는 {}입니다.", phrases::pair(board.now.heaps())),
        (_, Look::Count) => format!("남은 숫자는 {stones}개입니다."),
        _ => format!("남은 돌은 {stones}개입니다."),
    }
}

/// What to aim for under this rule.
pub fn idea(board: &Takeaway) -> String {
    match method(board) {
        Method::Sizes => sizes(board),
        Method::Starts => starts(board),
        Method::Pairs => pairs(board),
        Method::Grundy if board.rule.ending() == Ending::Misere => {
            remark(board) + " 미제르에서는 그런디 수가 0과 1만 남으면 님 합을 1로 만들어야 합니다."
        }
        Method::Grundy => remark(board),
        Method::Search => "이 규칙에서는 님 합이 통하지 않아, 끝까지 따져 보아야 합니다.".into(),
    }
}

/// Why `step` wins.
pub fn reason(board: &Takeaway, step: Step) -> String {
    let after = board.after(step);
    let left = after.stones();
    let result = match (method(board), board.look) {
        _ if board.rule.is_over(&after) => "바로 이깁니다.".into(),
        (Method::Sizes, Look::Count) => {
            format!("안전한 숫자 {}에서 끝납니다.", board.longest() as u64 - left)
        }
        (Method::Sizes, _) => format!("{left}개가 남습니다."),
        (Method::Starts, _) => format!(
            "{left}개가 남고, 상대는 {}개까지만 {} 수 있어 이기지 못합니다.",
            board.rule.cap(&after).unwrap_or(left).min(left),
            phrases::able(board.look)
        ),
        (Method::Grundy, _) => {
            let sum = Engine::new(board.rule.clone()).nim_sum(&after, &mut Budget::unlimited());
            format!("님 합이 {}이 됩니다.", sum.unwrap_or(0))
        }
        _ => "상대에게는 이기는 수가 없습니다.".into(),
    };
    format!("{} {result}", phrases::if_made(board, step))
}

/// The table behind a hint.
pub fn working(board: &Takeaway) -> Option<Node> {
    let largest = board.now.heaps().iter().copied().max()?;
    let (last, measure) = match (method(board), board.look) {
        (Method::Sizes, Look::Count) => (board.sizes(), Measure::Safety),
        (Method::Sizes, _) => (vec![largest], Measure::Wins),
        (Method::Pairs, _) if largest <= 15 => (board.now.heaps().to_vec(), Measure::Wins),
        (Method::Grundy, _) => (vec![largest], Measure::Grundy),
        _ => return None,
    };
    Some(Chart::compute(&board.rule, &last, measure, &mut Budget::glance())?.still())
}

fn grundy_line(board: &Takeaway) -> String {
    let mut engine = Engine::new(board.rule.clone());
    let budget = &mut Budget::unlimited();
    let mut numbers = Vec::new();
    for &heap in board.now.heaps() {
        numbers.push(engine.grundy(heap, budget).unwrap_or(0));
    }
    format!(
        "돌 {}개의 그런디 수는 {}이고, 님 합은 {}입니다.",
        board.now.heaps().iter().join("개, "),
        numbers.iter().join(", "),
        engine.nim_sum(&board.now, budget).unwrap_or(0)
    )
}

/// The lost starts of one heap, from the present size down.
fn lost_sizes(board: &Takeaway, engine: &mut Engine) -> Vec<u64> {
    let is_lost = |&size: &u64| mover_wins(engine, &[size], &mut Budget::glance()) == Some(false);
    (0..board.now.stones() + 1).rev().filter(is_lost).collect()
}

fn sizes(board: &Takeaway) -> String {
    let mut engine = Engine::new(board.rule.clone());
    let is_count = board.look == Look::Count;
    let last = board.longest() as u64;
    let mut lost = lost_sizes(board, &mut engine);
    if is_count {
        lost.iter_mut().for_each(|size| *size = last - *size);
    }
    let period = engine.win_pattern(&mut Budget::glance()).ok().and_then(|it| it.period());
    // Remainders tell the whole story only where the pattern holds from 0 and has come round.
    let period = period.filter(|period| period.start == 0 && period.length < board.now.stones());
    if let Some(length) = period.map(|period| period.length) {
        let is_left = |&rest: &u64| lost.iter().any(|number| number % length == rest);
        let remainders: Vec<u64> = (0..length).filter(is_left).collect();
        let by = number_with(length, Particle::TOWARD);
        let rests = remainders.iter().join(" 또는 ");
        match remainders.len() {
            4.. => {}
            _ if is_count => {
                return format!("{by} 나눈 나머지가 {rests}인 숫자에서 끝내면 안전합니다.");
            }
            _ => {
                return format!(
                    "돌의 개수를 {by} 나눈 나머지가 {rests}일 때 차례인 사람이 집니다."
                );
            }
        }
    }
    lost.retain(|&number| number > 0 || !is_count);
    let more = if lost.len() > LISTED { ", …" } else { "" };
    lost.truncate(LISTED);
    match lost.iter().join(", ") + more {
        list if list.is_empty() => remark(board),
        list if is_count => format!("{list}에서 끝내면 안전합니다."),
        list => format!("돌의 개수가 {list}일 때 차례인 사람이 집니다."),
    }
}

/// Where any number may be taken, a heap is a sum of lost starts, and the least of them wins.
fn starts(board: &Takeaway) -> String {
    let mut rest = board.now.stones();
    if *board.rule.take() != Take::Any || board.rule.ending() == Ending::Misere {
        return remark(board) + " 이 규칙에서는 상대에게 주는 한도도 함께 따져야 합니다.";
    }
    let mut terms = Vec::new();
    for size in lost_sizes(board, &mut Engine::new(board.rule.clone())) {
        if (1..rest + 1).contains(&size) {
            terms.push(size);
            rest -= size;
        }
    }
    format!(
        "먼저 두면 지는 개수를 큰 것부터 떼어 내면 {} = {}입니다. \
         가장 작은 조각을 한 번에 없앨 수 있으면 이깁니다.",
        board.now.stones(),
        terms.iter().join(" + ")
    )
}

fn pairs(board: &Takeaway) -> String {
    let mut engine = Engine::new(board.rule.clone());
    let mut lost = Vec::new();
    let heaps = board.now.heaps();
    let budget = &mut Budget::glance();
    // The nearest come first, since a move is likeliest to reach them.
    for stones in (0..board.now.stones() + 1).rev() {
        for first in stones.saturating_sub(heaps[1])..stones.min(heaps[0]) + 1 {
            let second = stones - first;
            if lost.len() < LISTED
                && mover_wins(&mut engine, &[first, second], budget) == Some(false)
            {
                lost.push(phrases::pair(&[first, second]));
            }
        }
    }
    match lost.is_empty() {
        true => remark(board),
        false => format!("{} 등의 자리에서는 차례인 사람이 집니다.", lost.iter().join(", ")),
    }
}
