//! Domineering in the studio.

use crate::author::forms::{Forms, Lines, Question, ROW, Written, in_korean, only_if, stated};
use crate::author::labels::label;
use crate::game::Rules;
use crate::games::domineering::game::Domineering;
use games::domineering::Side;

pub const FORMS: Forms = Forms {
    title: "도미니어링",
    about: "한쪽은 세로로, 한쪽은 가로로 놓습니다.",
    picture: &["V...", "V.HH", "..V.", "..V."],
    start: &["크기: 4x4", "상대: 중간"],
    labels: &[
        label("kind.count", "놓을 곳 세기"),
        label("size", "판 크기").replaces(ROW),
        label("up-to", "가장 큰 판").hint("6x6처럼 씁니다."),
    ],
    questions: &[
        Question::WINNER,
        Question::WINNING,
        Question::WINNING_MOVES,
        Question {
            function: "moves",
            asks: "둘 차례인 쪽이 놓을 수 있는 곳은 몇 군데일까요?",
            says: "이 판에서 둘 차례인 쪽이 놓을 수 있는 곳은 {}군데입니다.",
        },
    ],
    stated: stated::<Domineering>,
};

/// `4x4`, where nothing is on the board.
fn size(game: &Domineering) -> Option<String> {
    let is_empty = game.now().empty == game.board.cells();
    is_empty.then(|| format!("{}x{}", game.board.rows(), game.board.columns()))
}

impl Written for Domineering {
    fn lines(&self) -> Lines {
        let (size, notation) = (size(self), self.notation());
        let rows = notation.split('/').filter(|_| size.is_none()).map(|row| (ROW, row.into()));
        let turn = only_if(self.turn != Side::Vertical, in_korean(self.turn.name(), &[]));
        rows.chain([("size", size.clone().unwrap_or_default()), ("turn", turn)]).collect()
    }

    fn arguments(&self) -> String {
        format!("{} {}", size(self).unwrap_or(self.notation()), in_korean(self.turn.name(), &[]))
    }
}
