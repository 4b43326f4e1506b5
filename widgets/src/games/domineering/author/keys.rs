//! Boards, sides and moves as authors type them.

use crate::author::{Problem, choice, moves_in_turn};
use crate::game::Spot;
use crate::games::domineering::game::Domineering;
use games::domineering::{Board, BoardError, Domino, Side};
use messages::{tr, translate};

pub fn problem(error: BoardError) -> Problem {
    Problem::new(error.to_string(), translate(error.fix()))
}

pub fn read_board(text: &str) -> Result<Board, Problem> {
    text.replace(' ', "").parse().map_err(problem)
}

pub fn sides() -> [(&'static str, Side); 2] {
    Side::BOTH.map(|side| (side.name(), side))
}

pub fn read_side(text: &str) -> Result<Side, Problem> {
    choice(text, &sides())
}

/// Reads `1,2 3,3` as moves in turn from `game`.
pub fn read_moves(text: &str, game: Domineering) -> Result<Vec<Domino>, Problem> {
    moves_in_turn(text, game, read_move, |game| translate(game.turn.name()).to_string())
}

fn read_move(name: &str) -> Result<Spot, Problem> {
    Spot::read(name).filter(|_| name.contains(',')).ok_or_else(|| {
        Problem::new(
            tr!("`{name}` is not a move", name),
            tr!("write each as row and column: `1,2 3,3`"),
        )
    })
}
