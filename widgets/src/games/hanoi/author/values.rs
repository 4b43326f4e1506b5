//! The Tower of Hanoi's values. Each may end with the number of pegs, which is otherwise three.

use super::keys::{read_discs, read_pegs, read_position};
use crate::author::{Arguments, Function, Problem, count};
use games::hanoi::{MAX_COUNTED, Position, fewest_moves};
use num_bigint::BigUint;

/// The seconds in an average year of the Gregorian calendar.
const YEAR: u64 = 31_556_952;

pub const FUNCTIONS: &[Function] = &[
    Function { name: "fewest", example: "5", compute: |given| Ok(count(fewest(given)?)) },
    Function { name: "years", example: "64", compute: |given| Ok(count(fewest(given)? / YEAR)) },
    Function {
        name: "positions",
        example: "3",
        compute: |given| {
            let (discs, pegs) = size(given)?;
            Ok(count(BigUint::from(pegs).pow(discs.into())))
        },
    },
    Function {
        name: "distance",
        example: "211",
        compute: |given| Ok(count(position(given)?.distance())),
    },
    Function { name: "best-moves", example: "211", compute: best_moves },
];

fn pegs(given: &mut Arguments) -> Result<u8, Problem> {
    given.words.pop_front().map_or(Ok(3), |word| read_pegs(&word))
}

fn size(given: &mut Arguments) -> Result<(u8, u8), Problem> {
    let discs = read_discs(&given.next("the number of discs")?, MAX_COUNTED)?;
    Ok((discs, pegs(given)?))
}

fn fewest(given: &mut Arguments) -> Result<u64, Problem> {
    size(given).map(|(discs, pegs)| fewest_moves(discs, pegs))
}

fn position(given: &mut Arguments) -> Result<Position, Problem> {
    let digits = given.next("the peg of each disc")?;
    read_position(&digits, pegs(given)?)
}

fn best_moves(given: &mut Arguments) -> Result<String, Problem> {
    let best = position(given)?.best_moves();
    let names: Vec<_> =
        best.iter().map(|(it, _)| format!("{}→{}", it.from + 1, it.to + 1)).collect();
    Ok(if names.is_empty() { "없음".into() } else { names.join(", ") })
}
