//! The solver, opponents and puzzles, for a board.

use super::board::{Look, Takeaway};
use crate::game::{Analysis, Effort, Engine, Goal, Rules, Value};
use games::takeaway::{Budget, Engine as Solver, Move as Step, opponent, puzzle};
use games::{Level, Random, Strength};
use std::cell::Cell;

/// 배스킨라빈스 31.
pub const USUAL: &str = "c.1-3xm.0.31";
/// The steps of a glance and of a slice. Only a misère game with `split` needs the second.
const STEPS: (u64, u64) = (2_000_000, 1_000_000_000);
/// The solver's steps that count as one node of a build's allowance.
const STEPS_IN_NODE: u64 = 100;
/// How many puzzles are made before one must fit on the board.
const TRIES: usize = 20;

thread_local! {
    /// The solver that dealt the last puzzle. A series asks it the same questions again and again.
    static DEALER: Cell<Option<Box<Solver>>> = const { Cell::new(None) };
}

impl Engine for Takeaway {
    fn analyse(&self, goal: Goal, effort: Effort, analysis: &mut Analysis) -> u64 {
        let nodes = effort.nodes(STEPS.0 / STEPS_IN_NODE, STEPS.1 / STEPS_IN_NODE);
        let mut budget = Budget::new(nodes.saturating_mul(STEPS_IN_NODE));
        let most = if goal == Goal::Winner { 1 } else { usize::MAX };
        match Solver::new(self.rule.clone()).try_every_move(&self.now, most, &mut budget) {
            Ok(winning) if goal == Goal::Winner && !winning.is_empty() => {
                analysis.prove(self.code(winning[0]), Value::Win)
            }
            Ok(winning) => {
                let value = |step| if winning.contains(&step) { Value::Win } else { Value::Loss };
                analysis
                    .prove_all(self.moves().into_iter().map(|step| (self.code(step), value(step))));
            }
            // A slice starts afresh, so another would get no further.
            Err(_) => analysis.is_exhausted = matches!(effort, Effort::Slice),
        }
        budget.spent() / STEPS_IN_NODE
    }

    fn choose(&self, strength: Strength, analysis: &Analysis, random: &mut Random) -> Option<Step> {
        if let (Strength::Perfect, Some(&code)) = (strength, analysis.moves(Value::Win).first()) {
            return self.find(code);
        }
        let mut solver = Solver::new(self.rule.clone());
        opponent::choose(&mut solver, &self.now, strength, random, &mut Budget::glance())
            .unwrap_or_else(|_| opponent::guess(&self.rule, &self.now, 1, random))
    }

    fn puzzle(like: Option<&Takeaway>, level: Level, random: &mut Random) -> (Takeaway, Vec<Step>) {
        let own = like.and_then(|like| like.puzzle_under(level, random));
        own.or_else(|| Takeaway::decode(USUAL)?.puzzle_under(level, random))
            .expect("the usual rule has puzzles at every level")
    }
}

impl Takeaway {
    /// A puzzle under this rule with as many heaps, and its winning moves, if the rule has one.
    pub fn puzzle_under(&self, level: Level, random: &mut Random) -> Option<(Takeaway, Vec<Step>)> {
        let kept = DEALER.take().filter(|solver| *solver.rule() == self.rule);
        let mut solver = kept.unwrap_or_else(|| Box::new(Solver::new(self.rule.clone())));
        let puzzle = self.deal(&mut solver, level, random);
        DEALER.set(Some(solver));
        puzzle
    }

    fn deal(
        &self,
        solver: &mut Solver,
        level: Level,
        random: &mut Random,
    ) -> Option<(Takeaway, Vec<Step>)> {
        let budget = &mut Budget::unlimited();
        for _ in 0..TRIES {
            let start = puzzle::generate(solver, level, self.rows.len(), random, budget).ok()??;
            // What is too large for a grid is still a puzzle with stones.
            let board = |look| Takeaway::start(&self.rule, look, start.heaps());
            if let Some(board) = board(self.look).or_else(|| board(Look::Stones)) {
                return Some((board, solver.try_every_move(&start, usize::MAX, budget).ok()?));
            }
        }
        None
    }
}
