//! What omok's boards say, and the names of its colours, rules and fouls.

use super::game::{Omok, point_of};
use super::idea::{self, Attack, Idea};
use super::search;
use crate::game::{Advice, Hint, Rules, Spot, Words};
use games::omok::{Direction, Foul, Point, Position, Rule, Stone};
use itertools::Itertools;
use korean::Particle;

impl Words for Omok {
    fn title(&self) -> &str {
        "오목"
    }

    fn sides(&self) -> [&str; 2] {
        SIDES
    }

    fn how(&self) -> &str {
        "줄이 만나는 자리를 누르세요."
    }

    fn how_to_confirm(&self) -> &str {
        "화살표로 자리를 맞춘 뒤 놓기 단추를 누르거나, 돌을 한 번 더 누르세요."
    }

    fn goal(&self) -> String {
        match self.board.rule() {
            Rule::Korean => "돌을 꼭 다섯 개 이으면 이깁니다.",
            Rule::Renju | Rule::Free => "돌 다섯 개를 먼저 이으면 이깁니다.",
        }
        .into()
    }

    fn name(&self, point: Point) -> String {
        point.to_string()
    }

    fn tell(&self, point: Point) -> String {
        let object = |attack: Attack| Particle::OBJECT.attach(attack.name());
        let (board, mover) = (&self.board, self.board.turn());
        match Idea::of(board, point) {
            Idea { makes: Some(made), stops: Some(_) } if made < Attack::Five => {
                format!("{point}에 두어 막으면서 {} 만들었습니다.", object(made))
            }
            Idea { makes: Some(made), .. } => {
                format!("{point}에 두어 {} 만들었습니다.", object(made))
            }
            Idea { stops: Some(Attack::Four), .. } if idea::fives(board, !mover).len() > 1 => {
                format!("{point}에 두어 한쪽만 막았습니다.")
            }
            Idea { stops: Some(threat), .. } => {
                format!("{point}에 두어 {} 막았습니다.", object(threat))
            }
            _ if idea::is_overline(board, point, mover) => {
                format!("{point}에 두어 장목을 만들었습니다.")
            }
            _ => match idea::fives(board, !mover)[..] {
                [only] if board.foul(only, mover).is_some() => {
                    let block = Particle::SUBJECT.attach(&only.to_string());
                    format!("{block} 금수라서 막지 못하고 {point}에 두었습니다.")
                }
                _ => format!("{point}에 두었습니다."),
            },
        }
    }

    fn refuse(&self, pressed: Spot) -> String {
        let why = |point| why_forbidden(&self.board, point, self.board.turn());
        point_of(pressed).and_then(why).unwrap_or_else(|| "이미 돌이 놓인 자리입니다.".into())
    }

    fn remark(&self) -> String {
        let (board, mover) = (&self.board, self.board.turn());
        let side = side(mover);
        if let Some(win) = idea::win(board, mover) {
            return format!(
                "{side}은 바로 {} 만들 수 있습니다.",
                Particle::OBJECT.attach(win.name())
            );
        }
        match idea::fives(board, !mover)[..] {
            [only] if board.foul(only, mover).is_some() => {
                format!("{side}이 막아야 할 자리 {only}에는 금수라서 둘 수 없습니다.")
            }
            [only] => {
                format!("{side}은 {} 막아야 합니다.", Particle::OBJECT.attach(&only.to_string()))
            }
            [_, ..] => format!("{side}은 상대가 이기는 자리를 다 막을 수 없습니다."),
            [] if idea::threes(board, mover) > 0 => {
                format!("{side}은 열린 4를 만들 수 있습니다.")
            }
            [] if idea::threes(board, !mover) > 0 => {
                format!("{side}은 열린 3을 막거나 4를 만들어야 합니다.")
            }
            [] => String::new(),
        }
    }

    fn fault(&self, _: Point) -> String {
        format!("{}이 이기는 수순이 있습니다.", side(!self.board.turn()))
    }

    fn threat(&self, played: Point, reply: Option<Point>) -> String {
        let (after, enemy) = (self.play(played).board, !self.board.turn());
        let side = side(enemy);
        match reply {
            _ if !idea::fives(&after, enemy).is_empty() => format!("{side}의 4를 막지 못했습니다."),
            _ if idea::threes(&after, enemy) > 0 => format!("{side}의 열린 3을 막지 못했습니다."),
            Some(reply) => format!("{side}이 {}부터 두면 이깁니다.", named(&after, reply)),
            None => self.fault(played),
        }
    }

