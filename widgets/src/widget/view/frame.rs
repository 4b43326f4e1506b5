//! The whole of a board, and the marks on it.

use crate::game::{Advice, Goal, Lens, Marks, Move, Outcome, Press, Scene, Value};
use crate::text::joined;
use crate::tree::{Node, button, el};
use crate::widget::buttons;
use crate::widget::config::Kind;
use crate::widget::mode::Mode;
use crate::widget::open::HintStage;
use crate::widget::state::Widget;

impl Widget {
    /// The whole widget.
    pub fn view(&self) -> Node {
        let position = self.shown();
        let scene = self.scene();
        let editing = self.mode == Mode::Edit;
        let board = if editing { position.editor(&scene) } else { position.draw_scene(&scene) };
        let heading = self.config.practice.map_or_else(|| self.scoreboard(), buttons::levels);
        let mut main = el("div", "main").child(heading).child(board);
        let mut side = el("div", "side");
        side.push(el("p", "status").attr("role", "status").text(&self.status()));
        side.push(self.actions());
        if self.config.kind == Kind::Game && matches!(self.mode, Mode::Step(_)) {
            main.push(self.transcript());
        }
        if self.is_reviewing() {
            side.push(self.review());
        }
        side.push(self.hint_box());
        side.children.extend(position.scene_panel(&scene));
        if scene.shows(Lens::Winning) && !editing {
            side.push(el("p", "key").text(&self.labels_key()));
        }
        side.push(buttons::corner(self.config.kind, &self.open));
        if self.open.settings {
            side.push(self.settings());
        }
        self.root().child(main).child(side)
    }

    fn root(&self) -> Node {
        let position = self.shown();
        let family = self.history.start().family();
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
            .attr("data-game", family.name)
            .attr("data-kind", self.config.kind.name())
            .attr("data-setup", &self.config.write())
            .attr("data-position", &position.notation())
            .attr("data-state", state)
            .attr("data-turn", family.players[position.mover()]);
        if outcome.is_over() {
            root.set(
                "data-winner",
                outcome.winner().map_or("draw", |winner| family.players[winner]),
            );
        }
        if let Some(right) = self.verdict() {
            root.set("data-verdict", if right { "right" } else { "wrong" });
        } else if self.is_unproved() {
            root.set("data-verdict", "unproved");
        }
        if let Some(judgement) = self.judgement() {
            root.set("data-judged", judgement);
        }
        if let Some(practice) = self.config.practice {
            root.set("data-level", &(practice.level as u8).to_string());
            root.set("data-number", &practice.number.to_string());
        }
        if !self.config.key.is_empty() {
            root.set("data-answer", &self.answer());
        }
        root.flag("data-unsolved", position.caveats().is_some());
        root.flag("data-idle", !self.takes_moves());
        root.flag("data-searching", self.is_started && self.wanted().is_some());
        root.flag("data-projected", self.open.projector);
        root
    }

    /// A puzzle's right moves, for paper.
    fn answer(&self) -> String {
        let names = self.config.key.iter().map(|&played| self.config.setup.start.name(played));
        joined(&names.collect::<Vec<_>>(), " 또는 ")
    }

    fn scene(&self) -> Scene<'_> {
        let position = self.shown();
        let ply = self.ply();
        let setup = self.history.setup();
        let mut marks = Marks {
            focus: Some(self.cursor.tab_stop(&position.buttons())),
            hint: self.advice().and_then(Advice::suggestion),
            lenses: setup.lenses,
            reserve: setup.deals || self.config.practice.is_some(),
            ..Marks::default()
        };
        if let Some(at) = self.cursor.armed.or(self.cursor.pointer).filter(|_| self.takes_moves())
            && let Press::Play(played) = position.press(self.cursor.held, at)
        {
            marks.preview = Some(played);
        }
        if self.open.hint == HintStage::Place && self.is_unanswered_puzzle() {
            marks.region = self.config.key.first().copied();
        }
        if self.is_reviewing() {
            marks.played = setup.moves.get(ply).copied();
            let missed = self.slip(ply).and_then(|_| self.findings.first(ply, Value::Win));
            marks.hint = self.better_move(ply).or(missed);
        }
        let mut scene = Scene::from(marks);
        scene.proved = self.proved_move(&marks);
        scene.step = self.open.step;
        scene.held = self.cursor.held;
        let has_labels = !self.computer_to_move() && self.mode != Mode::Edit;
        if has_labels { scene.labelled(self.findings.analysis(ply)) } else { scene }
    }

    /// The move that the hint or the review on show has a proof for.
    fn proved_move(&self, marks: &Marks) -> Option<Move> {
        match self.advice() {
            Some(Advice::Win(played)) => Some(played),
            Some(Advice::Loss) => self.findings.analysis(self.ply()).guess,
            Some(_) => None,
            None => marks
                .hint
                .or(marks.played.filter(|_| self.findings.result(self.ply() + 1).is_some())),
        }
    }

    /// The hint, in a region that is always there, so that screen readers notice it fill.
    fn hint_box(&self) -> Node {
        let mut node = el("div", "advice").attr("aria-live", "polite");
        if self.open.hint != HintStage::None {
            node.push(el("p", "").text(&self.hint()));
        }
        node.children.extend(self.way_out());
        let working = self.advice().and_then(|advice| self.shown().explain(advice.suggestion()));
        if let Some(working) = working {
            node.push(button("working", "풀이 보기").state("aria-expanded", self.open.working));
            if self.open.working {
                node.push(working);
            }
        }
        node
    }

    fn labels_key(&self) -> String {
        let [win, draw, loss] = self.shown().signs();
        let draws = if self.shown().has_draws() && !draw.is_empty() {
            format!(" · {draw} 비기는 수")
        } else {
            "".into()
        };
        let rest = if !self.takes_moves() || self.findings.meets(self.ply(), Goal::Moves) {
            ""
        } else if self.findings.is_open(self.ply(), Goal::Moves) {
            " · 나머지는 계산하고 있습니다…"
        } else {
            " · 나머지는 증명하지 못했습니다."
        };
        format!("{win} 이기는 수{draws} · {loss} 지는 수{rest}")
    }

    /// A recorded game in words, for paper and for pages without scripts.
    fn transcript(&self) -> Node {
        let mut list = el("ol", "transcript");
        for ply in 0..self.history.end() {
            list.push(el("li", "").text(&self.comment(ply)));
        }
        list
    }
}
