//! `myosu solve hanoi`.

use super::keys::{read_pegs, read_position, write_move};
use crate::author::{Solve, Terminal, tidy};
use games::hanoi::{Move, Position};
use messages::tr;
use serde_json::{Value, json};

#[derive(clap::Args)]
pub struct Options {
    /// Each disc's peg, the smallest disc's first, such as 111. The goal is the last peg
    position: String,
    /// How many pegs there are: 3 or 4
    #[arg(long, default_value = "3", value_name = "3|4")]
    pegs: String,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

impl Solve for Options {
    const ABOUT: &str = "Solve a position of the Tower of Hanoi";

    fn run(&self, terminal: &dyn Terminal) {
        let pegs = match read_pegs(&tidy(&self.pegs)) {
            Ok(pegs) => pegs,
            Err(problem) => return terminal.fail("--pegs", problem),
        };
        match read_position(&tidy(&self.position), pegs) {
            Ok(position) if self.json => _ = terminal.answer(&as_json(position)),
            Ok(position) => _ = terminal.answer(&as_text(position)),
            Err(problem) => terminal.fail("POSITION", problem),
        }
    }
}

fn best_moves(position: Position) -> Vec<Move> {
    position.best_moves().into_iter().map(|(played, _)| played).collect()
}

fn as_json(position: Position) -> String {
    let list = |moves: Vec<Move>| -> Vec<Value> {
        moves.iter().map(|it| json!({ "from": it.from + 1, "to": it.to + 1 })).collect()
    };
    let (best, solution) = (list(best_moves(position)), list(position.solution()));
    json!({ "distance": position.distance(), "best_moves": best, "solution": solution }).to_string()
}

fn as_text(position: Position) -> String {
    let goal = position.goal() + 1;
    if position.is_solved() {
        return tr!("Every disc is on peg {goal} already", goal);
    }
    let list = |moves: Vec<Move>| moves.into_iter().map(write_move).collect::<Vec<_>>().join(" ");
    [
        tr!("Fewest moves to peg {goal}: {distance}", goal, distance = position.distance()),
        tr!("Best first moves: {moves}", moves = list(best_moves(position))),
        tr!("A shortest way: {moves}", moves = list(position.solution())),
    ]
    .join("\n")
}
