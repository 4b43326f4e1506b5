//! A definition's rules, said in Korean.

use super::invention::{Invention, place_noun, point_name};
use super::picture::Look;
use crate::html::{Node, el};
use games::rules::{Ban, Capture, Definition, Directions, Goal, Motion, Piece, Shape};
use itertools::Itertools;

const ARROWS: [&str; 8] =
    ["위", "오른쪽 위", "오른쪽", "오른쪽 아래", "아래", "왼쪽 아래", "왼쪽", "왼쪽 위"];

/// Something that a player may do: the words before the verb, and the verb as `-거나` joins it and
/// as it ends a sentence.
type Deed = (String, [&'static str; 2]);

const PUT: [&str; 2] = ["놓거나", "놓습니다"];
const CARRY: [&str; 2] = ["옮기거나", "옮깁니다"];
const TAKE: [&str; 2] = ["잡거나", "잡습니다"];

/// Whether no piece is one side's own.
pub fn shares_pieces(definition: &Definition) -> bool {
    definition.is_shared
        || definition.start.contains(&Some(Piece::Shared))
        || definition.motions[0].contains(&Motion::Bite)
}

/// `앞으로 `, or along the board's own ways where none is stated.
fn ways(definition: &Definition, directions: Directions) -> String {
    let mut names = Vec::from_iter(directions.forward.then_some("앞"));
    names.extend(directions.diagonally_forward.then_some("대각선 앞"));
    names.extend((0..8).filter(|bit| directions.arrows >> bit & 1 == 1).map(|bit| ARROWS[bit]));
    match definition.layout.shape {
        _ if !names.is_empty() => korean::Particle::TOWARD.attach(&names.join(" 또는 ")) + " ",
        Shape::Lines => "선을 따라 ".into(),
        Shape::Cells if definition.layout.rows == 1 => "옆으로 ".into(),
        Shape::Cells => "가로나 세로로 ".into(),
        Shape::Hex | Shape::Ring => String::new(),
    }
}

/// What a player's own pieces and the others are called.
fn whose(definition: &Definition) -> [&'static str; 2] {
    if shares_pieces(definition) || definition.is_solo {
        ["말", "다른 말"]
    } else {
        ["내 말", "상대 말"]
    }
}

fn motion(definition: &Definition, motion: Motion) -> Deed {
    let (place, [own, other]) = (place_noun(&definition.layout), whose(definition));
    let plucks = Look::of(definition) == Look::Flower;
    let pluck = ["따거나", "땁니다"];
    match motion {
        Motion::Place { rows: 1, columns: 1 } if plucks => ("꽃잎을 한 장".into(), pluck),
        Motion::PlaceRun(count) if plucks => (format!("이웃한 꽃잎을 {count}장"), pluck),
        Motion::Place { rows: 1, columns: 1 } => (format!("빈{place}에 {own}을 하나"), PUT),
        Motion::Place { rows, columns: 1 } => {
            (format!("세로로 이어진 빈{place} {rows}개에 조각을"), PUT)
        }
        Motion::Place { rows: 1, columns } => {
            (format!("가로로 이어진 빈{place} {columns}개에 조각을"), PUT)
        }
        Motion::Place { rows, columns } => {
            (format!("세로 {rows}칸, 가로 {columns}칸짜리 조각을 빈 곳에"), PUT)
        }
        Motion::PlaceRun(count) => (format!("나란히 이어진 빈{place} {count}개에 조각을"), PUT),
        Motion::Drop => (format!("세로줄 하나를 골라 {own}을"), ["떨어뜨리거나", "떨어뜨립니다"]),
        Motion::Step(it) => (
            format!(
                "{own} 하나를 {}이웃한 빈{place}{}",
                ways(definition, it),
                korean::Particle::TOWARD.after(place)
            ),
            CARRY,
        ),
        Motion::Slide(it) => {
            (format!("{own} 하나를 {}막히기 전까지 원하는 만큼 곧게", ways(definition, it)), CARRY)
        }
        Motion::Jump(it) => {
            let other = if definition.is_solo && !shares_pieces(definition) {
                "다른 편 말"
            } else {
                other
            };
            (
                format!("{}{other} 하나를 넘어 빈{place}에", ways(definition, it)),
                ["내려앉거나", "내려앉습니다"],
            )
        }
        Motion::Bite => ("조각 하나를 골라 그 오른쪽과 아래를 모두".into(), ["먹거나", "먹습니다"]),
    }
}

/// What a turn of `player` is, as one sentence with no subject.
fn turn(definition: &Definition, player: usize) -> String {
    let [own, other] = whose(definition);
    let mut deeds =
        Vec::from_iter(definition.motions[player].iter().map(|&it| motion(definition, it)));
    deeds.extend(definition.captures.iter().filter_map(|&capture| match capture {
        Capture::Land(it) => {
            Some((format!("{}이웃한 {other}을 {own}로 밟아", ways(definition, it)), TAKE))
        }
        Capture::Jump(it) => {
            Some((format!("{}이웃한 {other}을 뛰어넘어", ways(definition, it)), TAKE))
        }
        Capture::Sandwich(_) => None,
    }));
    let last = deeds.len().saturating_sub(1);
    let said = deeds
        .iter()
        .enumerate()
        .map(|(at, deed)| format!("{} {}", deed.0, deed.1[usize::from(at == last)]));
    said.collect::<Vec<_>>().join(", ") + "."
}

/// How a goal is met, as a clause that ends in `-면`.
fn condition(definition: &Definition, goal: Goal) -> String {
    let [own, other] = whose(definition);
    match goal {
        Goal::Line(length) => format!("{own} {length}개를 한 줄로 이으면"),
        Goal::Reach => format!("{own}이 맞은편 끝줄에 닿으면"),
        Goal::Connect => "X는 위와 아래를, O는 왼쪽과 오른쪽을 자기 말로 이으면".into(),
        Goal::Leave(0) => format!("{}을 모두 잡으면", if own == "말" { own } else { other }),
        Goal::Leave(count) => {
            format!("{}을 {count}개만 남기면", if own == "말" { own } else { other })
        }
        Goal::Last => match Look::of(definition) {
            Look::Chocolate => "왼쪽 위의 마지막 조각을 먹으면".into(),
            Look::Flower => "마지막 꽃잎을 따면".into(),
            _ => "마지막 수를 두면".into(),
        },
        Goal::Swap if definition.is_solo => "양쪽 말의 자리를 서로 바꾸면".into(),
        Goal::Swap => "내 말을 모두 상대가 출발한 자리로 옮기면".into(),
    }
}

/// How the game is won and lost.
pub fn ending(definition: &Definition) -> String {
    let verb = if definition.is_solo { "성공입니다" } else { "이깁니다" };
    let wins = definition.wins.iter().map(|&it| format!("{} {verb}.", condition(definition, it)));
    let losses =
        definition.losses.iter().map(|&it| format!("{} 집니다.", condition(definition, it)));
    let goals = [&definition.wins[..], &definition.losses].concat();
    let only_fills = definition.in_hand == 0
        && definition.captures.is_empty()
        && definition.motions.concat().iter().all(|it| !moves_a_piece(it));
    let stuck = match Look::of(definition) {
        _ if definition.is_solo || goals.contains(&Goal::Last) => None,
        Look::Flower if goals.is_empty() => Some("더 딸 수 없으면 집니다.".into()),
        _ if only_fills
            && goals.contains(&Goal::Connect)
            && definition.layout.shape == Shape::Hex =>
        {
            None
        }
        _ if only_fills && !goals.is_empty() => Some("승부 없이 판이 차면 비깁니다.".into()),
        _ => Some("자기 차례에 둘 수 없으면 집니다.".into()),
    };
    wins.chain(losses).chain(stuck).join(" ")
}

pub fn moves_a_piece(motion: &Motion) -> bool {
    matches!(motion, Motion::Step(_) | Motion::Slide(_) | Motion::Jump(_))
}

/// The moves that may not be made.
pub fn bans(definition: &Definition) -> Vec<String> {
    let layout = &definition.layout;
    let said = |ban: &Ban| match *ban {
        Ban::WinWithin(1) => "첫 수에 바로 이기는 수는 둘 수 없습니다.".into(),
        Ban::WinWithin(moves) => format!("처음 {moves}수까지는 바로 이기는 수를 둘 수 없습니다."),
        Ban::First(row, column) => {
            let name = layout.at(row, column).map(|point| point_name(layout, point));
            format!("첫 수는 {}에 둘 수 없습니다.", name.unwrap_or_default())
        }
    };
    definition.bans.iter().map(said).collect()
}

/// Every rule, a sentence or two each.
pub fn all(definition: &Definition) -> Vec<String> {
    let mut rules = Vec::new();
    let opening = match definition.in_hand {
        0 if definition.is_solo => "한 번에",
        0 => "자기 차례에",
        count => {
            let who = if definition.is_solo { "" } else { "번갈아 " };
            rules.push(format!(
                "먼저 {who}빈{}에 말을 {count}개씩 놓습니다.",
                place_noun(&definition.layout)
            ));
            "다 놓은 뒤에는"
        }
    };
    rules.push(match definition.motions[0] == definition.motions[1] {
        true => format!("{opening} {}", turn(definition, 0)),
        false => format!("X는 {} O는 {}", turn(definition, 0), turn(definition, 1)),
    });
    if definition.layout.lines.iter().any(|line| line.is_one_way) {
        rules.push("화살표가 있는 선은 그 방향으로만 갈 수 있습니다.".into());
    }
    if definition.captures.iter().any(|capture| matches!(capture, Capture::Sandwich(_))) {
        let [own, other] = whose(definition);
        rules.push(format!("방금 둔 말로 {other} 하나를 {own} 둘 사이에 끼우면 그 말을 잡습니다."));
    }
    rules.extend(bans(definition));
    rules.push(ending(definition));
    let can_go_back = |motion: &Motion| match motion {
        Motion::Step(it) | Motion::Slide(it) | Motion::Jump(it) => {
            *it == Directions::default() || it.arrows & it.arrows.rotate_left(4) != 0
        }
        _ => false,
    };
    if !definition.is_solo && definition.motions.concat().iter().any(can_go_back) {
        rules.push("같은 판이 세 번 나오면 비깁니다.".into());
    }
    rules
}

/// The rules as a list.
pub fn list(invention: &Invention) -> Node {
    let free = || {
        vec!["정해 둔 규칙이 없는 판입니다. 말을 마음대로 놓고, 옮기고, 들어낼 수 있습니다.".into()]
    };
    let rules = if invention.is_free { free() } else { all(&invention.definition) };
    el("ul", "rules-list").with(rules.iter().map(|rule| el("li", "").text(rule)).collect())
}
