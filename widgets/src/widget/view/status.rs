//! What a board says: its status line and its hint.

use crate::game::{Advice, Hint, Outcome};
use crate::text::joined;
use crate::widget::mode::Mode;
use crate::widget::notices;
use crate::widget::open::HintStage;
use crate::widget::state::Widget;

impl Widget {
    pub(super) fn status(&self) -> String {
        if !self.open.notice.is_empty() {
            return self.open.notice.clone();
        }
        let position = self.shown();
        let ply = self.ply();
        let sentences = match self.mode {
            Mode::Edit if position.outcome().is_over() => {
                ["이 판에는 둘 수 있는 수가 없습니다.".into(), position.family().how_to_edit.into()]
            }
            Mode::Edit => return position.family().how_to_edit.into(),
            Mode::Review(_) => return self.review_line(),
            Mode::Step(0) => [position.remark(), notices::STEP_ON.into()],
            Mode::Step(_) => [format!("{ply}수."), self.comment(ply - 1)],
            Mode::Play if self.is_unanswered_puzzle() => {
                [self.turn_line(), format!("{}를 찾아보세요.", position.aim().label())]
            }
            Mode::Play if ply == 0 && self.takes_moves() => {
                [self.turn_line(), position.family().how.into()]
            }
            Mode::Play => self.play_lines(),
        };
        joined(&sentences, " ").trim_ascii().into()
    }

    fn play_lines(&self) -> [String; 2] {
        let ply = self.ply();
        let mut sentence =
            ply.checked_sub(1).map_or(String::new(), |last| self.move_sentence(last));
        if self.open.guess {
            sentence += " 끝까지 읽지 못해 어림으로 둔 수입니다.";
        }
        match (self.verdict(), ply) {
            (Some(true), 1) => ["정답입니다!".into(), self.remark_or_result(ply)],
            (Some(true), 2) => [format!("정답입니다! {sentence}"), self.turn_line()],
            (Some(false), 1) if self.computer_to_move() => {
                [self.fault(), "컴퓨터의 반격을 봅시다.".into()]
            }
            (Some(false), 1) => [self.fault(), self.turn_line()],
            (Some(false), 2) => {
                let result = self.result(self.shown().outcome()).unwrap_or_default();
                [format!("{} 이어서 {sentence}", self.fault()), result]
            }
            (None, 1 | 2) if self.is_unproved() => [
                self.shown().caveats().map_or("", |caveats| caveats.unproved).into(),
                self.turn_line(),
            ],
            _ => [sentence, self.turn_line()],
        }
    }

    /// That a puzzle's answer is wrong, and what that move itself left.
    fn fault(&self) -> String {
        let wrong = format!("{}가 아닙니다.", self.history.start().aim().label());
        let left = self.history.at(1);
        let allowed = self.history.at(1).refutation();
        if left.outcome().is_over() || allowed.is_empty() {
            return wrong;
        }
        format!("{wrong} 내가 둔 뒤 {allowed}")
    }

    /// How the game has ended at `ply`, or else what there is to notice.
    fn remark_or_result(&self, ply: usize) -> String {
        let position = self.history.at(ply);
        self.result(position.outcome()).unwrap_or_else(|| position.remark())
    }

    fn result(&self, outcome: Outcome) -> Option<String> {
        match outcome {
            Outcome::Ongoing => None,
            Outcome::Win(winner) => Some(format!("{} 이겼습니다.", self.subject(winner))),
            Outcome::Draw => Some("비겼습니다.".into()),
        }
    }

    /// Whose turn it is, or how the game has ended.
    pub(super) fn turn_line(&self) -> String {
        let position = self.shown();
        match self.result(position.outcome()) {
            Some(result) => result,
            None if self.computer_to_move() => "컴퓨터가 생각하고 있습니다…".into(),
            None => {
                let rule = if self.ply() == 0 { position.goal() } else { "" };
                format!("{}입니다. {rule}", self.turn_of(position.mover())).trim_ascii().into()
            }
        }
    }

    /// The move made at `ply`, and who made it.
    pub(super) fn move_sentence(&self, ply: usize) -> String {
        let position = self.history.at(ply);
        self.subject(position.mover()) + " " + &position.tell(self.history.moves()[ply])
    }

    /// The same, with what it led to.
    pub(super) fn comment(&self, ply: usize) -> String {
        self.move_sentence(ply) + " " + &self.remark_or_result(ply + 1)
    }

    pub(super) fn hint(&self) -> String {
        let position = self.shown();
        match (self.advice(), self.config.key.first()) {
            (Some(advice), _) => {
                let hint = position.advise(Hint::new(advice, self.history.setup().opponent));
                if advice == Advice::Loss { hint + &self.counsel() } else { hint }
            }
            (None, Some(&answer)) if self.is_unanswered_puzzle() => {
                let [idea, place] = position.nudges(answer);
                if self.open.hint == HintStage::Idea { idea } else { idea + " " + &place }
            }
            (None, _) => "수를 읽고 있습니다…".into(),
        }
    }
}
