//! What a board's status line says.

use super::state::{Board, Mode};
use crate::game::{Game, Outcome, Verdict};

/// Why `played` is no right answer at `start`, or nothing. In a game for two, that is what the
/// opponent can do `after` it.
pub fn fault<G: Game>(start: &G, played: G::Move, after: &str) -> String {
    match start.fault(played) {
        fault if !start.is_for_two() => fault,
        fault if fault.is_empty() || start.play(played).is_over() => String::new(),
        fault => format!("{after} {fault}"),
    }
}

/// Sentences with a space between them, less those that are empty.
fn sentences(parts: &[&str]) -> String {
    parts.join(" ").trim_ascii().into()
}

impl<G: Game> Board<G> {
    pub(super) fn status(&self) -> String {
        let (position, ply) = (self.shown(), self.ply());
        match self.mode {
            _ if !self.moment.notice.is_empty() => self.moment.notice.clone(),
            Mode::Edit if !position.is_over() => G::HOW_TO_EDIT.into(),
            Mode::Edit if self.is_for_two() => {
                sentences(&["이 판에는 둘 수 있는 수가 없습니다.", G::HOW_TO_EDIT])
            }
            Mode::Edit => sentences(&["이미 끝난 판입니다.", G::HOW_TO_EDIT]),
            Mode::Review(_) => match self.judgements.get(ply) {
                Some(it) => sentences(&[&format!("{}수.", ply + 1), &self.told(ply), &it.text]),
                None => self.remark_or_result(ply),
            },
            Mode::Step(0) => {
                sentences(&[&position.remark(), "‘다음’을 눌러 한 수씩 따라가 보세요."])
            }
            Mode::Step(_) => sentences(&[&format!("{ply}수."), &self.comment(ply - 1)]),
            Mode::Play if self.is_for_two() => self.status_for_two(),
            Mode::Play => self.status_for_one(),
        }
    }

    fn status_for_one(&self) -> String {
        let position = self.shown();
        match (self.verdict(), self.ply()) {
            _ if self.is_unanswered_puzzle() => position.task(),
            (_, 0) => self.result(0).unwrap_or_else(|| position.opening()),
            (Some(Verdict::Right), 1) => sentences(&["정답입니다!", &self.comment(0)]),
            (Some(Verdict::Wrong), 1) => sentences(&["정답이 아닙니다.", &self.fault()]),
            (_, ply) => sentences(&[&self.comment(ply - 1)]),
        }
    }

    fn status_for_two(&self) -> String {
        let (position, ply, turn) = (self.shown(), self.ply(), self.turn_line());
        let mut last = ply.checked_sub(1).map_or(String::new(), |last| self.told(last));
        if self.moment.has_guessed {
            last += " 끝까지 읽지 못해 어림으로 둔 수입니다.";
        }
        let aim = || self.setup().start.aim().label();
        let wrong = || sentences(&[&format!("{}가 아닙니다.", aim()), &self.fault()]);
        match (self.verdict(), ply) {
            _ if self.is_unanswered_puzzle() => format!("{turn} {}를 찾아보세요.", aim()),
            (_, 0) if self.takes_moves() => sentences(&[&turn, position.how()]),
            (Some(Verdict::Right), 1) => sentences(&["정답입니다!", &self.remark_or_result(ply)]),
            (Some(Verdict::Right), 2) => sentences(&["정답입니다!", &last, &turn]),
            (Some(Verdict::Wrong), 1) if self.computer_to_move() => {
                sentences(&[&wrong(), "컴퓨터의 반격을 봅시다."])
            }
            (Some(Verdict::Wrong), 1) => sentences(&[&wrong(), &turn]),
            (Some(Verdict::Wrong), 2) => {
                sentences(&[&wrong(), "이어서", &last, &self.result(ply).unwrap_or_default()])
            }
            (Some(Verdict::Unproved), 1 | 2) => sentences(&[
                "틀렸다고 할 수는 없지만, 이기는 수라고 증명하지도 못했습니다.",
                &self.config.key.first().map_or(String::new(), |&it| self.setup().start.missed(it)),
                &turn,
            ]),
            _ => sentences(&[&last, &turn]),
        }
    }

    fn fault(&self) -> String {
        fault(&self.setup().start, self.setup().moves[0], "내가 둔 뒤")
    }

    /// Whose turn it is, or how the game has ended.
    fn turn_line(&self) -> String {
        let position = self.shown();
        match self.result(self.ply()) {
            Some(result) => result,
            None if self.computer_to_move() => "컴퓨터가 생각하고 있습니다…".into(),
            None => {
                let goal = if self.ply() == 0 { position.goal() } else { String::new() };
                sentences(&[&format!("{}입니다.", self.turn_of(position.mover())), &goal])
            }
        }
    }

    /// How the game has ended at `ply`, if it has.
    fn result(&self, ply: usize) -> Option<String> {
        let position = &self.history.line[ply];
        Some(match position.outcome() {
            Outcome::Ongoing => return None,
            _ if !self.is_for_two() => match self.dropped_guesses() {
                0 => position.result(&self.setup().start, ply),
                dropped => {
                    let result = position.result(&self.setup().start, ply + dropped);
                    format!("앞서 한 추측 {dropped}번을 더해 {result}")
                }
            },
            Outcome::Win(winner) => format!("{} 이겼습니다.", self.subject(winner)),
            Outcome::Draw => "비겼습니다.".into(),
        })
    }

    fn remark_or_result(&self, ply: usize) -> String {
        self.result(ply).unwrap_or_else(|| self.history.line[ply].remark())
    }

    /// The move made at `ply`, and who made it.
    fn told(&self, ply: usize) -> String {
        let position = &self.history.line[ply];
        let told = position.tell(self.setup().moves[ply]);
        if self.is_for_two() { self.subject(position.mover()) + " " + &told } else { told }
    }

    /// The same, with what it led to.
    pub(super) fn comment(&self, ply: usize) -> String {
        self.told(ply) + " " + &self.remark_or_result(ply + 1)
    }
}
