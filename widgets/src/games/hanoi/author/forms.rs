//! The Tower of Hanoi in the studio.

use super::blocks::USUAL_PEGS;
use super::keys::write_move;
use crate::author::forms::{Forms, Lines, Question, Written, only_if, stated};
use crate::author::labels::label;
use crate::game::Rules;
use crate::games::hanoi::game::Hanoi;
use games::hanoi::{Move, Position};
use itertools::Itertools;

pub const FORMS: Forms = Forms {
    title: "하노이의 탑",
    about: "원반을 하나씩 옮겨 탑을 옮깁니다.",
    picture: &["배치: 2111"],
    start: &["원반: 3"],
    labels: &[
        label("kind.graph", "놀이판과 그래프"),
        label("kind.solution", "가장 짧은 풀이"),
        label("kind.table", "최소 횟수 표"),
        label("discs", "원반 수").replaces("position"),
        label("pegs", "기둥 수"),
        label("position", "배치")
            .hint("작은 원반부터 기둥 번호를 씁니다. ‘무작위’도 됩니다.")
            .replaces("discs")
            .rare(),
    ],
    questions: &[
        Question {
            function: "distance",
            asks: "적어도 몇 번 옮겨야 할까요?",
            says: "이 판을 풀려면 적어도 {}번 옮겨야 합니다.",
        },
        Question {
            function: "best-moves",
            asks: "처음에 어느 기둥에서 어느 기둥으로 옮겨야 할까요?",
            says: "이 판에서 가장 좋은 첫 수는 {}입니다.",
        },
    ],
    stated: stated::<Hanoi>,
};

fn pegs(game: &Hanoi) -> String {
    only_if(game.0.pegs() != USUAL_PEGS, game.0.pegs())
}

impl Written for Hanoi {
    fn lines(&self) -> Lines {
        let is_start = Position::tower(self.0.discs(), self.0.pegs()) == Some(self.0);
        let position = only_if(!is_start, self.notation());
        vec![("discs", self.0.discs().to_string()), ("pegs", pegs(self)), ("position", position)]
    }

    fn arguments(&self) -> String {
        format!("{} {}", self.notation(), pegs(self))
    }

    fn record(line: &[Hanoi], moves: &[Move]) -> Lines {
        let moves = moves.iter().copied().map(write_move).join(" ");
        [line[0].lines(), vec![("moves", moves)]].concat()
    }
}
