//! The review of a finished game: proved mistakes, and a chart of who was winning.

use super::Widget;
use crate::game::{Move, Player};
use crate::tree::{Node, button, el};

impl Widget {
    /// Who wins with best play after `step` moves, where that is proved.
    fn leader(&self, step: usize) -> Option<Player> {
        let position = self.line.get(step)?;
        let mover_wins = self.notes.on(position).mover_wins(position)?;
        Some(position.mover() ^ usize::from(!mover_wins))
    }

    /// A move that would have won, where the one made after `step` moves is proved to lose.
    pub(super) fn better_move(&self, step: usize) -> Option<Move> {
        let position = &self.line[step];
        let gave_away = self.leader(step + 1)? != position.mover();
        self.notes.on(position).winning.first().copied().filter(|_| gave_away)
    }

    fn mistakes(&self) -> Vec<usize> {
        (0..self.setup.moves.len()).filter(|&step| self.better_move(step).is_some()).collect()
    }

    /// Where a review opens: at a person's first mistake, or else the computer's.
    pub(super) fn first_mistake(&self) -> Option<usize> {
        self.mistakes().into_iter().min_by_key(|&step| self.is_computers(step))
    }

    /// What became of the move played next.
    pub(super) fn review_line(&self) -> String {
        let (position, step) = (self.shown(), self.step());
        if step == self.setup.moves.len() {
            return self.turn_line();
        }
        let judgement = match (self.better_move(step), self.leader(step), self.leader(step + 1)) {
            (Some(better), ..) => {
                format!("실수입니다. 이기는 수는 ‘{}’입니다.", position.name(better))
            }
            (_, _, Some(leader)) if leader == position.mover() => "이기는 수입니다.".into(),
            (_, Some(leader), _) if leader != position.mover() => {
                "여기서는 이기는 수가 없었습니다.".into()
            }
            _ => "좋은 수인지는 아직 증명하지 못했습니다.".into(),
        };
        format!("{}수. {} {judgement}", step + 1, self.told(step))
    }

    pub(super) fn review(&self) -> Node {
        let (mistakes, shown) = (self.mistakes(), self.step());
        let unproved = (0..self.line.len()).any(|step| self.leader(step).is_none());
        let summary = match (unproved, mistakes.is_empty()) {
            (true, _) if self.question().is_some() => "앞쪽 수를 계산하고 있습니다…",
            (true, _) => "증명하지 못한 수(?)는 실수로 표시하지 않았습니다.",
            (false, true) => "이기는 판을 놓친 수가 없습니다. 승부는 처음부터 정해져 있었습니다.",
            (false, false) => "이기는 판을 놓친 수입니다.",
        };
        let mut list = el("div", "mistakes").child(el("p", "").text(summary));
        for step in mistakes {
            let label = format!("{}수 · {}", step + 1, self.speaker(self.line[step].mover()));
            let mistake = button("step", &label).attr("data-value", &step.to_string());
            let played = self.setup.moves[step].to_string();
            list.push(mistake.attr("data-mistake", &played).state("aria-pressed", step == shown));
        }
        el("div", "review").child(list).child(self.chart())
    }

    /// A column for each position: a lane for each player, filled for the one who is winning.
    fn chart(&self) -> Node {
        let (mut names, mut columns) = (el("div", "names"), el("div", "columns"));
        let (mut spoken, shown) = (String::from("수마다 이기고 있던 쪽"), self.step());
        for player in [0, 1] {
            names.push(el("span", "").text(self.speaker(player)));
        }
        for step in 0..self.line.len() {
            let leader = self.leader(step);
            let name = leader.map_or("모름", |leader| self.speaker(leader));
            spoken += &format!(", {step}수 뒤 {name}");
            let mut column = el("span", "column");
            column.set("data-leader", leader.map_or("?", |leader| ["0", "1"][leader]));
            column.flag("data-shown", step == shown);
            columns.push(column);
        }
        let mut chart = el("div", "chart").attr("role", "img").attr("aria-label", &spoken);
        chart.children = vec![el("p", "").text("이기고 있던 쪽"), names, columns];
        if let Some(lines) = self.room_lines() {
            chart.push(el("p", "").text("최대 개수 (실선 세로, 점선 가로)"));
            chart.push(lines);
        }
        chart
    }

    fn room_lines(&self) -> Option<Node> {
        let top = self.setup.start.room()?.into_iter().max()?;
        let mut svg = el("svg", "rooms")
            .attr("viewBox", &format!("-1 -1 {} {}", 2 * self.line.len(), top + 2))
            .attr("preserveAspectRatio", "none");
        for (player, name) in ["0", "1"].into_iter().enumerate() {
            let mut points = String::new();
            for (step, position) in self.line.iter().enumerate() {
                points += &format!("{},{} ", 2 * step, top - position.room()?[player]);
            }
            svg.push(el("polyline", "").attr("data-player", name).attr("points", &points));
        }
        Some(svg)
    }
}
