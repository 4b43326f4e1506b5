//! The review of a finished game: proved mistakes, and a chart of who was winning.

use crate::game::{Outcome, Value};
use crate::tree::{Node, button, el};
use crate::widget::state::Widget;

impl Widget {
    /// What became of the move played next.
    pub(super) fn review_line(&self) -> String {
        let position = self.shown();
        let ply = self.ply();
        if ply == self.history.end() {
            return self.turn_line();
        }
        let judgement = match (self.better_move(ply), self.swing(ply)) {
            (Some(better), [Some(best), _]) => {
                let name = position.name(better);
                format!("실수입니다. {}를 하나 들면 ‘{name}’입니다.", best.label())
            }
            (_, [_, Some(Value::Win)]) => "이기는 수입니다.".into(),
            (_, [_, Some(Value::Draw)]) => "비기는 수입니다.".into(),
            (_, [Some(Value::Loss), _]) if position.has_draws() => {
                "여기서는 이기는 수도 비기는 수도 없었습니다.".into()
            }
            (_, [Some(Value::Loss), _]) => "여기서는 이기는 수가 없었습니다.".into(),
            _ => self
                .slip(ply)
                .map_or("좋은 수인지는 아직 증명하지 못했습니다.", |slip| {
                    slip.sentence
                })
                .into(),
        };
        format!("{}수. {} {judgement}", ply + 1, self.move_sentence(ply))
    }

    /// The same in a word, for `data-judged`, which styles that move's mark.
    pub(super) fn judgement(&self) -> Option<&'static str> {
        let ply =
            Some(self.ply()).filter(|&ply| self.is_reviewing() && ply < self.history.end())?;
        Some(match (self.better_move(ply), self.swing(ply)) {
            (Some(_), _) => "mistake",
            (_, [None, Some(Value::Loss)]) if self.slip(ply).is_some() => "mistake",
            (_, [_, Some(Value::Win)] | [Some(Value::Draw), Some(Value::Draw)]) => "good",
            _ => "neutral",
        })
    }

    pub(super) fn review(&self) -> Node {
        let mistakes = self.mistakes();
        let shown = self.ply();
        let unproved = (0..=self.history.end()).any(|ply| self.findings.result(ply).is_none());
        let has_draws = self.history.start().has_draws();
        let summary = match (unproved, mistakes.is_empty()) {
            (true, _) if self.wanted().is_some() => "앞쪽 수를 계산하고 있습니다…",
            (true, _) => self.history.start().caveats().map_or(
                "증명하지 못한 수(?)는 실수로 표시하지 않았습니다.",
                |caveats| caveats.summary,
            ),
            (false, true) if has_draws => "이기거나 비길 기회를 놓친 수가 없습니다.",
            (false, false) if has_draws => "이기거나 비길 기회를 놓친 수입니다.",
            (false, true) => "이길 기회를 놓친 수가 없습니다. 승부는 처음부터 정해져 있었습니다.",
            (false, false) => "이길 기회를 놓친 수입니다.",
        };
        let mut list = el("div", "mistakes").child(el("p", "").text(summary));
        for ply in mistakes {
            let mut label =
                format!("{}수 · {}", ply + 1, self.speaker(self.history.at(ply).mover()));
            if let Some(caveats) = self.history.start().caveats() {
                label += self.slip(ply).map_or(caveats.mistake, |slip| slip.label);
            }
            let mistake = button("step", &label).attr("data-value", &ply.to_string());
            let played = self.history.moves()[ply].to_string();
            list.push(mistake.attr("data-mistake", &played).state("aria-pressed", ply == shown));
        }
        el("div", "review").child(list).child(self.chart())
    }

    /// A column for each position: a lane for each player, filled for the one who is winning.
    fn chart(&self) -> Node {
        let mut names = el("div", "names");
        let mut columns = el("div", "columns");
        let mut spoken = String::from("수마다 이기고 있던 쪽");
        let shown = self.ply();
        for player in [0, 1] {
            names.push(el("span", "").text(self.speaker(player)));
        }
        for ply in 0..self.history.line().len() {
            let (name, leader) = match self.findings.result(ply) {
                Some(Outcome::Win(leader)) => (self.speaker(leader), ["0", "1"][leader]),
                Some(Outcome::Draw) => ("무승부", "draw"),
                Some(Outcome::Ongoing) | None => ("모름", "?"),
            };
            spoken += &format!(", {ply}수 뒤 {name}");
            let mut column = el("span", "column").attr("data-leader", leader);
            column.flag("data-shown", ply == shown);
            columns.push(column);
        }
        let mut chart = el("div", "chart").attr("role", "img").attr("aria-label", &spoken);
        chart.children = vec![el("p", "").text("이기고 있던 쪽"), names, columns];
        self.history.start().add_rooms(self.history.line(), &mut chart);
        chart
    }
}
