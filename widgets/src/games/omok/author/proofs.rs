//! What a build proves, within its allowance.

use crate::author::{Oracle, Problem};
use crate::game::{Analysis, Goal, Rules, Value};
use crate::games::omok::game::{NAME, Omok};
use crate::games::omok::search::{MOST_NODES, add_wins, analyse_in_build, settle};
use games::omok::{Point, Position, Stone};
use messages::tr;

/// The result of `search`, which runs once for each `topic` and board, within the build's allowance.
fn ask(
    oracle: &Oracle,
    topic: &str,
    board: &Position,
    search: impl FnOnce(&mut Analysis<Point>) -> u64,
) -> Result<Analysis<Point>, Problem> {
    let key = (NAME, [topic, &Omok::new(*board).encode()].join(" "));
    let analysis = oracle.extend(key, |analysis, left| {
        if analysis.is_exhausted || left < MOST_NODES {
            return 0;
        }
        let spent = search(analysis);
        analysis.is_exhausted = true;
        spent
    });
    if analysis.is_exhausted { Ok(analysis) } else { Err(oracle.refusal()) }
}

/// Every point that can be proved to win or to lose.
pub fn labels(oracle: &Oracle, board: &Position) -> Result<Analysis<Point>, Problem> {
    ask(oracle, "labels", board, |found| analyse_in_build(board, Goal::Moves, MOST_NODES, found))
}

/// The moves proved to win, the quickest first. It is an error if there is none.
pub fn wins(oracle: &Oracle, board: &Position) -> Result<Vec<Point>, Problem> {
    let analysis = ask(oracle, "wins", board, |found| {
        settle(board, MOST_NODES, found) + add_wins(board, found)
    })?;
    let wins = points(&analysis, Value::Win);
    if wins.is_empty() {
        return Err(Problem::new(
            tr!("no move of {side} can be proved to win here", side = side(board.turn())),
            tr!("check whose turn it is, or choose a position that fours and open threes win"),
        ));
    }
    Ok(wins)
}

/// Who wins, and the move that the proof starts with unless the game is over.
pub fn winner(oracle: &Oracle, board: &Position) -> Result<(Stone, Option<Point>), Problem> {
    if let Some(winner) = board.winner() {
        return Ok((winner, None));
    }
    let analysis = ask(oracle, "winner", board, |found| settle(board, MOST_NODES, found))?;
    match (analysis.best(Value::Win), analysis.best(Value::Loss)) {
        (Some(first), _) => Ok((board.turn(), Some(first))),
        (None, Some(_)) => Ok((!board.turn(), analysis.guess)),
        (None, None) => Err(Problem::new(
            tr!("neither side can be proved to win here"),
            tr!("check whose turn it is, or choose a position that fours and open threes win"),
        )),
    }
}

pub fn points(analysis: &Analysis<Point>, value: Value) -> Vec<Point> {
    analysis.moves(value).collect()
}

/// A colour as a message names it.
pub fn side(stone: Stone) -> String {
    match stone {
        Stone::Black => tr!("Black"),
        Stone::White => tr!("White"),
    }
}
