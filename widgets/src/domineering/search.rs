//! The solver behind the boards.

use super::{Domineering, button_of, buttons_of};
use crate::game::{Move, Position};
use crate::knowledge::{Effort, Goal, Knowledge};
use games::domineering::solver::{self, Budget, Solver, ranked_moves};
use games::domineering::{self, opponent, puzzle};
use games::{Level, Random, Strength};
use std::sync::LazyLock;

const GLANCE_NODES: u64 = 20_000;
const SLICE_NODES: u64 = 100_000;

const LARGE_TABLE_BITS: u32 = if cfg!(target_family = "wasm") {
    solver::BROWSER_TABLE_BITS
} else {
    solver::NATIVE_TABLE_BITS
};

// A page only glances, so the large table is made in its worker alone.
static SMALL: LazyLock<Solver> = LazyLock::new(|| Solver::new(16));
static LARGE: LazyLock<Solver> = LazyLock::new(|| Solver::new(LARGE_TABLE_BITS));

pub fn solve(now: domineering::Position, goal: Goal, effort: Effort, known: &mut Knowledge) -> u64 {
    let (solver, mut budget) = match effort {
        Effort::Glance => (&*SMALL, Budget::new(GLANCE_NODES)),
        Effort::Slice => (&*LARGE, Budget::new(SLICE_NODES)),
        #[cfg(not(target_family = "wasm"))]
        Effort::Build(nodes) if goal == Goal::Moves => {
            let mut budget = Budget::new(nodes);
            if let Some(labels) = LARGE.label_on_all_cores(now, &mut budget, &|_| {}) {
                (known.winning, known.losing) =
                    (buttons_of(labels.winning), buttons_of(labels.losing));
            }
            return budget.spent();
        }
        #[cfg(not(target_family = "wasm"))]
        Effort::Build(nodes) => (&*LARGE, Budget::new(nodes)),
    };
    for domino in ranked_moves(now) {
        if goal == Goal::Winner && !known.winning.is_empty() {
            break;
        }
        if known.label(button_of(domino)).is_none() {
            let Some(loses) = solver.mover_wins(now.play(domino), &mut budget) else { break };
            known.learn(button_of(domino), !loses);
        }
    }
    budget.spent()
}

pub fn choose(
    now: domineering::Position,
    strength: Strength,
    known: &Knowledge,
    random: &mut Random,
) -> Option<Move> {
    let domino = match strength {
        Strength::Easy => opponent::beginner(now, random),
        Strength::Medium => opponent::by_thumb(now, random),
        Strength::Perfect if !known.winning.is_empty() => return known.winning.first().copied(),
        Strength::Perfect => ranked_moves(now)
            .into_iter()
            .find(|&domino| known.label(button_of(domino)).is_none())
            .or_else(|| opponent::resist(now, random)),
    };
    domino.map(button_of)
}

pub fn puzzle(level: Level, random: &mut Random) -> (Position, Vec<Move>) {
    let puzzle = puzzle::generate(level, random, &SMALL);
    (Domineering::start(puzzle.board, puzzle.turn), buttons_of(puzzle.winning))
}
