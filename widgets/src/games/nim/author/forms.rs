//! Nim in the studio.

use crate::author::forms::{Forms, Lines, Question, ROW, Written, in_korean, only_if, stated};
use crate::author::labels::label;
use crate::game::Rules;
use crate::games::nim::game::Nim;
use games::nim::{Rule, Take};

pub const FORMS: Forms = Forms {
    title: "님",
    about: "한 무더기에서 돌을 마음껏 가져갑니다.",
    picture: &["무더기: 3 4 5"],
    start: &["무더기: 3 4 5"],
    labels: &[
        label("kind.xor", "님 합 계산 과정"),
        label("kind.odds", "이길 확률 표"),
        label("kind.zeros", "지는 배치 목록"),
        label("kind.binary", "이진법 체험"),
        label("counts", "무더기 수").hint("여러 가지면 3 4처럼 띄어 씁니다."),
        label("heap-count", "무더기 수").hint("비워 두면 문제마다 3~5개입니다."),
        label("sizes", "한 무더기의 돌 수").hint("1-7처럼 범위로 씁니다."),
    ],
    questions: &[
        Question::WINNER,
        Question::WINNING,
        Question {
            function: "after",
            asks: "이기려면 어떤 배치를 넘겨주어야 할까요?",
            says: "이 판에서는 {}을(를) 넘겨주면 이깁니다.",
        },
        Question {
            function: "sum",
            asks: "님 합은 얼마일까요?",
            says: "이 판의 님 합은 {}입니다.",
        },
    ],
    stated: stated::<Nim>,
};

fn rule(game: &Nim) -> String {
    only_if(game.now.rule == Rule::Misere, in_korean("misere", &[]))
}

impl Written for Nim {
    fn lines(&self) -> Lines {
        vec![("heaps", self.notation()), ("rule", rule(self))]
    }

    fn arguments(&self) -> String {
        format!("{} {}", self.notation(), rule(self))
    }

    fn record(line: &[Nim], _: &[Take]) -> Lines {
        line.iter().map(|at| (ROW, at.notation())).chain([("rule", rule(&line[0]))]).collect()
    }
}
