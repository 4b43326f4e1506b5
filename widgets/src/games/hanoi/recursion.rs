//! A shortest way told as tasks within tasks: in a hint, in its working, and beside the board.

use super::game::Hanoi;
use super::phrases;
use crate::game::Scene;
use crate::html::{Node, el};
use games::hanoi::{Move, Position, Stage, nesting};
use korean::Particle;
use std::cmp::Ordering;

/// A shortest way to the goal, and the tasks that its next move belongs to.
pub struct Plan {
    position: Position,
    moves: Vec<Move>,
    /// How many of the moves are made.
    ply: usize,
    stages: Vec<Stage>,
}

impl Plan {
    /// A way that starts at `position`.
    pub fn shortest(position: Position) -> Plan {
        let moves = position.solution();
        Plan { position, stages: nesting(position, &moves, 0), moves, ply: 0 }
    }

    /// The way from the game's start, for as long as the game keeps to a shortest one.
    pub fn following(scene: &Scene<Hanoi>) -> Plan {
        let (start, position) = (scene.line[0].0, scene.line[scene.ply].0);
        let is_on_course =
            |ply: usize| ply as u32 + scene.line[ply].0.distance() == start.distance();
        if !is_on_course(scene.ply) {
            return Plan::shortest(position);
        }
        let known = if is_on_course(scene.moves.len()) { scene.moves.len() } else { scene.ply };
        let mut moves = scene.moves[..known].to_vec();
        moves.extend(scene.line[known].0.solution());
        Plan { position, stages: nesting(start, &moves, scene.ply), moves, ply: scene.ply }
    }

    pub fn next(&self) -> Option<Move> {
        self.moves.get(self.ply).copied()
    }

    /// The largest disc that must move, what has to clear out first, and the move that begins it.
    pub fn hint(&self) -> String {
        let (Some(whole), Some(next)) = (self.stages.first(), self.next()) else {
            return String::new();
        };
        let mut text =
            format!("옮겨야 할 가장 큰 것은 원반 {}입니다. {}", whole.disc, self.step(whole));
        // The move can look like a step back, unless the task that calls for it is told too.
        if let [_, skipped @ .., reason, _] = &self.stages[..] {
            text += if skipped.is_empty() {
                " "
            } else {
                " 같은 방법으로 계속 따져 봅니다. "
            };
            text += &self.step(reason);
        }
        if whole.pivot > 0 {
            text += &format!(" 그러니 지금은 {} 옮기세요.", phrases::route(self.position, next));
        }
        text
    }

    /// What the largest disc needs.
    pub fn first_task(&self) -> String {
        self.stages.first().map_or(String::new(), |whole| self.step(whole))
    }

    /// What each task's largest disc needs, down to one that can move at once.
    pub fn working(&self) -> Node {
        let mut list = el("ol", "hanoi-working");
        for stage in &self.stages {
            list.push(el("li", "").text(&self.step(stage)));
        }
        let left = format!("여기서부터 {}번이면 완성됩니다.", self.moves.len());
        el("div", "").child(list).child(el("p", "key").text(&left))
    }

    fn step(&self, stage: &Stage) -> String {
        let to = phrases::peg(self.moves[stage.pivot].to);
        if stage.pivot == self.ply {
            let disc = phrases::disc(stage.disc, Particle::TOPIC);
            return format!("{disc} 지금 바로 {to}으로 옮길 수 있습니다.");
        }
        let mut text =
            format!("{} {to}으로 옮기려면 먼저", phrases::disc(stage.disc, Particle::OBJECT));
        for (peg, discs) in phrases::groups(stage.cleared, stage.disc - 1) {
            text += if text.ends_with('에') { "," } else { "" };
            text += &format!(" 원반 {} {}에", Particle::OBJECT.attach(&discs), phrases::peg(peg));
        }
        text + " 비켜 둡니다."
    }

    /// The tasks, each inside the one before, with the step that each has come to.
    pub fn panel(&self) -> Node {
        let mut nest = self
            .next()
            .map(|next| el("p", "hanoi-next").text(&format!("다음 수: {}", phrases::name(next))));
        for stage in self.stages.iter().rev() {
            let mut task = el("div", "hanoi-task").child(self.heading(stage));
            task.children.extend(nest);
            nest = Some(task);
        }
        let nest = nest.unwrap_or_else(|| el("p", "key").text("할 일을 모두 마쳤습니다."));
        let key = "① 비키기 ② 가장 큰 원반 옮기기 ③ 얹기";
        el("div", "hanoi-nesting")
            .attr("data-discs", &self.position.discs().to_string())
            .child(el("p", "key").text(key))
            .child(nest)
    }

    fn heading(&self, stage: &Stage) -> Node {
        let mut task = String::new();
        for (peg, discs) in phrases::groups(stage.done, stage.disc) {
            task += if task.is_empty() { "원반" } else { " ·" };
            task += &format!(" {discs} → {}번", peg + 1);
        }
        let mut heading = el("p", "").child(el("span", "").text(&task));
        let steps = [("①", Ordering::Less), ("②", Ordering::Equal), ("③", Ordering::Greater)];
        for (sign, order) in steps {
            let step = el("b", "").text(sign);
            heading.push(match self.ply.cmp(&stage.pivot) == order {
                true => step.attr("aria-current", "step"),
                false => step.attr("aria-hidden", "true"),
            });
        }
        heading
    }
}
