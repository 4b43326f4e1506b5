//! The review of a finished game: what each move was worth, its mistakes, and who was winning.

use super::state::Board;
use crate::game::{Game, Goal, Grade, Judgement, Outcome, Value};
use crate::html::{Node, button, el};

/// The most moves that a review names as the ways to stop a threat.
const MAX_DEFENCES: usize = 8;

impl<G: Game> Board<G> {
    /// In a review, judges every move by what is known so far.
    pub(super) fn judge(&mut self) {
        // A game's own judgements never change, and may be slow.
        if !self.is_reviewing() || !G::SEARCHES && !self.judgements.is_empty() {
            return;
        }
        let judge = |(ply, &played): (usize, &G::Move)| match G::SEARCHES {
            true => Some(self.judge_by_proofs(ply)),
            false => self.history.line[ply].ready_judgement(played, self.history.last()),
        };
        self.judgements = self.setup().moves.iter().enumerate().map_while(judge).collect();
    }

    /// Compares what the game was worth to the mover at `ply` before the move and after it.
    fn judge_by_proofs(&self, ply: usize) -> Judgement<G::Move> {
        let (position, findings) = (&self.history.line[ply], &self.history.findings);
        let worth = |ply: usize| findings[ply].result?.value(position.mover());
        let best = |value| findings[ply].analysis.best(value);
        if let (Some(before), Some(after)) = (worth(ply), worth(ply + 1))
            && let Some(better) = best(before).filter(|_| after < before)
        {
            let (label, name) = (before.label(), position.name(better));
            let text = format!("실수입니다. {label}를 하나 들면 ‘{name}’입니다.");
            return Judgement::new(Grade::Mistake, text, Some(better));
        }
        let (grade, text) = match (worth(ply), worth(ply + 1)) {
            (_, Some(Value::Win)) => (Grade::Good, "이기는 수입니다."),
            (Some(Value::Draw), Some(Value::Draw)) => (Grade::Good, "비기는 수입니다."),
            (_, Some(Value::Draw)) => (Grade::Neutral, "비기는 수입니다."),
            (Some(Value::Loss), _) if position.has_draws() => {
                (Grade::Neutral, "여기서는 이기는 수도 비기는 수도 없었습니다.")
            }
            (Some(Value::Loss), _) => (Grade::Neutral, "여기서는 이기는 수가 없었습니다."),
            // Where most positions are never proved, a review stops at half a proof too.
            (None, Some(Value::Loss)) if !position.is_solvable() => return self.judge_loss(ply),
            (Some(Value::Win), None) if !position.is_solvable() => (
                Grade::Missed,
                "초록색 자리에 이기는 수가 있었습니다. 둔 수로도 이기는지는 증명하지 못했습니다.",
            ),
            _ => (Grade::Neutral, "좋은 수인지는 아직 증명하지 못했습니다."),
        };
        Judgement::new(grade, text.into(), best(Value::Win).filter(|_| grade == Grade::Missed))
    }

    /// A move that is proved to lose, from a position that is not: what it allowed, and what to play.
    fn judge_loss(&self, ply: usize) -> Judgement<G::Move> {
        let (position, findings) = (&self.history.line[ply], &self.history.findings);
        let (played, analysis) = (self.setup().moves[ply], &findings[ply].analysis);
        let threat = position.threat(played, findings[ply + 1].analysis.best(Value::Win));
        let mut left = position.moves();
        left.retain(|&other| other != played && analysis.label(other) != Some(Value::Loss));
        let guess = analysis.guess.filter(|guess| left.contains(guess));
        let (advice, better) = match (left.len(), guess) {
            _ if findings[ply].is_open(Goal::Moves) => ("막는 수를 찾고 있습니다…".into(), None),
            (1..=MAX_DEFENCES, _) => {
                let names = position.names(&left);
                (format!("막으려면 {names}에 두어야 했습니다."), guess.or(left.first().copied()))
            }
            (_, Some(guess)) => {
                (format!("어림으로 고른 다른 수는 ‘{}’입니다.", position.name(guess)), Some(guess))
            }
            (_, None) => (String::new(), None),
        };
        Judgement::new(Grade::Mistake, format!("지는 수입니다. {threat} {advice}"), better)
    }

