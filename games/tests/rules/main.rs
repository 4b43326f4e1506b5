//! Games that authors define: known figures, a plain solver written apart, and stored formats.

mod codes;
mod engines;
mod faults;
mod figures;
mod invented;
mod limits;
mod plain;
mod play;
mod puzzles;
mod searching;
mod words;

use games::rules::{Game, NATIVE_LIMIT, Progress, Solver};
use std::sync::Arc;

fn game(text: &str) -> Arc<Game> {
    Arc::new(words::define(text).compile().unwrap())
}

fn solve(game: &Arc<Game>) -> Solver {
    let mut solver = Solver::new(game.clone(), game.start(), NATIVE_LIMIT);
    assert_eq!(solver.finish(), Progress::Solved);
    solver
}
