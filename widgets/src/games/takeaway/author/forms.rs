//! The take-away games in the studio.

use super::keys::{ENDINGS, KOREAN_LOOKS, LOOKS};
use crate::author::forms::{Forms, Lines, Question, ROW, Written, in_korean, only_if, stated};
use crate::author::labels::label;
use crate::game::Rules;
use crate::games::takeaway::board::{Look, Takeaway};
use games::takeaway::{Ending, Move as Step, Variant};

pub const FORMS: Forms = Forms {
    title: "31 게임과 가져가기",
    about: "정해진 개수만큼 번갈아 가져갑니다.",
    picture: &["무더기: 12", "규칙: 미제르", "모양: 숫자"],
    start: &["무더기: 31", "개수: 1-3", "규칙: 미제르", "모양: 숫자"],
    labels: &[
        label("kind.table", "승패 표"),
        label("kind.fill", "승패 표 채우기"),
        label("kind.lab", "규칙 실험실"),
        label("heaps", "처음 개수"),
        label("take", "한 번에 가져갈 개수").hint("1-3, 1,3,4, 절반, 마음대로처럼 씁니다."),
        label("limit", "앞사람의 몇 배까지").rare(),
        label("split", "가운데에서 가져가 줄 나누기").rare(),
        label("both", "두 무더기에서 똑같이 가져가기").rare(),
        label("look.count", "숫자 부르기"),
    ],
    questions: &[
        Question::WINNER,
        Question {
            function: "winning-moves",
            asks: "처음에 몇 개를 가져가야 이길까요?",
            says: "이 판에서 처음에 가져가면 이기는 개수는 {}입니다.",
        },
        Question {
            function: "losing",
            asks: "몇 개가 남았을 때 둘 차례이면 질까요?",
            says: "이 규칙에서 둘 차례인 쪽이 지는 개수는 {}입니다.",
        },
        Question {
            function: "safe",
            asks: "어떤 수까지 불러야 이길까요?",
            says: "이 규칙에서는 {}까지 부르고 넘겨주면 이깁니다.",
        },
    ],
    stated: stated::<Takeaway>,
};

impl Written for Takeaway {
    fn lines(&self) -> Lines {
        let ending = ENDINGS.iter().find(|it| it.1 == self.rule.ending()).map_or("", |it| it.0);
        let look = LOOKS.iter().find(|it| it.1 == self.look).map_or("", |it| it.0);
        let (variant, on) = (self.rule.variant(), in_korean("on", &[]));
        let limit = if let Variant::Limit(times) = variant { times } else { 0 };
        vec![
            ("heaps", self.notation()),
            ("take", self.rule.take().to_string()),
            ("rule", in_korean(ending, &[])),
            ("look", in_korean(look, &KOREAN_LOOKS)),
            ("limit", only_if(limit > 0, limit)),
            ("split", only_if(variant == Variant::Split, &on)),
            ("both", only_if(variant == Variant::Both, &on)),
        ]
    }

    fn arguments(&self) -> String {
        let variant = match self.rule.variant() {
            Variant::Plain => String::new(),
            Variant::Limit(times) => format!(" 한도 {times}"),
            Variant::Split => " 나누기".into(),
            Variant::Both => " 양쪽".into(),
        };
        let ending = only_if(self.rule.ending() == Ending::Misere, " 미제르");
        format!("{} 개수 {}{variant}{ending}", self.notation(), self.rule.take())
    }

    fn can_be_written(&self) -> bool {
        self.rule.start(self.now.heaps()).is_ok_and(|start| start == self.now)
    }

    fn record(line: &[Takeaway], _: &[Step]) -> Lines {
        let row = |at: &Takeaway| match at.look {
            Look::Count => (line[0].now.stones() - at.now.stones()).to_string(),
            Look::Stones | Look::Grid if at.now.heaps().is_empty() => "0".into(),
            Look::Stones | Look::Grid => at.notation(),
        };
        line[1..].iter().map(|at| (ROW, row(at))).chain(line[0].lines()).collect()
    }
}
