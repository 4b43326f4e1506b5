//! Positions and moves as authors type them.

use crate::author::{Problem, number};
use crate::games::hanoi::game::peg_of;
use games::hanoi::{Illegal, MAX_DISCS, Move, PEGS, Position};
use messages::tr;
use std::ops::RangeInclusive;

/// The most moves that a block may list.
const MAX_MOVES: usize = 2000;

pub fn peg_counts() -> RangeInclusive<u64> {
    u64::from(*PEGS.start())..=u64::from(*PEGS.end())
}

pub fn read_pegs(text: &str) -> Result<u8, Problem> {
    Ok(number(text.trim_end_matches('개'), peg_counts())? as u8)
}

pub fn read_discs(text: &str, most: u8) -> Result<u8, Problem> {
    Ok(number(text.trim_end_matches('개'), 1..=most.into())? as u8)
}

/// Reads each disc's peg, the smallest disc's first. Spaces and commas may stand between them.
pub fn read_position(text: &str, pegs: u8) -> Result<Position, Problem> {
    let digits = text.replace([' ', ','], "");
    if let Some(position) = Position::read(&digits, pegs) {
        return Ok(position);
    }
    let is_peg =
        |letter: &char| letter.to_digit(10).is_some_and(|n| (1..=pegs.into()).contains(&n));
    let how = tr!("write each disc's peg from 1 to {pegs}, the smallest disc's first: `112`", pegs);
    Err(match digits.chars().find(|letter| !is_peg(letter)) {
        Some('4') => Problem::new(
            tr!("there is no peg 4"),
            tr!(
                "ask for four pegs with `pegs: 4` in a block, `4` after a value's position, or `--pegs 4`"
            ),
        ),
        Some(letter) => Problem::new(tr!("`{letter}` is not a peg", letter), how),
        None if digits.is_empty() => Problem::new(tr!("the position has no discs"), how),
        None => Problem::new(
            tr!("{count} discs are too many", count = digits.len()),
            tr!("write at most {most} digits, one for each disc", most = MAX_DISCS),
        ),
    })
}

/// Reads `1-3 1-2` as moves in turn from `position`. `1,3`, `1→3` and `13` are the same move.
pub fn read_moves(text: &str, mut position: Position) -> Result<Vec<Move>, Problem> {
    const MARKS: &str = " ,;()-~>→번";
    let (pegs, mut named) = (position.pegs(), Vec::new());
    let how = || tr!("write each move as two pegs from 1 to {pegs}: `1-3 1-2`", pegs);
    for letter in text.chars().filter(|&letter| !MARKS.contains(letter)) {
        let peg = u8::try_from(letter).ok().and_then(peg_of).filter(|&peg| peg < pegs);
        named.push(peg.ok_or_else(|| Problem::new(tr!("`{letter}` is not a peg", letter), how()))?);
    }
    if named.is_empty() || named.len() % 2 == 1 {
        return Err(Problem::new(tr!("a move lacks a peg"), how()));
    }
    if named.len() > 2 * MAX_MOVES {
        let fix = tr!("list at most {most} moves", most = MAX_MOVES);
        return Err(Problem::new(tr!("there are too many moves"), fix));
    }
    let moves: Vec<_> = named.chunks(2).map(|pair| Move::new(pair[0], pair[1])).collect();
    for (&played, number) in moves.iter().zip(1..) {
        if position.is_solved() {
            return Err(Problem::new(
                tr!("move {number} comes after the tower is complete", number),
                tr!("end the moves before this one"),
            ));
        }
        position = position.play(played).map_err(|why| illegal(position, played, number, why))?;
    }
    Ok(moves)
}

/// `1-3`.
pub fn write_move(played: Move) -> String {
    format!("{}-{}", played.from + 1, played.to + 1)
}

fn illegal(position: Position, played: Move, number: usize, why: Illegal) -> Problem {
    let name = write_move(played);
    let message = match why {
        Illegal::Covers { disc, smaller } => tr!(
            "illegal move {number}: {name} puts disc {disc} on the smaller disc {smaller}",
            number,
            name,
            disc,
            smaller
        ),
        Illegal::Empty => tr!("illegal move {number}: {name} starts at an empty peg", number, name),
        _ => tr!("illegal move {number}: {name} stays on its peg", number, name),
    };
    let legal: Vec<_> = position.moves().iter().map(|legal| write_move(legal.0)).collect();
    Problem::new(message, tr!("the legal moves there are {moves}", moves = legal.join(" ")))
}
