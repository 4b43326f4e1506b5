//! What a Nim board says.

use super::game::Nim;
use super::{reasons, working};
use crate::game::{Advice, Hint, Spot, Words};
use games::nim::{Rule, Take};

impl Words for Nim {
    fn title(&self) -> &str {
        "님"
    }

    fn how(&self) -> &str {
        "누른 돌부터 끝까지 가져갑니다."
    }

    fn goal(&self) -> String {
        match self.now.rule {
            Rule::Normal => "마지막 돌을 가져가면 이깁니다.",
            Rule::Misere => "마지막 돌을 가져가면 집니다.",
        }
        .into()
    }

    fn name(&self, take: Take) -> String {
        reasons::name(take)
    }

    fn tell(&self, take: Take) -> String {
        reasons::name(take) + "를 가져갔습니다."
    }

    fn refuse(&self, _: Spot) -> String {
        "이미 가져간 돌입니다.".into()
    }

    fn remark(&self) -> String {
        reasons::remark(&self.now)
    }

    fn resistance(&self) -> &str {
        "돌을 하나만 가져가고 "
    }

    fn hint(&self, advice: Advice<Take>) -> Hint<Take> {
        let suggestion = advice.suggestion();
        Hint {
            suggestion,
            text: reasons::hint(&self.now, suggestion),
            working: Some(working::example(&self.now)),
        }
    }

    fn nudges(&self, answer: Take) -> [String; 2] {
        reasons::nudges(&self.now, answer)
    }
}
