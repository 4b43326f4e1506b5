//! The whole of a board: its root, the marks on the game's drawing, and the buttons under it.

use super::setup::Kind;
use super::state::{Board, HintStage, Mode};
use crate::controls::{self, choice, control, option, primary};
use crate::game::{Advice, Game, Goal, Outcome, Practice, Scene, Verdict};
use crate::html::{Node, button, el};
use games::Level;

/// How many moves of a game for one are written out for paper. Hanoi's run into hundreds.
const MAX_TRANSCRIBED: usize = 63;

impl<G: Game> Board<G> {
    pub(super) fn draw(&self) -> Node {
        let (position, scene, is_editing) = (self.shown(), self.scene(), self.mode == Mode::Edit);
        let heading = match self.config.practice {
            Some(practice) => levels(practice),
            None if self.is_for_two() => self.scoreboard(),
            None => el("div", "players").text(&match self.dropped_guesses() {
                0 => position.score(&scene),
                dropped => format!("{} · 앞서 한 추측 {dropped}번", position.score(&scene)),
            }),
        };
        let board = if is_editing { position.editor(&scene) } else { position.draw(&scene) };
        let mut main = el("div", "main").child(heading).child(board);
        if self.config.kind == Kind::Game && matches!(self.mode, Mode::Step(_)) {
            main.push(self.transcript());
        }
        // On a projector, only this part scrolls.
        let mut more = el("div", "more");
        if self.is_reviewing() {
            more.push(self.review());
        }
        more.push(self.hint_box());
        more.children.extend(position.panel(&scene));
        if G::has_labels(scene.lenses) && !is_editing {
            more.push(el("p", "key").text(&self.labels_key()));
        }
        let label = if self.has_settings() { "보기와 설정" } else { "보기" };
        let settings = button("settings", label).state("aria-expanded", self.open.settings);
        more.push(
            el("div", "corner").child(settings).child(controls::projector(self.open.projector)),
        );
        if self.open.settings {
            more.push(self.settings());
        }
        let side =
            el("div", "side").with(vec![controls::status(&self.status()), self.actions(), more]);
        self.root().child(main).child(side)
    }

    fn root(&self) -> Node {
        let position = self.shown();
        let outcome = match self.mode {
            Mode::Edit => Outcome::Ongoing,
            Mode::Review(_) => self.history.last().outcome(),
            Mode::Play | Mode::Step(_) => position.outcome(),
        };
        let state = match outcome {
            _ if !self.is_started => "loading",
            Outcome::Win(_) | Outcome::Draw => "over",
            Outcome::Ongoing if self.computer_to_move() => "thinking",
            Outcome::Ongoing => "ready",
        };
        let mut root = el("div", "widget")
            .attr("data-game", position.game())
            .attr("data-kind", self.config.kind.name())
            .attr("data-setup", &self.config.write())
            .attr("data-position", &position.notation())
            .attr("data-state", state);
        if self.is_for_two() {
            root.set("data-turn", G::PLAYERS[position.mover()]);
            if outcome.is_over() {
                root.set("data-winner", outcome.winner().map_or("draw", |it| G::PLAYERS[it]));
            }
        } else {
            root.set("data-ply", &self.ply().to_string());
            root.flag("data-solved", outcome.winner().is_some());
        }
        if let Some(verdict) = self.verdict() {
            root.set("data-verdict", verdict.name());
        }
        if let Some(judgement) = self.judgements.get(self.ply()) {
            root.set("data-judged", judgement.grade.name());
        }
        if let Some(practice) = self.config.practice {
            root.set("data-level", &(practice.level as u8).to_string());
            root.set("data-number", &practice.number.to_string());
        }
        match self.config.setup.start.names(&self.config.key) {
            answer if answer.is_empty() => {}
            answer if G::HAS_SECRET => root.set("data-sealed", &sealed(&answer)),
            answer => root.set("data-answer", &answer),
        }
        root.flag("data-unsolved", !position.is_solvable());
        root.flag("data-idle", !self.takes_moves());
        root.flag("data-searching", self.is_started && self.wanted().is_some());
        root.flag("data-projected", self.open.projector);
        root
    }

