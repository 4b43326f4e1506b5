//! Tic-tac-toe in the studio.

use crate::author::forms::{Forms, Lines, Question, ROW, Written, only_if, stated};
use crate::author::labels::label;
use crate::game::Rules;
use crate::games::tictactoe::game::TicTacToe;
use games::tictactoe::Position;

pub const FORMS: Forms = Forms {
    title: "틱택토",
    about: "세 칸을 먼저 한 줄로 잇습니다.",
    picture: &["X.O", ".X.", "..O"],
    start: &[],
    labels: &[
        label("kind.tree", "게임 나무"),
        label("depth", "펼쳐 둘 깊이"),
        label("merge", "같은 모양 합치기"),
        label("values", "승패 보여 주기"),
    ],
    questions: &[
        Question {
            function: "winner",
            asks: "끝까지 잘 두면 X 승, O 승, 무승부 가운데 무엇이 될까요?",
            says: "이 판에서 끝까지 잘 둘 때의 승자: {}",
        },
        Question::WINNING,
        Question {
            function: "best-moves",
            asks: "가장 좋은 수는 어디일까요?",
            says: "이 판에서 가장 좋은 수는 {}입니다.",
        },
        Question {
            function: "games",
            asks: "여기서 나올 수 있는 게임은 모두 몇 가지일까요?",
            says: "이 판에서 나올 수 있는 게임은 모두 {}가지입니다.",
        },
    ],
    stated: stated::<TicTacToe>,
};

impl Written for TicTacToe {
    fn lines(&self) -> Lines {
        self.arguments().split_terminator('/').map(|row| (ROW, row.into())).collect()
    }

    fn arguments(&self) -> String {
        only_if(self.board != Position::START, self.notation())
    }
}
