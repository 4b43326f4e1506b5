//! What a board of the Tower of Hanoi says.

use super::game::Hanoi;
use super::phrases;
use super::recursion::Plan;
use crate::game::{Grade, Hint, Judgement, Rules, Words};
use games::hanoi::Move;

impl Words for Hanoi {
    fn title(&self) -> &str {
        "하노이의 탑"
    }

    fn goal(&self) -> String {
        format!("원반을 모두 {}으로 옮기세요.", phrases::peg(self.0.goal()))
    }

    fn how(&self) -> &str {
        "기둥 두 곳을 차례로 누르거나 원반을 끌면 됩니다."
    }

    fn task(&self) -> String {
        format!(
            "가장 적은 횟수로 원반을 모두 {}에 모으려고 합니다. 첫 수를 찾아보세요.",
            phrases::peg(self.0.goal())
        )
    }

    fn name(&self, played: Move) -> String {
        phrases::name(played)
    }

    fn tell(&self, played: Move) -> String {
        phrases::route(self.0, played) + " 옮겼습니다."
    }

    fn result(&self, start: &Hanoi, moves: usize) -> String {
        match moves.saturating_sub(start.0.distance() as usize) {
            _ if moves == 0 => "원반이 이미 모두 목표 기둥에 있습니다.".into(),
            0 => format!("완성입니다! {moves}번은 가장 적은 횟수입니다."),
            extra => format!("{moves}번 만에 완성했습니다. {extra}번 더 줄일 수 있습니다."),
        }
    }

    fn nudges(&self, _: Move) -> [String; 2] {
        let idea = "목표 기둥에 없는 원반 가운데 가장 큰 것부터 생각해 보세요.";
        [idea.into(), Plan::shortest(self.0).first_task()]
    }

    fn fault(&self, played: Move) -> String {
        phrases::change(self.0.distance(), self.play(played).0.distance())
    }

    fn summary(&self, mistakes: usize) -> String {
        match mistakes {
            0 => "모든 수가 가장 짧은 길 위에 있습니다.".into(),
            _ => format!("남은 횟수를 줄이지 못한 수가 {mistakes}개 있습니다."),
        }
    }

    fn ready_hint(&self) -> Option<Hint<Move>> {
        let plan = Plan::shortest(self.0);
        Some(Hint { suggestion: plan.next(), text: plan.hint(), working: Some(plan.working()) })
    }

    fn ready_judgement(&self, played: Move, _: &Hanoi) -> Option<Judgement<Move>> {
        let (before, after) = (self.0.distance(), self.play(played).0.distance());
        let change = phrases::change(before, after);
        Some(match self.answers().first() {
            Some(&better) if after >= before => {
                let text = format!("{change} 가장 좋은 수는 ‘{}’입니다.", phrases::name(better));
                Judgement::new(Grade::Mistake, text, Some(better))
            }
            _ => Judgement::new(Grade::Good, change, None),
        })
    }
}
