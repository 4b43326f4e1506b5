//! A defined game's values. Each takes a size or a picture, and then moves, or neither.

use super::start::{Start, read_moves};
use super::{drawn, faults, reading};
use crate::author::{Arguments, Function, Oracle, Problem, after, count};
use crate::game::{Goal, Outcome, Rules, Value, Words};
use crate::games::rules::game::Defined;
use games::rules::{Counts, NATIVE_LIMIT, Shape};
use itertools::Itertools;
use messages::tr;

type Printed = Result<String, Problem>;

const fn function(name: &'static str, compute: fn(&mut Arguments) -> Printed) -> Function {
    Function { name, example: "", compute }
}

pub const FUNCTIONS: &[Function] = &[
    function("winner", winner),
    function("length", |given| length(given.oracle, &position(given)?)),
    function("choices", |given| Ok(count(position(given)?.moves().len()))),
    function("winning", |given| moves_worth(Value::Win, given)),
    function("drawing", |given| moves_worth(Value::Draw, given)),
    function("losing", |given| moves_worth(Value::Loss, given)),
    function("winning-moves", winning_moves),
    function("positions", |given| Ok(count(counts(given)?.total))),
    function("won", |given| Ok(count(counts(given)?.won))),
    function("lost", |given| Ok(count(counts(given)?.lost))),
    function("drawn", |given| Ok(count(counts(given)?.drawn))),
];

/// The start that the arguments give, and the position after their moves.
fn record(given: &mut Arguments) -> Result<(Defined, Defined), Problem> {
    let name = given.called.split('.').next().unwrap_or_default();
    let mut start = Start::of(reading::named(name, given.oracle)?);
    if start.invention.is_free {
        let message =
            tr!("`{name}` has no rules, so nothing about it can be solved or replayed", name);
        return Err(Problem::new(message, tr!("show it with a `play` or `board` block")));
    }
    let first = given.words.front().cloned().unwrap_or_default();
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_ring = start.shape() == Shape::Ring;
    if first.split(['x', 'X', '×', '*']).all(is_number) && (is_ring || !is_number(&first)) {
        start.resize(&given.next("the board")?)?;
    } else if first.split('/').all(drawn::is_row) {
        let rows = Vec::from_iter(first.split('/').map(|row| (0, row)));
        let whole = |problem| Problem { place: messages::Place::Whole, ..problem };
        start.draw(drawn::read(&rows, start.shape()).map_err(whole)?);
        given.words.pop_front();
    }
    let definition = &start.invention.definition;
    definition.compile().map_err(|fault| faults::explain(&fault, definition).0)?;
    let turn = given
        .words
        .front()
        .and_then(|word| ["x", "o"].iter().position(|it| word.eq_ignore_ascii_case(it)));
    turn.inspect(|_| drop(given.words.pop_front()));
    let start = start.position(turn)?;
    let moves = read_moves(&given.rest(), &start)?;
    Ok((start.clone(), after(start, &moves)))
}

fn position(given: &mut Arguments) -> Result<Defined, Problem> {
    Ok(record(given)?.1)
}

/// Who wins, counted from the start that is given, before its moves.
fn winner(given: &mut Arguments) -> Printed {
    let (start, game) = record(given)?;
    Ok(String::from(match given.oracle.outcome(&game)? {
        Outcome::Win(0) if !game.is_for_two() => "풀림",
        _ if !game.is_for_two() => "풀리지 않음",
        Outcome::Win(winner) if winner == start.mover() => "먼저 두는 쪽",
        Outcome::Win(_) => "나중에 두는 쪽",
        Outcome::Draw | Outcome::Ongoing => "무승부",
    }))
}

/// How many moves best play takes, where the winner hurries and the loser delays.
pub fn plies(oracle: &Oracle, game: &Defined) -> Result<Option<u32>, Problem> {
    if game.is_over() {
        return Ok(game.outcome().winner().map(|_| 0));
    }
    let found = oracle.analyse(game, Goal::Winner)?;
    Ok(match found.value(game.moves().len()) {
        Some(Value::Win) => found.best(Value::Win).map(|best| found.plies(best)),
        Some(Value::Loss) if game.is_for_two() => {
            found.moves(Value::Loss).map(|it| found.plies(it)).max()
        }
        _ => None,
    })
}

pub fn length(oracle: &Oracle, game: &Defined) -> Printed {
    Ok(plies(oracle, game)?.map_or("없음".into(), count))
}

fn moves_worth(value: Value, given: &mut Arguments) -> Printed {
    Ok(count(given.oracle.analyse(&position(given)?, Goal::Moves)?.moves(value).count()))
}

fn winning_moves(given: &mut Arguments) -> Printed {
    let game = position(given)?;
    let found = given.oracle.analyse(&game, Goal::Moves)?;
    let winning = game.moves().into_iter().filter(|&it| found.label(it) == Some(Value::Win));
    let names = winning.map(|played| game.name(played)).join(", ");
    Ok(if names.is_empty() { "없음".into() } else { names })
}

/// The counts of all that can be reached from a position.
fn counts(given: &mut Arguments) -> Result<Counts, Problem> {
    let game = position(given)?;
    let from_here = Defined::new(game.ready.invention.clone(), |_| Some(game.now)).unwrap_or(game);
    // This solves it within the build's allowance.
    given
        .oracle
        .analyse(&from_here, Goal::Moves)
        .map_err(|problem| if problem == given.oracle.refusal() { problem } else { too_large() })?;
    from_here.ready.with_whole(|table| table.counts()).0.flatten().ok_or_else(too_large)
}

pub fn too_large() -> Problem {
    Problem::new(
        tr!(
            "this game has over {limit} positions, so it can't be solved",
            limit = count(NATIVE_LIMIT)
        ),
        tr!("use a smaller board, or fewer pieces"),
    )
}
