//! The words that the lab offers, what choosing each does, and why some don't fit together.

use crate::controls::{choice, control, option};
use crate::games::rules::invention::Invention;
use crate::html::{Node, el};
use games::rules::{Ban, Capture, Definition, Directions, Fault, Goal, Motion};

const ANY: Directions = Directions { forward: false, diagonally_forward: false, arrows: 0 };
const FORWARD: Directions = Directions { forward: true, ..ANY };

const MOTIONS: [(Motion, &str); 9] = [
    (Motion::Place { rows: 1, columns: 1 }, "놓기"),
    (Motion::PlaceRun(2), "두 개 놓기"),
    (Motion::Drop, "떨어뜨리기"),
    (Motion::Step(ANY), "한 칸"),
    (Motion::Step(FORWARD), "한 칸 앞"),
    (Motion::Slide(ANY), "여러 칸"),
    (Motion::Jump(ANY), "넘기"),
    (Motion::Jump(FORWARD), "넘기 앞"),
    (Motion::Bite, "베어 먹기"),
];

const CAPTURES: [(Capture, &str); 4] = [
    (Capture::Land(ANY), "밟기"),
    (Capture::Land(Directions { diagonally_forward: true, ..ANY }), "대각선 앞 밟기"),
    (Capture::Jump(ANY), "넘어 잡기"),
    (Capture::Sandwich(ANY), "끼우기"),
];

const GOALS: [(Goal, &str); 6] = [
    (Goal::Last, "마지막 수"),
    (Goal::Line(3), "한 줄"),
    (Goal::Reach, "끝줄"),
    (Goal::Connect, "잇기"),
    (Goal::Leave(1), "남기기"),
    (Goal::Swap, "자리 바꾸기"),
];

/// The largest number in a goal, and the most pieces to place first.
const MAX_NUMBER: u8 = 9;

/// The goal that the lab shows, and whether meeting it wins. With none, the last move wins.
fn goal(definition: &Definition) -> (Goal, bool) {
    let loss = definition.losses.first().map(|&goal| (goal, false));
    definition.wins.first().map(|&goal| (goal, true)).or(loss).unwrap_or((Goal::Last, true))
}

fn set_goal(definition: &mut Definition, goal: Goal, wins: bool) {
    definition.wins = Vec::from_iter((wins && goal != Goal::Last).then_some(goal));
    definition.losses = Vec::from_iter((!wins).then_some(goal));
}

fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(index) => _ = list.remove(index),
        None => list.push(item),
    }
}

/// Does what the control with this action and value asks.
pub fn choose(draft: &mut Invention, action: &str, value: u8) -> Option<()> {
    let (definition, index) = (&mut draft.definition, usize::from(value));
    let (current, wins) = goal(definition);
    match (action, current) {
        ("free", _) => draft.is_free = value == 1,
        ("motion", _) => {
            toggle(&mut definition.motions[0], MOTIONS.get(index)?.0);
            definition.motions[1] = definition.motions[0].clone();
        }
        ("capture", _) => toggle(&mut definition.captures, CAPTURES.get(index)?.0),
        ("goal", _) => set_goal(definition, GOALS.get(index)?.0, wins),
        ("wins", _) => set_goal(definition, current, value == 0),
        ("number", Goal::Line(_)) => {
            set_goal(definition, Goal::Line(value.clamp(2, MAX_NUMBER)), wins)
        }
        ("number", Goal::Leave(_)) => {
            set_goal(definition, Goal::Leave(value.min(MAX_NUMBER)), wins)
        }
        ("shared", _) => definition.is_shared = value == 1,
        ("hand", _) => definition.in_hand = value.min(MAX_NUMBER),
        ("players", _) => definition.is_solo = value == 1,
        ("ban", _) => toggle(&mut definition.bans, Ban::WinWithin(1)),
        _ => {}
    }
    Some(())
}

/// Buttons for one less and one more of `what`, which send `action` with the new number.
pub fn counter(action: &str, what: &str, count: u8, allows: &dyn Fn(u8) -> bool) -> Node {
    let step = |sign, verb: &str, count: u8| {
        let button = control(action, sign, allows(count)).attr("data-value", &count.to_string());
        button.attr("aria-label", &format!("{what}{verb}"))
    };
    el("div", "stepper")
        .child(el("span", "what").text(what))
        .child(step("−", " 줄이기", count.wrapping_sub(1)))
        .child(el("output", "").text(&count.to_string()))
        .child(step("+", " 늘리기", count + 1))
}

