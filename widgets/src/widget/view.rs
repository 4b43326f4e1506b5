//! A board as an element tree.

use super::{Kind, Mode, Widget};
use crate::drawing::Marks;
use crate::game::WINNING_LENS;
use crate::knowledge::{Goal, Outlook};
use crate::tree::{Node, button, el};

impl Widget {
    /// The whole widget.
    pub fn view(&self) -> Node {
        let (position, marks) = (self.shown(), self.marks());
        let editing = self.mode == Mode::Edit;
        let board = if editing { position.editor(&marks) } else { position.draw(&marks) };
        let mut main = el("div", "main").child(self.heading()).child(board);
        let mut side = el("div", "side");
        side.push(el("p", "status").attr("role", "status").text(&self.status()));
        side.push(self.actions());
        if self.config.kind == Kind::Game && matches!(self.mode, Mode::Step(_)) {
            main.push(self.transcript());
        }
        if matches!(self.mode, Mode::Review(_)) {
            side.push(self.review());
        }
        side.push(self.advice());
        side.children.extend(position.panel(&marks));
        if self.setup.lenses & WINNING_LENS != 0 && !editing {
            side.push(el("p", "key").text(self.labels_key()));
        }
        side.push(self.corner());
        if self.shows_settings {
            side.push(self.settings());
        }
        self.root().child(main).child(side)
    }

    fn root(&self) -> Node {
        let (position, family) = (self.shown(), self.setup.start.family());
        let reviewing = matches!(self.mode, Mode::Review(_));
        let winner = if reviewing { self.last() } else { position }.winner();
        let winner = winner.filter(|_| self.mode != Mode::Edit);
        let state = match () {
            () if !self.started => "loading",
            () if winner.is_some() => "over",
            () if self.computer_to_move() => "thinking",
            () => "ready",
        };
        let mut root = el("div", "widget")
            .attr("data-game", family.name)
            .attr("data-kind", self.config.kind.name())
            .attr("data-setup", &self.config.write())
            .attr("data-position", &position.notation())
            .attr("data-state", state)
            .attr("data-turn", family.players[position.mover()]);
        if let Some(winner) = winner {
            root.set("data-winner", family.players[winner]);
        }
        if let Some(right) = self.verdict() {
            root.set("data-verdict", if right { "right" } else { "wrong" });
        }
        if let Some(practice) = self.config.practice {
            root.set("data-level", &(practice.level as u8).to_string());
            root.set("data-number", &practice.number.to_string());
        }
        root.flag("data-idle", !self.takes_moves());
        root.flag("data-searching", self.started && self.question().is_some());
        root.flag("data-projected", self.projected);
        root
    }

    fn marks(&self) -> Marks<'_> {
        let (position, step) = (self.shown(), self.step());
        let known = self.notes.on(position);
        let preview = self.armed.or(self.pointer);
        let mut marks = Marks {
            focus: Some(self.tab_stop()),
            preview: preview.filter(|at| self.takes_moves() && position.moves().contains(at)),
            hint: self.outlook().and_then(Outlook::suggestion),
            lenses: self.setup.lenses,
            known: Some(known).filter(|_| !self.computer_to_move() && self.mode != Mode::Edit),
            reserve: self.setup.deals || self.config.practice.is_some(),
            ..Marks::default()
        };
        if self.is_unanswered_puzzle() && self.hints == 2 {
            marks.region = self.config.key.first().copied();
        }
        if matches!(self.mode, Mode::Review(_)) {
            marks.played = self.setup.moves.get(step).copied();
            marks.hint = self.better_move(step);
        }
        marks
    }

    /// The scoreboard, or a practice board's level.
    fn heading(&self) -> Node {
        if let Some(practice) = self.config.practice {
            return Self::levels(practice);
        }
        let position = self.shown();
        let mut players = el("div", "players");
        let first = self.setup.start.mover();
        let order = if self.setup.opponent.is_some() { [first, 1 - first] } else { [0, 1] };
        for player in order {
            let mut name = el("span", "player").attr("data-player", &player.to_string());
            if position.winner().unwrap_or(position.mover()) == player {
                let badge = if position.winner().is_some() { "승리" } else { "차례" };
                name = name.attr("aria-current", "true").attr("data-badge", badge);
            }
            players.push(name.text(&self.player_name(player)));
        }
        players
    }

    /// The hint, in a region that is always there, so that screen readers notice it fill.
    fn advice(&self) -> Node {
        let mut advice = el("div", "advice").attr("aria-live", "polite");
        if self.hints > 0 {
            advice.push(el("p", "").text(&self.hint()));
        }
        if let Some(outlook) = self.outlook() {
            advice.push(button("working", "풀이 보기").state("aria-expanded", self.shows_working));
            if self.shows_working {
                advice.push(self.shown().working(outlook.suggestion()));
            }
        }
        advice
    }

    fn labels_key(&self) -> &'static str {
        let position = self.shown();
        if !self.takes_moves() || self.notes.on(position).meets(Goal::Moves, position) {
            "○ 이기는 수 · × 지는 수"
        } else if self.notes.ask(position, Goal::Moves).is_some() {
            "○ 이기는 수 · × 지는 수 · 나머지는 계산하고 있습니다…"
        } else {
            "○ 이기는 수 · × 지는 수 · 나머지는 증명하지 못했습니다."
        }
    }

    /// A recorded game in words, for paper and for pages without scripts.
    fn transcript(&self) -> Node {
        let mut list = el("ol", "transcript");
        for step in 0..self.setup.moves.len() {
            list.push(el("li", "").text(&self.comment(step)));
        }
        list
    }
}
