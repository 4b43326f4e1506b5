//! The worked example under the misère rule.

use crate::games::nim::reasons::{self, joined};
use crate::games::nim::working;
use crate::html::{Node, el};
use games::nim::{Position, Rule};
use korean::Particle;

/// The table, with the reasoning that the number of heaps larger than one calls for.
pub fn example(heaps: Vec<u64>) -> Node {
    let position = Position::new(heaps, Rule::Misere);
    let large = position.heaps.iter().filter(|&&size| size > 1).count();
    let paragraph = |text: &str| el("p", "").text(text);
    let mut example = working::example(&position);
    let Some(sentences) = example.children.last_mut() else { return example };
    if large >= 2 {
        let lead = "미제르에서도 돌이 둘 이상인 무더기가 두 개 이상이면 보통 규칙과 똑같이 둡니다.";
        sentences.children.insert(0, paragraph(lead));
    } else {
        sentences.children.truncate(1);
        sentences.children.extend(ending(&position).iter().map(|text| paragraph(text)));
    }
    example
}

/// Who wins, and how, once at most one heap has more than one stone.
fn ending(position: &Position) -> Vec<String> {
    if position.is_over() {
        return vec!["상대가 마지막 돌을 가져갔으므로 자기 차례인 사람이 이깁니다.".into()];
    }
    let rule = "그러나 미제르의 끝내기에서는 님 합을 보지 않습니다. \
                돌 하나짜리 무더기만 홀수 개 남기는 쪽이 이깁니다.";
    let winning = position.winning_moves();
    let Some(&take) = winning.first() else {
        return vec![rule.into(), reasons::hint(position, None)];
    };
    let left = Particle::OBJECT.attach(&joined(&position.play(take).heaps, ", "));
    let how =
        format!("{}를 가져가 {left} 만듭니다. 마지막 돌은 상대가 가져갑니다.", reasons::name(take));
    vec![rule.into(), how, format!("이기는 수는 {}가지입니다.", winning.len())]
}
