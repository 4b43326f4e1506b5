//! What a board says: its status line and its hint.

use super::{Mode, Widget};
use crate::game::Player;
use korean::Particle;

const NUMBERED: [&str; 2] = ["플레이어 1", "플레이어 2"];

impl Widget {
    pub(super) fn status(&self) -> String {
        if !self.notice.is_empty() {
            return self.notice.clone();
        }
        let (position, step) = (self.shown(), self.step());
        let sentences = match self.mode {
            Mode::Edit => return position.family().how_to_edit.into(),
            Mode::Review(_) => return self.review_line(),
            Mode::Step(0) => [position.remark(), "‘다음’을 눌러 한 수씩 봅니다.".into()],
            Mode::Step(_) => [format!("{step}수."), self.comment(step - 1)],
            Mode::Play if self.is_unanswered_puzzle() => {
                [self.turn_line(), "이기는 수를 찾아 둡니다.".into()]
            }
            Mode::Play if step == 0 && self.takes_moves() => {
                [self.turn_line(), position.family().how.into()]
            }
            Mode::Play => self.play_lines(),
        };
        sentences.join(" ").trim_ascii().into()
    }

    fn play_lines(&self) -> [String; 2] {
        let step = self.step();
        let told = step.checked_sub(1).map_or(String::new(), |last| self.told(last));
        match (self.verdict(), step) {
            (Some(true), 1) => ["정답입니다!".into(), self.remark_or_result(step)],
            (Some(true), 2) => [format!("정답입니다! {told}"), self.turn_line()],
            (Some(false), 1) if self.computer_to_move() => {
                ["이기는 수가 아닙니다.".into(), "컴퓨터의 반격을 봅시다.".into()]
            }
            (Some(false), 1 | 2) => {
                [format!("이기는 수가 아닙니다. {told}"), self.remark_or_result(step)]
            }
            _ => [told, self.turn_line()],
        }
    }

    /// Who has won after `step` moves, or else what there is to notice.
    fn remark_or_result(&self, step: usize) -> String {
        let position = &self.line[step];
        position.winner().map_or_else(|| position.remark(), |winner| self.result(winner))
    }

    fn result(&self, winner: Player) -> String {
        format!("{} 이겼습니다.", self.subject(winner))
    }

    /// Whose turn it is, or who has won.
    pub(super) fn turn_line(&self) -> String {
        let position = self.shown();
        match position.winner() {
            Some(winner) => self.result(winner),
            None if self.computer_to_move() => "컴퓨터가 생각하고 있습니다…".into(),
            None => {
                let side = position.family().sides[position.mover()];
                let turn = match self.speaker(position.mover()) {
                    "나" if side.is_empty() => "내 차례".into(),
                    "나" => format!("내 차례({side})"),
                    name => format!("{name} 차례"),
                };
                let rule = if self.step() == 0 { position.goal() } else { "" };
                format!("{turn}입니다. {rule}").trim_ascii().into()
            }
        }
    }

    /// The move made after `step` moves, and who made it.
    pub(super) fn told(&self, step: usize) -> String {
        let position = &self.line[step];
        [self.subject(position.mover()), position.tell(self.setup.moves[step])].join(" ")
    }

    /// The same, with what it led to.
    pub(super) fn comment(&self, step: usize) -> String {
        [self.told(step), self.remark_or_result(step + 1)].join(" ")
    }

    /// 나 or 컴퓨터, in a game against the computer.
    fn role(&self, player: Player) -> Option<&'static str> {
        self.setup.opponent.filter(|_| !matches!(self.mode, Mode::Step(_)))?;
        let step = usize::from(player != self.setup.start.mover());
        Some(if self.is_computers(step) { "컴퓨터" } else { "나" })
    }

    /// A player as the scoreboard names them.
    pub(super) fn player_name(&self, player: Player) -> String {
        let name = self.role(player).unwrap_or(NUMBERED[player]);
        match self.setup.start.family().sides[player] {
            "" => name.into(),
            side => format!("{name} ({side})"),
        }
    }

    /// A player as a sentence names them.
    pub(super) fn speaker(&self, player: Player) -> &'static str {
        let side = self.setup.start.family().sides[player];
        self.role(player).unwrap_or(if side.is_empty() { NUMBERED[player] } else { side })
    }

    fn subject(&self, player: Player) -> String {
        let name = self.speaker(player);
        if name == "나" { "내가".into() } else { Particle::SUBJECT.attach(name) }
    }

    pub(super) fn hint(&self) -> String {
        let position = self.shown();
        match (self.outlook(), self.config.key.first()) {
            (Some(outlook), _) => position.hint(outlook),
            (None, Some(&winning)) if self.is_unanswered_puzzle() => {
                position.nudges(winning)[..usize::from(self.hints)].join(" ")
            }
            (None, _) => "수를 읽고 있습니다…".into(),
        }
    }
}