/// A row of options that send `action` with their number.
pub fn row<'a>(
    label: &str,
    action: &str,
    options: impl IntoIterator<Item = (&'a str, bool)>,
) -> Node {
    let options = options.into_iter().zip(0..);
    choice(
        label,
        options.map(|((label, is_on), index)| option(action, label, index, is_on)).collect(),
    )
}

/// Every row of words.
pub fn rows(draft: &Invention) -> Vec<Node> {
    let pair = |label, action, names: [&'static str; 2], is_second: bool| {
        row(label, action, [(names[0], !is_second), (names[1], is_second)])
    };
    let mut rows = vec![pair("규칙", "free", ["낱말로 정하기", "규칙 없는 판"], draft.is_free)];
    if draft.is_free {
        return rows;
    }
    let definition = &draft.definition;
    let (current, wins) = goal(definition);
    let is_like = |goal: Goal| std::mem::discriminant(&goal) == std::mem::discriminant(&current);
    rows.extend([
        pair("인원", "players", ["둘이서", "혼자서"], definition.is_solo),
        pair("말", "shared", ["각자 자기 말", "모두 같은 말"], definition.is_shared),
        counter("hand", "먼저 놓는 말", definition.in_hand, &|count| count <= MAX_NUMBER),
        row("움직임", "motion", MOTIONS.map(|it| (it.1, definition.motions[0].contains(&it.0)))),
        row("잡기", "capture", CAPTURES.map(|it| (it.1, definition.captures.contains(&it.0)))),
        row("끝", "goal", GOALS.map(|it| (it.1, is_like(it.0)))),
    ]);
    rows.extend(match current {
        Goal::Line(length) => {
            Some(counter("number", "이을 말", length, &|it| (2..=MAX_NUMBER).contains(&it)))
        }
        Goal::Leave(count) => Some(counter("number", "남길 말", count, &|it| it <= MAX_NUMBER)),
        _ => None,
    });
    rows.push(pair("그러면", "wins", ["이깁니다", "집니다"], !wins));
    rows.push(row(
        "금지",
        "ban",
        [("첫 수에 이기기", definition.bans.contains(&Ban::WinWithin(1)))],
    ));
    rows
}

/// What a student should change, where the draft is no game yet.
pub fn advice(fault: &Fault) -> String {
    String::from(match fault {
        Fault::LineTooLong { length, longest } => {
            return format!(
                "이 판에서는 한 줄이 길어야 {longest}개라서 {length}개를 이을 수 없습니다."
            );
        }
        Fault::NoMoves => "움직임이나 잡기를 하나 이상 골라 주세요.",
        Fault::NoPieces => "움직일 말이 없습니다. 판에 말을 그리거나, 먼저 놓는 말을 늘려 주세요.",
        Fault::PlaceTooLarge => "놓을 조각이 판보다 큽니다.",
        Fault::NeedsCells(_) => "떨어뜨리기와 베어 먹기는 네모 칸 판에서만 됩니다.",
        Fault::NoForward => "어느 쪽이 앞인지 알 수 없습니다. X와 O를 판의 양쪽에 그려 주세요.",
        Fault::NeedsSides(_) => {
            "이렇게 끝나려면 각자 자기 말이 있고, 판에 양쪽 끝이 있어야 합니다."
        }
        Fault::NeedsCapture => "말을 남기려면 잡기를 하나 골라 주세요.",
        Fault::GoalMet => "시작하자마자 끝나는 판입니다. 말이나 끝나는 방법을 바꾸어 주세요.",
        Fault::MixedPieces => "공용 말과 X, O를 함께 쓸 수는 없습니다.",
        Fault::SoloNeedsGoal => {
            "혼자 하는 퍼즐에는 남기기나 자리 바꾸기 같은 목표가 있어야 합니다."
        }
        Fault::UnevenSwap => "자리를 바꾸려면 X와 O의 수가 같아야 합니다.",
        Fault::BiteAndPlace => "베어 먹기는 놓기나 떨어뜨리기와 함께 고를 수 없습니다.",
        Fault::NoSuchWay(_) => "이 판에는 그 방향으로 가는 길이 없습니다.",
        Fault::HandTooLarge => "먼저 놓는 말이 판에 다 들어가지 않습니다.",
        _ => "고른 낱말들이 이 판에 맞지 않습니다. ‘무르기’로 돌아가 보세요.",
    })
}
