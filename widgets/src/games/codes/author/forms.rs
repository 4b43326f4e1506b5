//! Number baseball and the colour code in the studio.

use crate::author::forms::{Forms, Lines, Question, Written, in_korean, only_if, stated};
use crate::author::labels::label;
use crate::game::Rules;
use crate::games::codes::game::{Codes, Role, Turn};
use itertools::Itertools;

pub const BASEBALL: Forms = Forms {
    title: "숫자 야구",
    about: "스트라이크와 볼로 숨긴 수를 맞힙니다.",
    picture: &["단서: 123:0,1 456:1,0 572:1,1"],
    start: &[],
    labels: &[
        label("kind.split", "후보 나누기"),
        label("kind.census", "맞히는 횟수 표"),
        label("zero", "0도 쓰기"),
        label("secret", "숨긴 답").hint("놀이판에서는 비워 두면 판마다 바뀝니다."),
        label("guesser", "맞히는 쪽"),
        label("guesser.human", "학생"),
        label("clues", "단서").hint("‘직접 놓기’에서 추측하면 알아서 적힙니다."),
    ],
    questions: &[
        Question {
            function: "count",
            asks: "답이 될 수 있는 후보는 몇 가지일까요?",
            says: "이 판에서 답이 될 수 있는 후보는 {}가지입니다.",
        },
        Question {
            function: "best",
            asks: "다음에는 무엇을 추측하면 좋을까요?",
            says: "이 판에서 추천하는 추측은 {}입니다.",
        },
    ],
    stated: stated::<Codes>,
};

pub const COLOURS: Forms = Forms {
    title: "컬러 코드",
    about: "단서를 모아 숨긴 색을 맞힙니다.",
    picture: &["단서: 1122:1,0 3344:0,1 3512:1,1"],
    ..BASEBALL
};

impl Written for Codes {
    fn lines(&self) -> Lines {
        let (rule, has_clues) = (self.rule(), !self.known.clues().is_empty());
        let mut lines = vec![
            ("digits", only_if(rule.places() > 3, rule.places())),
            ("zero", only_if(rule.has_zero(), in_korean("on", &[]))),
            ("guesser", only_if(self.role == Role::Keeper, in_korean("computer", &[]))),
            ("clues", self.notation()),
        ];
        lines.extend(has_clues.then(|| ("secret", String::new())));
        lines
    }

    fn arguments(&self) -> String {
        let rule = self.rule();
        let is_long = rule.places() > 3 && !rule.has_colours();
        let has_zero = rule.has_zero() && !rule.has_colours();
        [only_if(is_long, "4자리 "), only_if(has_zero, "0~9 "), self.notation()].concat()
    }

    fn record(line: &[Codes], _: &[Turn]) -> Lines {
        let last = &line[line.len() - 1];
        let guesses = last.known.clues().iter().map(|clue| clue.guess).join(" ");
        // A reader who keeps the secret has told only so much of it.
        let secret = last.secret().or(last.known.candidates().first().copied());
        let secret = secret.map_or(String::new(), |secret| secret.to_string());
        [line[0].lines(), vec![("secret", secret), ("moves", guesses)]].concat()
    }
}
