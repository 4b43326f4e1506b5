//! Omok in the studio.

use super::keys::KOREAN;
use crate::author::forms::{Forms, Lines, Question, Written, in_korean, only_if, stated};
use crate::author::labels::label;
use crate::games::omok::game::Omok;
use games::omok::{Point, Rule, Stone};
use itertools::Itertools;

pub const FORMS: Forms = Forms {
    title: "오목",
    about: "다섯 알을 먼저 한 줄로 잇습니다.",
    picture: &[".....", ".XO..", ".OX..", "..OX.", "....."],
    start: &["상대: 중간"],
    labels: &[
        label("opponent.perfect", "컴퓨터: 어려움"),
        label("black", "흑돌 자리").hint("h8 i9처럼 씁니다.").rare(),
        label("white", "백돌 자리").hint("h8 i9처럼 씁니다.").rare(),
        label("turn", "둘 차례").rare(),
        label("view", "보여 줄 범위"),
        label("view.auto", "돌이 있는 곳만"),
        label("view.whole", "판 전체"),
        label("mark", "글자를 붙일 자리").hint("h8 i9처럼 씁니다.").rare(),
        label("why", "금수인 까닭을 보일 자리").hint("h8처럼 씁니다.").rare(),
    ],
    questions: &[
        Question::WINNER,
        Question::WINNING_MOVES,
        Question {
            function: "defences",
            asks: "어디에 두어야 막을 수 있을까요?",
            says: "이 판에서 막는 수는 {}입니다.",
        },
        Question {
            function: "forbidden",
            asks: "둘 수 없는 자리(금수)는 어디일까요?",
            says: "이 판에서 금수는 {}입니다.",
        },
    ],
    stated: stated::<Omok>,
};

impl Written for Omok {
    fn lines(&self) -> Lines {
        let (board, rule) = (&self.board, self.board.rule());
        let [black, white] = Stone::BOTH.map(|stone| board.stones(stone).join(" "));
        let turn = in_korean(if board.turn() == Stone::Black { "black" } else { "white" }, &[]);
        let turn = only_if(!black.is_empty() || board.turn() == Stone::White, turn);
        let rule = only_if(rule != Rule::Korean, in_korean(rule.name(), KOREAN));
        vec![("rule", rule), ("black", black), ("white", white), ("turn", turn)]
    }

    fn arguments(&self) -> String {
        let mut given = self.lines();
        given.retain(|(_, value)| !value.is_empty());
        if given.is_empty() {
            return in_korean(Rule::Korean.name(), KOREAN);
        }
        given.iter().map(|(key, value)| format!("{} {value}", in_korean(key, &[]))).join(" ")
    }

    fn record(line: &[Omok], moves: &[Point]) -> Lines {
        [line[0].lines(), vec![("moves", moves.iter().join(" "))]].concat()
    }
}