    fn missed(&self, answer: Point) -> String {
        match Idea::of(&self.board, answer).makes {
            Some(Attack::Four) => "4로 몰아가서 이기는 수를 놓쳤습니다.".into(),
            Some(attack) => {
                format!("{} 만들어 이기는 수를 놓쳤습니다.", Particle::OBJECT.attach(attack.name()))
            }
            None => "두 가지 공격을 함께 노려 이기는 수를 놓쳤습니다.".into(),
        }
    }

    fn hint(&self, advice: Advice<Point>) -> Hint<Point> {
        let named = |point| named(&self.board, point);
        let text = match advice {
            Advice::Win(point) => {
                format!(
                    "이기는 수를 하나 들면 {}입니다. {}",
                    named(point),
                    how_it_wins(&self.board, point)
                )
            }
            Advice::Loss => "어디에 두어도 상대가 이기는 수순이 있습니다.".into(),
            Advice::Draw(point) | Advice::Guess(point) => {
                format!("이기는 길은 찾지 못했습니다. 어림으로 고른 수는 {}입니다.", named(point))
            }
        };
        Hint::new(advice.suggestion(), text)
    }

    fn nudges(&self, answer: Point) -> [String; 2] {
        let idea = match Idea::of(&self.board, answer) {
            Idea { makes: None, stops: Some(_) } => "먼저 막기를 생각해 봅시다.".into(),
            Idea { makes: None, .. } => "두 가지 공격을 함께 노리는 자리를 찾아봅시다.".into(),
            Idea { makes: Some(Attack::Four), .. } => "4를 만들어 상대가 막게 해 봅시다.".into(),
            Idea { makes: Some(attack), .. } => {
                format!("{} 만드는 자리를 찾아봅시다.", Particle::OBJECT.attach(attack.name()))
            }
        };
        [idea, "색칠한 곳에 답이 있습니다.".into()]
    }
}

/// A move with its idea.
fn named(board: &Position, point: Point) -> String {
    format!("‘{point}’({})", Idea::of(board, point).name().unwrap_or("자리 잡기"))
}

/// How the proved line from `point` goes on.
fn how_it_wins(board: &Position, point: Point) -> String {
    let first = side(board.turn());
    let (line, mut board, mut needs_three) = (search::line(board, point), *board, false);
    for (ply, &next) in line.iter().enumerate() {
        needs_three |= ply % 2 == 0 && Attack::at(&board, next, board.turn()) < Some(Attack::Four);
        board = board.play(next).unwrap_or(board);
    }
    let way = match line.len().div_ceil(2) {
        0 | 1 => return String::new(),
        2 => return "상대는 그다음 수를 막지 못합니다.".into(),
        _ if needs_three => "열린 3과 4로 몰아가면",
        _ => "4를 잇달아 만들면",
    };
    format!("{way} 상대가 어떻게 막아도 이깁니다. {first}부터 두는 예: {}", names(&line))
}

pub const SIDES: [&str; 2] = ["흑", "백"];

pub fn side(stone: Stone) -> &'static str {
    SIDES[stone as usize]
}

pub fn rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Korean => "일반룰",
        Rule::Renju => "렌주룰",
        Rule::Free => "자유룰",
    }
}

/// A rule's name, with what it forbids.
pub fn rule_in_brief(named: Rule) -> String {
    let forbids = match named {
        Rule::Korean => "흑백 모두 3·3 금지",
        Rule::Renju => "흑만 3·3, 4·4, 장목 금지",
        Rule::Free => "금수 없음",
    };
    [rule(named), forbids].join(": ")
}

pub fn foul(foul: Foul) -> &'static str {
    match foul {
        Foul::DoubleThree => "3·3",
        Foul::DoubleFour => "4·4",
        Foul::Overline => "장목",
    }
}

pub fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Across => "가로",
        Direction::Down => "세로",
        Direction::Falling => "↘ 대각선",
        Direction::Rising => "↗ 대각선",
    }
}

/// Points as a list.
pub fn names(points: &[Point]) -> String {
    points.iter().join(", ")
}

/// Why `stone` may not go on `point`, if it may not.
pub fn why_forbidden(board: &Position, point: Point, stone: Stone) -> Option<String> {
    let found = board.foul(point, stone)?;
    let mut ways = Vec::new();
    for row in board.rows_forbidding(point, stone) {
        if !ways.contains(&direction(row.direction)) {
            ways.push(direction(row.direction));
        }
    }
    let result = match found {
        Foul::DoubleThree => "열린 3이 한꺼번에 둘 이상 생깁니다",
        Foul::DoubleFour => "4가 한꺼번에 둘 이상 생깁니다",
        Foul::Overline => "돌이 여섯 개 이상 이어집니다",
    };
    let (subject, ways) = (Particle::TOPIC.attach(&point.to_string()), ways.join(", "));
    Some(format!("{subject} {}의 {} 금수입니다. {ways} 방향에 {result}.", side(stone), foul(found)))
}