    /// Whether the review is at such a move, whose defences the search has to find.
    pub(super) fn wants_defences(&self) -> bool {
        let ply = self.ply();
        let is_mistake = self.judgements.get(ply).is_some_and(|it| it.grade == Grade::Mistake);
        is_mistake && self.history.findings[ply].result.is_none()
    }

    /// A button for each mistake, and in a game for two the chart.
    pub(super) fn review(&self) -> Node {
        let mut list = el("div", "mistakes").child(el("p", "").text(&self.summary()));
        let shown = self.ply();
        for ply in self.mistakes() {
            let played = self.history.line[ply].write_move(self.setup().moves[ply]);
            let mistake = button("step", &self.mistake_label(ply))
                .attr("data-value", &ply.to_string())
                .attr("data-mistake", &played.replace('.', ","));
            list.push(mistake.state("aria-pressed", ply == shown));
        }
        let mut review = el("div", "review").child(list);
        review.children.extend(self.is_for_two().then(|| self.chart()));
        review
    }

    fn summary(&self) -> String {
        let (start, mistakes) = (&self.setup().start, self.mistakes().count());
        if !self.is_for_two() {
            return self.history.last().summary(mistakes);
        }
        let is_proved = self.history.findings.iter().all(|findings| findings.result.is_some());
        String::from(match (is_proved, mistakes) {
            (false, _) if matches!(self.wanted(), Some((_, Goal::Winner))) => {
                "앞쪽 수를 계산하고 있습니다…"
            }
            (false, _) if start.is_solvable() => {
                "증명하지 못한 수(?)는 실수로 표시하지 않았습니다."
            }
            (false, _) => "이기거나 지는 것을 증명한 곳만 표시합니다.",
            (true, 0) if start.has_draws() => "이기거나 비길 기회를 놓친 수가 없습니다.",
            (true, _) if start.has_draws() => "이기거나 비길 기회를 놓친 수입니다.",
            (true, 0) => "이길 기회를 놓친 수가 없습니다. 승부는 처음부터 정해져 있었습니다.",
            (true, _) => "이길 기회를 놓친 수입니다.",
        })
    }

    fn mistake_label(&self, ply: usize) -> String {
        let (position, judgement) = (&self.history.line[ply], &self.judgements[ply]);
        let mut label = format!("{}수", ply + 1);
        if self.is_for_two() {
            label += &format!(" · {}", self.speaker(position.mover()));
        }
        if !position.is_solvable() {
            label += match (judgement.grade, self.history.findings[ply].result) {
                (Grade::Missed, _) => " · 놓친 승리",
                (_, None) => " · 지는 수",
                (_, Some(_)) => " · 실수",
            };
        }
        label
    }

    /// A column for each position: a lane for each player, filled for the one who is winning.
    fn chart(&self) -> Node {
        let (mut names, mut columns) = (el("div", "names"), el("div", "columns"));
        let (mut spoken, shown) = (String::from("수마다 이기고 있던 쪽"), self.ply());
        for player in [0, 1] {
            names.push(el("span", "").text(self.speaker(player)));
        }
        for (ply, findings) in self.history.findings.iter().enumerate() {
            let (name, leader) = match findings.result {
                Some(Outcome::Win(leader)) => (self.speaker(leader), ["0", "1"][leader]),
                Some(Outcome::Draw) => ("무승부", "draw"),
                Some(Outcome::Ongoing) | None => ("모름", "?"),
            };
            spoken += &format!(", {ply}수 뒤 {name}");
            let mut column = el("span", "column").attr("data-leader", leader);
            column.flag("data-shown", ply == shown);
            columns.push(column);
        }
        el("div", "chart")
            .attr("role", "img")
            .attr("aria-label", &spoken)
            .with(vec![el("p", "").text("이기고 있던 쪽"), names, columns])
            .with(G::chart(&self.history.line))
    }
}
