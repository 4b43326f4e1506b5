//! `myosu solve tictactoe`.

use super::keys::read_board;
use crate::author::{Solve, Terminal, tidy};
use crate::game::Spot;
use crate::games::tictactoe::game::{id_of, spot_of};
use games::tictactoe::{Outcome, Position};
use messages::{tr, translate};
use serde_json::json;

#[derive(clap::Args)]
pub struct Options {
    /// Three rows of X, O and . (empty), such as X../.O./... X starts
    #[arg(allow_hyphen_values = true)]
    board: String,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
}

impl Solve for Options {
    const ABOUT: &str = "Solve a position of tic-tac-toe";

    fn run(&self, terminal: &dyn Terminal) {
        match read_board(&tidy(&self.board)) {
            Ok(board) if self.json => _ = terminal.answer(&as_json(board)),
            Ok(board) => _ = terminal.answer(&as_text(board)),
            Err(problem) => terminal.fail("BOARD", problem),
        }
    }
}

fn as_json(board: Position) -> String {
    let winner = match board.result() {
        Outcome::Won(mark) => id_of(mark),
        Outcome::Draw | Outcome::Ongoing => "draw",
    };
    let mut moves = Vec::new();
    for (cell, value) in board.move_values() {
        let Spot(row, column) = spot_of(cell);
        moves.push(json!({ "row": row, "column": column, "outcome": value.name() }));
    }
    let turn = (board.outcome() == Outcome::Ongoing).then(|| id_of(board.turn()));
    json!({ "winner": winner, "turn": turn, "moves": moves }).to_string()
}

fn as_text(board: Position) -> String {
    let mover = board.turn().letter();
    let mut text = match (board.outcome(), board.result()) {
        (Outcome::Won(mark), _) => {
            tr!("The game is over: {winner} has won", winner = mark.letter())
        }
        (Outcome::Draw, _) => tr!("The game is over: it is a draw"),
        (_, Outcome::Won(mark)) => {
            tr!("{mover} to move: {winner} wins with best play", mover, winner = mark.letter())
        }
        _ => tr!("{mover} to move: best play draws", mover),
    };
    for (cell, value) in board.move_values() {
        let Spot(row, column) = spot_of(cell);
        text.push('\n');
        text += &tr!(
            "Row {row}, column {column}: {value}",
            row,
            column,
            value = translate(value.name())
        );
    }
    text
}
