//! Defined games in the studio.

use super::start::write_move;
use super::{fence_of_link, lines, reading};
use crate::author::forms::{Forms, Lines, Question, ROW, Written, only_if, stated};
use crate::author::labels::label;
use crate::author::{Oracle, Problem};
use crate::board::Link;
use crate::game::Rules;
use crate::games::rules::game::Defined;
use crate::games::rules::invention::Invention;
use games::rules::{Definition, Move, Shape};
use itertools::Itertools;
use messages::tr;

/// Each defined game has a card of its own. This one leads to the lab.
pub const FORMS: Forms = Forms {
    title: "내 게임 만들기",
    about: "판을 그리고 규칙을 고릅니다.",
    picture: &[],
    start: &[],
    labels: &[
        label("kind.rules", "규칙 설명"),
        label("kind.table", "크기별 승패 표"),
        label("size", "판 크기").replaces(ROW),
        label("turn", "둘 차례").hint("X나 O를 씁니다.").rare(),
        label("up-to", "가장 큰 판").hint("4x4처럼 씁니다."),
    ],
    questions: &[
        Question {
            function: "winner",
            asks: "끝까지 잘 두면 어떻게 될까요?",
            says: "이 판에서 끝까지 잘 두면 결과는 {}입니다.",
        },
        Question {
            function: "length",
            asks: "끝까지 잘 두면 몇 수 만에 끝날까요?",
            says: "이 판에서 끝까지 잘 둘 때 끝나기까지의 수는 {}입니다.",
        },
        Question::WINNING,
        Question::WINNING_MOVES,
    ],
    stated: stated::<Defined>,
};

fn turn(game: &Defined) -> String {
    only_if(game.is_for_two(), ["X", "O"][game.mover()])
}

/// Its picture, unless characters can't draw its lines.
fn rows(game: &Defined) -> Option<Vec<String>> {
    if game.layout().shape != Shape::Lines {
        return Some(game.notation().split('/').map(String::from).collect());
    }
    let definition = Definition { start: game.pieces(), ..game.definition().clone() };
    let mut rows = lines(&Invention { name: String::new(), definition, is_free: false })?;
    rows.retain(|line| !line.contains(':'));
    Some(rows)
}

impl Written for Defined {
    fn lines(&self) -> Lines {
        let rows = rows(self).into_iter().flatten().map(|row| (ROW, row));
        rows.chain([("turn", turn(self))]).collect()
    }

    fn arguments(&self) -> String {
        format!("{} {}", self.notation(), turn(self))
    }

    /// A picture is read as the start if it looks so, and otherwise with the opening over.
    fn can_be_written(&self) -> bool {
        let game = &self.ready.game;
        let read = if is_start(self) {
            Some(game.start())
        } else {
            game.position(&self.pieces(), self.mover())
        };
        read == Some(self.now) && rows(self).is_some()
    }

    fn record(line: &[Defined], moves: &[Move]) -> Lines {
        let moves = line.iter().zip(moves).map(|(at, &played)| write_move(at, played)).join(" ");
        [line[0].lines(), vec![("moves", moves)]].concat()
    }
}

fn is_start(game: &Defined) -> bool {
    game.mover() == 0 && game.pieces() == game.definition().start
}

/// Whether the game in a link's `fields` has been played on from its definition's start.
pub fn is_under_way(fields: &str) -> bool {
    Link::<Defined>::read(fields).is_some_and(|link| !is_start(&link.setup.start))
}

/// The arguments that give a link's position to a function of the game `name`, if any can. The
/// definition's own start takes none, so that its values follow the definition.
pub fn arguments(name: &str, fields: &str, oracle: &Oracle) -> Option<String> {
    let game = Some(Link::<Defined>::read(fields)?.setup.start).filter(Defined::can_be_written)?;
    if reading::named(name, oracle).ok()?.definition == *game.definition() {
        return Some(only_if(!is_start(&game), game.arguments()));
    }
    // Any other picture is read as a new board: one with no lines, on which the game starts so.
    let starts_empty = game.definition().start.iter().all(Option::is_none);
    let is_alike = game.layout().shape != Shape::Lines && (is_start(&game) || starts_empty);
    is_alike.then(|| game.arguments())
}

/// The name and the lines of the game in a link's `fragment`, if a definition can say it.
pub fn definition_in(fragment: &str, oracle: &Oracle) -> Result<(String, Vec<String>), Problem> {
    let (name, lines) = fence_of_link(fragment).ok_or_else(|| {
        let fix = tr!("remove any lines that cross, and any arrow that runs diagonally");
        Problem::new(tr!("this board can't be written into a lesson"), fix)
    })?;
    let read =
        reading::from_lines(&name, &Vec::from_iter(lines.iter().map(String::as_str)), oracle);
    read.err().into_iter().flatten().next().map_or(Ok((name, lines)), Err)
}

/// Whether the game `name` already has the rules in these lines.
pub fn is_defined_as(name: &str, written: &[String], oracle: &Oracle) -> bool {
    reading::named(name, oracle).is_ok_and(|known| lines(&known).as_deref() == Some(written))
}
