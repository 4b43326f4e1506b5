//! The solver behind the boards.

use super::rules::{Domineering, button_of};
use crate::game::{Analysis, Effort, Engine, Goal, Rules, Value};
use games::domineering::solver::{self, Budget, Solver, ranked_moves};
use games::domineering::{Domino, opponent, puzzle};
use games::{Level, Random, Strength};
use std::sync::LazyLock;

const GLANCE_NODES: u64 = 20_000;
const SLICE_NODES: u64 = 100_000;

const LARGE_TABLE_BITS: u32 = if cfg!(not(feature = "author")) {
    solver::BROWSER_TABLE_BITS
} else {
    solver::NATIVE_TABLE_BITS
};

// A page only glances, so the large table is made in its worker alone.
static SMALL: LazyLock<Solver> = LazyLock::new(|| Solver::new(16));
pub static LARGE: LazyLock<Solver> = LazyLock::new(|| Solver::new(LARGE_TABLE_BITS));

impl Engine for Domineering {
    fn analyse(&self, goal: Goal, effort: Effort, analysis: &mut Analysis) -> u64 {
        let solver = if matches!(effort, Effort::Glance) { &*SMALL } else { &*LARGE };
        let now = self.now();
        let mut budget = Budget::new(effort.nodes(GLANCE_NODES, SLICE_NODES));
        for domino in ranked_moves(now) {
            if goal == Goal::Winner && !analysis.moves(Value::Win).is_empty() {
                break;
            }
            if analysis.label(button_of(domino)).is_none() {
                let Some(loses) = solver.mover_wins(now.play(domino), &mut budget) else { break };
                analysis.prove(button_of(domino), if loses { Value::Loss } else { Value::Win });
            }
        }
        budget.spent()
    }

    fn choose(
        &self,
        strength: Strength,
        analysis: &Analysis,
        random: &mut Random,
    ) -> Option<Domino> {
        let now = self.now();
        match (strength, analysis.moves(Value::Win).first()) {
            (Strength::Easy, _) => opponent::beginner(now, random),
            (Strength::Medium, _) => opponent::by_thumb(now, random),
            (Strength::Perfect, Some(&winning)) => self.find(winning),
            (Strength::Perfect, None) => ranked_moves(now)
                .into_iter()
                .find(|&domino| analysis.label(button_of(domino)).is_none())
                .or_else(|| opponent::resist(now, random)),
        }
    }

    fn puzzle(_: Option<&Self>, level: Level, random: &mut Random) -> (Self, Vec<Domino>) {
        let puzzle = puzzle::generate(level, random, &SMALL);
        (Domineering::new(puzzle.board, puzzle.turn), puzzle.winning.collect())
    }
}
