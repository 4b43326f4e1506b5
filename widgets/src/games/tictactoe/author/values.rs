//! Tic-tac-toe's values. Each takes a board, moves, both or neither; the start is the empty board.

use super::keys::{read_board, read_moves};
use crate::author::{Arguments, Function, Problem, after, count};
use crate::games::tictactoe::game::TicTacToe;
use crate::games::tictactoe::words;
use games::tictactoe::{Outcome, Position, Value, census};
use messages::tr;

type Printed = Result<String, Problem>;

/// A function that needs no arguments.
const fn function(name: &'static str, compute: fn(&mut Arguments) -> Printed) -> Function {
    Function { name, example: "", compute }
}

pub const FUNCTIONS: &[Function] = &[
    function("games", |given| Ok(count(census::games(board(given)?).total()))),
    function("x-wins", |given| Ok(count(census::games(board(given)?).x_wins))),
    function("o-wins", |given| Ok(count(census::games(board(given)?).o_wins))),
    function("draws", |given| Ok(count(census::games(board(given)?).draws))),
    function("positions", |given| Ok(count(census::positions(board(given)?).len()))),
    function("shapes", |given| Ok(count(census::shapes(board(given)?).len()))),
    function("matchboxes", |given| {
        let board = board(given)?;
        Ok(count(census::matchboxes(board, board.turn())))
    }),
    function("moves", |given| Ok(count(board(given)?.moves().count()))),
    function("branches", |given| Ok(count(board(given)?.branches().len()))),
    function("winning", |given| moves_worth(Value::Win, given)),
    function("drawing", |given| moves_worth(Value::Draw, given)),
    function("losing", |given| moves_worth(Value::Loss, given)),
    function("best-moves", best_moves),
    function("winner", |given| {
        Ok(match board(given)?.result() {
            Outcome::Won(mark) => words::side(mark).into(),
            Outcome::Draw | Outcome::Ongoing => "무승부".into(),
        })
    }),
    Function { name: "lines", example: "2,2", compute: lines },
];

fn board(given: &mut Arguments) -> Result<Position, Problem> {
    let is_board = |word: &String| !word.starts_with(|c: char| c.is_ascii_digit() || c == '(');
    let mut start = TicTacToe::new(Position::START);
    if given.words.front().is_some_and(is_board) {
        start.board = read_board(given.next("the board")?.trim_end_matches(','))?;
    }
    Ok(after(start, &read_moves(&given.rest(), start)?).board)
}

fn moves_worth(value: Value, given: &mut Arguments) -> Printed {
    Ok(count(board(given)?.move_values().iter().filter(|(_, worth)| *worth == value).count()))
}

fn best_moves(given: &mut Arguments) -> Printed {
    let best = board(given)?.best_moves();
    if best.is_empty() {
        return Err(Problem::new(
            tr!("this game is over"),
            tr!("choose a position with a move to make"),
        ));
    }
    Ok(words::names(best))
}

/// How many lines pass through a cell.
fn lines(given: &mut Arguments) -> Printed {
    match read_moves(&given.rest(), TicTacToe::new(Position::START))?[..] {
        [cell] => Ok(count(cell.line_count())),
        _ => Err(Problem::new(tr!("this value takes one cell"), "")),
    }
}
