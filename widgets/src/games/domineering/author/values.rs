//! Domineering's values. A function takes a board, most take a side, and moves may follow: they
//! are played in turn, that side first.

use super::figures;
use super::keys::{read_board, read_moves, read_side};
use crate::author::{Arguments, Function, Problem, after, count};
use crate::game::{Goal, Value, Words};
use crate::games::domineering::game::Domineering;
use crate::games::domineering::words;
use games::domineering::{Counts, Domino, Side};
use messages::tr;

const POSITION: &str = "6x6 vertical";

pub const FUNCTIONS: &[Function] = &[
    Function {
        name: "cells",
        example: "6x6",
        compute: |given| Ok(count(last(given)?.now().empty.count_ones())),
    },
    Function {
        name: "longest",
        example: "6x6",
        compute: |given| Ok(count(last(given)?.now().empty.count_ones() / 2)),
    },
    Function {
        name: "shared",
        example: "6x6",
        compute: |given| Ok(count(last(given)?.now().shared_cells().count_ones())),
    },
    Function {
        name: "moves",
        example: POSITION,
        compute: |given| Ok(count(counts(given)?.placements)),
    },
    Function { name: "room", example: POSITION, compute: |given| Ok(count(counts(given)?.room)) },
    Function {
        name: "private",
        example: POSITION,
        compute: |given| Ok(count(counts(given)?.private)),
    },
    Function {
        name: "removes",
        example: "6x6 vertical 1,2",
        compute: |given| {
            let (start, end) = game(given)?;
            let placements = |game: Domineering| game.now().counts(!start.turn).placements;
            Ok(count(placements(start) - placements(end)))
        },
    },
    Function {
        name: "winner",
        example: POSITION,
        compute: |given| {
            let position = last(given)?;
            Ok(words::side(Side::BOTH[given.oracle.winner(&position)?]).into())
        },
    },
    Function {
        name: "outcome",
        example: "6x6",
        compute: |given| Ok(figures::outcome(last(given)?.board, given.oracle)?.1.into()),
    },
    Function {
        name: "winning",
        example: POSITION,
        compute: |given| Ok(count(winning(given)?.1.len())),
    },
    Function {
        name: "winning-moves",
        example: POSITION,
        compute: |given| {
            let (game, moves) = winning(given)?;
            listed(moves.into_iter().map(|played| game.name(played)).collect())
        },
    },
    Function {
        name: "winning-rows",
        example: POSITION,
        compute: |given| {
            listed(winning(given)?.1.into_iter().map(|played| played.row().to_string()).collect())
        },
    },
];

/// The position given, before and after its moves. The side is vertical unless it is named.
fn game(given: &mut Arguments) -> Result<(Domineering, Domineering), Problem> {
    let board = read_board(given.next("the board")?.trim_end_matches(','))?;
    let named = given.words.front().is_some_and(|word| word.starts_with(char::is_alphabetic));
    let turn = if named {
        read_side(given.next("the side")?.trim_end_matches(','))?
    } else {
        Side::Vertical
    };
    let start = Domineering::new(board, turn);
    Ok((start, after(start, &read_moves(&given.rest(), start)?)))
}

fn last(given: &mut Arguments) -> Result<Domineering, Problem> {
    Ok(game(given)?.1)
}

fn counts(given: &mut Arguments) -> Result<Counts, Problem> {
    let (start, end) = game(given)?;
    Ok(end.now().counts(start.turn))
}

fn winning(given: &mut Arguments) -> Result<(Domineering, Vec<Domino>), Problem> {
    let game = last(given)?;
    let moves = given.oracle.analyse(&game, Goal::Moves)?.moves(Value::Win).collect();
    Ok((game, moves))
}

fn listed(mut names: Vec<String>) -> Result<String, Problem> {
    names.dedup();
    let none = || {
        Problem::new(
            tr!("this position has no winning move"),
            tr!("choose one that the mover wins"),
        )
    };
    (!names.is_empty()).then(|| names.join(", ")).ok_or_else(none)
}
