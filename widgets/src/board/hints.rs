//! The hint, and what it adds where every move loses.

use super::setup::Kind;
use super::state::{Board, HintStage};
use crate::game::{Advice, Game, Goal, Hint, Player, Value, Verdict};
use crate::html::{Node, button, el};
use games::{Random, Strength};

/// How many positions to look through for a way that the opponent could go wrong.
const MAX_POSITIONS: u32 = 500;

impl<G: Game> Board<G> {
    /// Works out the hint that is asked for, as far as the search has got.
    pub(super) fn advise(&mut self) {
        self.advice = self.find_advice();
        let position = self.shown();
        let answer = self.config.key.first().copied().filter(|_| self.is_unanswered_puzzle());
        self.hint = match (self.moment.hint, answer, self.advice) {
            (HintStage::None, ..) => None,
            (HintStage::Answer, Some(answer), _) => Some(position.solution(answer)),
            (stage, Some(answer), _) => {
                let [idea, place] = position.nudges(answer);
                Some(Hint::new(
                    None,
                    if stage == HintStage::Idea { idea } else { idea + " " + &place },
                ))
            }
            (_, None, Some(advice)) => {
                let mut hint = position.hint(advice);
                hint.text
                    .extend((advice == Advice::Loss && self.is_for_two()).then(|| self.counsel()));
                Some(hint)
            }
            (_, None, None) => position.ready_hint(),
        };
    }

    fn find_advice(&self) -> Option<Advice<G::Move>> {
        if !G::SEARCHES || self.moment.hint == HintStage::None {
            return None;
        }
        let (position, findings) = (self.shown(), &self.history.findings[self.ply()]);
        if self.is_unanswered_puzzle() {
            let answer =
                *self.config.key.first().filter(|_| self.moment.hint == HintStage::Answer)?;
            let wins = position.aim() == Value::Win;
            return Some(if wins { Advice::Win(answer) } else { Advice::Draw(answer) });
        }
        match findings.result.and_then(|result| result.value(position.mover())) {
            Some(Value::Win) => findings.analysis.best(Value::Win).map(Advice::Win),
            Some(Value::Draw) => findings.analysis.best(Value::Draw).map(Advice::Draw),
            Some(Value::Loss) => Some(Advice::Loss),
            None if findings.is_open(Goal::Winner) => None,
            None => (position.choose(Strength::Perfect, &findings.analysis, &mut Random::new(0)))
                .map(Advice::Guess),
        }
    }

    /// The hint, in a region that is always there, so that screen readers notice it fill.
    pub(super) fn hint_box(&self) -> Node {
        let mut node = el("div", "advice").attr("aria-live", "polite");
        if self.moment.hint == HintStage::None {
            return node;
        }
        let Some(hint) = &self.hint else {
            return node.child(el("p", "").text("수를 읽고 있습니다…"));
        };
        node.push(el("p", "").text(&hint.text));
        if self.history.computer().is_some() && self.is_lost_from_start() {
            let (label, order) = if self.setup().computer_first {
                ("먼저 두기", "0")
            } else {
                ("나중에 두기", "1")
            };
            node.push(el("div", "pager").child(button("order", label).attr("data-value", order)));
        }
        if let Some(working) = &hint.working {
            node.push(button("working", "풀이 보기").state("aria-expanded", self.open.working));
            node.children.extend(self.open.working.then(|| working.clone()));
        }
        node
    }

    /// Whether to hope for a mistake, and how to start better. Each sentence follows a space.
    fn counsel(&self) -> String {
        let (position, setup) = (self.shown(), self.setup());
        if self.verdict() == Some(Verdict::Wrong) {
            return " 이제는 지는 판이니 ‘다시 풀기’를 누르세요.".into();
        }
        if !position.is_solvable() {
            return " 그래도 끝까지 막아 봅시다.".into();
        }
        let mut text = match can_escape(position, position.mover(), &mut { MAX_POSITIONS }) {
            Some(true) if setup.opponent == Some(Strength::Perfect) => {
                " 완벽한 컴퓨터는 실수하지 않습니다.".into()
            }
            Some(true) => format!(" {}상대의 실수를 기다려 봅시다.", position.resistance()),
            Some(false) => " 이제는 누가 어떻게 두어도 결과가 같습니다.".into(),
            None => String::new(),
        };
        if self.is_lost_from_start() {
            text += match (setup.deals, setup.opponent.is_some()) {
                (true, true) => " 처음부터 지는 판이니 ‘새 게임’을 누르거나 순서를 바꾸어 보세요.",
                (true, false) => " 처음부터 지는 판이니 ‘새 게임’을 눌러 다른 판을 받아도 됩니다.",
                (false, true) => " 처음부터 지는 판이니 순서를 바꾸어 보세요.",
                (false, false) => "",
            };
        }
        text
    }

    /// Whether the hint finds the game lost before the reader has made a move.
    fn is_lost_from_start(&self) -> bool {
        self.config.kind == Kind::Play
            && self.history.last_own().is_none()
            && self.advice == Some(Advice::Loss)
    }
}

/// Whether any play at all, however bad, saves `player` from losing. `None` if `budget` runs out.
fn can_escape<G: Game>(position: &G, player: Player, budget: &mut u32) -> Option<bool> {
    *budget = budget.checked_sub(1)?;
    if position.is_over() {
        return Some(position.outcome().winner() != Some(1 - player));
    }
    for played in position.moves() {
        if can_escape(&position.play(played), player, budget)? {
            return Some(true);
        }
    }
    Some(false)
}