    fn scene(&self) -> Scene<'_, G> {
        let (position, ply, setup) = (self.shown(), self.ply(), self.setup());
        let (takes_moves, is_asking) = (self.takes_moves(), self.is_unanswered_puzzle());
        let pointed = self.moment.armed.or(self.cursor.pointer).filter(|_| takes_moves);
        let hint = match self.judgements.get(ply) {
            Some(judgement) => judgement.better,
            None => self.hint.as_ref().and_then(|hint| hint.suggestion),
        };
        let played = setup.moves.get(ply).copied().filter(|_| self.is_reviewing());
        let findings = &self.history.findings;
        let shows_place = is_asking && self.moment.hint == HintStage::Place;
        let has_labels = !self.computer_to_move() && self.mode != Mode::Edit;
        Scene {
            line: &self.history.line,
            moves: &setup.moves,
            ply,
            focus: Some(self.cursor.focus.nearest(&position.spots())),
            hand: self.hand.clone(),
            lenses: setup.lenses,
            preview: pointed.and_then(|at| position.preview(&self.hand, at)),
            hint,
            region: self.config.key.first().copied().filter(|_| shows_place),
            played,
            proved: match self.advice {
                Some(Advice::Win(played)) => Some(played),
                Some(Advice::Loss) => findings[ply].analysis.guess,
                Some(Advice::Draw(_) | Advice::Guess(_)) => None,
                None => {
                    let proved =
                        hint.filter(|&better| findings[ply].analysis.label(better).is_some());
                    proved.or(played.filter(|_| findings[ply + 1].result.is_some()))
                }
            },
            labels: has_labels.then_some(&findings[ply].analysis),
            judgements: &self.judgements,
            reserve: setup.deals || self.config.practice.is_some(),
            is_asking,
            takes_moves,
        }
    }

    fn actions(&self) -> Node {
        let (ply, mut row) = (self.ply(), el("div", "actions"));
        let (reviews, goes_on) = (self.is_reviewing(), !self.shown().is_over());
        match self.mode {
            Mode::Edit => {
                row.push(primary(control("edit", "이 판으로 시작", goes_on), true));
                row.push(button("cancel", "취소"));
            }
            Mode::Step(_) | Mode::Review(_) => {
                row.push(control("previous", "이전", ply > 0));
                row.push(primary(control("next", "다음", ply < self.history.end()), !reviews));
                if !reviews && !self.is_for_two() {
                    row.push(button(
                        "watch",
                        if self.moment.is_watching { "멈춤" } else { "재생" },
                    ));
                }
                let label = if reviews { "다시 두기" } else { "여기서부터 두기" };
                row.push(primary(control("retry", label, goes_on), reviews));
            }
            Mode::Play => {
                // With no hint for it to replace, it is always there, so that the row holds still.
                if !goes_on || !self.config.hints {
                    let is_judged = matches!(self.verdict(), Some(Verdict::Right | Verdict::Wrong));
                    let review = control("review", "복기", !goes_on && ply > 0);
                    row.push(primary(review, !goes_on && !is_judged));
                }
                if self.config.hints {
                    row.push(control("hint", self.hint_label(), self.takes_moves()));
                }
                if self.config.undo {
                    row.push(control("undo", "무르기", self.can_undo()));
                }
            }
        }
        if self.mode == Mode::Play || reviews {
            row.push(button(
                "new",
                if self.config.kind == Kind::Play { "새 게임" } else { "처음" },
            ));
        }
        row.push(button("share", "공유"));
        if self.mode == Mode::Play {
            row.children.extend(self.pager());
        }
        row
    }

    /// A puzzle with no answer yet gives its hint in stages.
    fn hint_label(&self) -> &'static str {
        match self.moment.hint {
            HintStage::Idea if self.is_unanswered_puzzle() => "힌트 더 보기",
            HintStage::Place | HintStage::Answer if self.is_unanswered_puzzle() => "정답 보기",
            _ => "힌트 보기",
        }
    }

    /// The ways on from a puzzle: the same again, or its neighbours in a series. There all three are
    /// always drawn, so that none takes the place of another.
    fn pager(&self) -> Option<Node> {
        let is_right = self.verdict().map(|verdict| verdict == Verdict::Right);
        let retry =
            primary(control("retry", "다시 풀기", is_right.is_some()), is_right == Some(false));
        let buttons = match self.config.practice {
            Some(practice) => vec![
                control("previous", "이전 문제", practice.number > 1),
                retry,
                primary(button("next", "다음 문제"), is_right == Some(true)),
            ],
            None if is_right == Some(false) => vec![retry],
            None => return None,
        };
        Some(el("div", "pager").with(buttons))
    }

    fn labels_key(&self) -> String {
        let ([win, draw, loss], findings) = (G::SIGNS, &self.history.findings[self.ply()]);
        let has_draws = self.shown().has_draws() && !draw.is_empty();
        let draws = if has_draws { format!(" · {draw} 비기는 수") } else { String::new() };
        let rest = if !self.takes_moves() || findings.is_complete {
            ""
        } else if findings.is_open(Goal::Moves) {
            " · 나머지는 계산하고 있습니다…"
        } else {
            " · 나머지는 증명하지 못했습니다."
        };
        format!("{win} 이기는 수{draws} · {loss} 지는 수{rest}")
    }

    /// A recorded game in words, for paper and for pages without scripts.
    fn transcript(&self) -> Node {
        let (mut list, end) = (el("ol", "transcript"), self.history.end());
        let told = if self.is_for_two() { end } else { end.min(MAX_TRANSCRIBED) };
        (0..told).for_each(|ply| list.push(el("li", "").text(&self.comment(ply))));
        if told < end {
            list.push(el("li", "").text(&format!("이어서 {end}수까지는 줄입니다.")));
        }
        list
    }
}

/// A practice board's number and levels.
fn levels(practice: Practice) -> Node {
    let levels = Level::ALL.map(|level| {
        option("level", &format!("{}단계", level as u8), level as u8, level == practice.level)
    });
    choice(&format!("문제 {}", practice.number), levels.into())
}

/// `text` as numbers that nobody reads at a glance. `boards/paper.js` turns them back.
fn sealed(text: &str) -> String {
    let numbers = text.chars().zip(1..).map(|(letter, place)| u32::from(letter) + 977 * place);
    numbers.map(|number| format!(".{number}")).collect()
}
