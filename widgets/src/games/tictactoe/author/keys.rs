//! Boards and moves as authors type them.

use crate::author::{Problem, moves_in_turn};
use crate::game::Spot;
use crate::games::tictactoe::game::{TicTacToe, cell_of};
use games::tictactoe::{BoardError, Cell, Position};
use messages::tr;

pub fn problem(error: BoardError) -> Problem {
    let fix = match error {
        BoardError::Counts { .. } => {
            tr!("add or remove a mark; if O went first, swap every X and O")
        }
        BoardError::BothWon | BoardError::PlayedOn(_) => {
            tr!("show the board as it was when the game ended")
        }
        _ => tr!("write three rows of `X`, `O` and `.`, such as `X../.O./...`"),
    };
    Problem::new(error.to_string(), fix)
}

pub fn read_board(text: &str) -> Result<Position, Problem> {
    text.parse().map_err(problem)
}

/// Reads `2,2 1,3` as moves in turn from `game`.
pub fn read_moves(text: &str, game: TicTacToe) -> Result<Vec<Cell>, Problem> {
    moves_in_turn(text, game, read_move, |game| game.board.turn().letter().to_string())
}

fn read_move(name: &str) -> Result<Spot, Problem> {
    Spot::read(name).filter(|&at| cell_of(at).is_some()).ok_or_else(|| {
        let fix = tr!("write each move as a row and a column from 1 to 3: `2,2 1,3`");
        Problem::new(tr!("`{name}` is not a cell", name), fix)
    })
}
