//! Omok's values. Each takes a position: `renju black h8 i9 white h9 turn white moves j10`, where
//! every part may be left out, and points with no word before them are moves.

use super::keys::{self, KOREAN, read_point, read_points, read_rule, read_stone};
use super::proofs;
use crate::author::{Arguments, Function, Problem, names};
use crate::game::Value;
use crate::games::omok::game::Omok;
use crate::games::omok::idea::Attack;
use crate::games::omok::{search, words};
use games::omok::{Point, Position, Rule, Stone};
use messages::tr;

type Printed = Result<String, Problem>;

const WON: &str = "black: h8 i8 j8 white: h9 i9 turn: black";
const THREATENED: &str = "black: h8 i8 j8 white: h9 i9";
const FORKED: &str = "black: f8 g8 h9 h10 at: h8";

pub const FUNCTIONS: &[Function] = &[
    Function { name: "winner", example: WON, compute: winner },
    Function { name: "best", example: WON, compute: best },
    Function { name: "winning-moves", example: WON, compute: winning_moves },
    Function { name: "line", example: WON, compute: line },
    Function { name: "defences", example: THREATENED, compute: defences },
    Function { name: "forbidden", example: "black: f8 g8 h9 h10", compute: forbidden },
    Function { name: "foul", example: FORKED, compute: foul },
    Function { name: "shape", example: "black: f8 g8 at: h8", compute: shape },
];

const PARTS: [&str; 6] = ["black", "white", "turn", "moves", "rule", "at"];

/// The words that follow each of [`PARTS`].
#[derive(Default)]
struct Parts([String; 6]);

impl Parts {
    fn read(given: &mut Arguments) -> Result<Parts, Problem> {
        let (mut parts, mut current) = (Parts::default(), "moves");
        let first = given.next("the position")?;
        for word in [first, given.rest()].join(" ").to_lowercase().split([' ', ',', ':']) {
            let awaits_value = matches!(current, "turn" | "rule");
            match names::english(word, &PARTS, KOREAN) {
                _ if word.is_empty() => {}
                _ if awaits_value => {
                    parts.add(current, word);
                    current = "moves";
                }
                Some(part) => current = part,
                None if read_rule(word).is_ok() => parts.add("rule", word),
                None => parts.add(current, word),
            }
        }
        Ok(parts)
    }

    fn index(part: &str) -> usize {
        PARTS.iter().position(|&known| known == part).expect("it is one of the parts")
    }

    fn add(&mut self, part: &str, word: &str) {
        self.0[Parts::index(part)] += &format!(" {word}");
    }

    fn get(&self, part: &str) -> &str {
        self.0[Parts::index(part)].trim()
    }

    /// Without `needs_turn`, stones in any numbers are taken with Black to move.
    fn board(&self, needs_turn: bool) -> Result<Position, Problem> {
        let rule = match self.get("rule") {
            "" => Rule::Korean,
            rule => read_rule(rule)?,
        };
        let mut board = Position::empty(rule);
        keys::add_stones(&mut board, &read_points(self.get("black"))?, Stone::Black)?;
        keys::add_stones(&mut board, &read_points(self.get("white"))?, Stone::White)?;
        let moves = read_points(self.get("moves"))?;
        let turn = match self.get("turn") {
            "" if needs_turn || !moves.is_empty() => keys::turn_by_count(&board)?,
            "" => keys::turn_by_count(&board).unwrap_or(Stone::Black),
            turn => read_stone(turn)?,
        };
        Ok(keys::play_all(Omok::new(board.with_turn(turn)), &moves)?.board)
    }
}

fn position(given: &mut Arguments, needs_turn: bool) -> Result<Position, Problem> {
    let parts = Parts::read(given)?;
    if !parts.get("at").is_empty() {
        return Err(Problem::new(tr!("this value takes no `at`"), ""));
    }
    parts.board(needs_turn)
}

/// A position, and the empty point that `at` names.
fn position_and_point(given: &mut Arguments) -> Result<(Position, Point), Problem> {
    let parts = Parts::read(given)?;
    if parts.get("at").is_empty() {
        return Err(Problem::new(tr!("this value needs `at` and a point"), ""));
    }
    let (point, board) = (read_point(parts.get("at"))?, parts.board(false)?);
    if board.at(point).is_some() {
        return Err(Problem::new(
            tr!("a stone is on {point}", point),
            tr!("choose an empty point"),
        ));
    }
    Ok((board, point))
}

/// Points by letter and then number, as a reader would list them.
fn listed(mut points: Vec<Point>) -> Printed {
    points.sort_by_key(|point| (point.column(), point.number()));
    Ok(if points.is_empty() { "없음".into() } else { words::names(&points) })
}

fn winner(given: &mut Arguments) -> Printed {
    let board = position(given, true)?;
    Ok(words::side(proofs::winner(given.oracle, &board)?.0).into())
}

fn best(given: &mut Arguments) -> Printed {
    let board = position(given, true)?;
    Ok(proofs::wins(given.oracle, &board)?[0].to_string())
}

fn winning_moves(given: &mut Arguments) -> Printed {
    let board = position(given, true)?;
    listed(proofs::wins(given.oracle, &board)?)
}

/// The line that a hint would step through.
fn line(given: &mut Arguments) -> Printed {
    let board = position(given, true)?;
    let first = proofs::winner(given.oracle, &board)?.1;
    match first.map(|first| search::line(&board, first)) {
        Some(line) if !line.is_empty() => Ok(words::names(&line)),
        _ => Err(Problem::new(
            tr!("there is no line to show: the game is over, or its proof is too long"),
            tr!("choose a position that is a few moves from a five"),
        )),
    }
}

/// The moves that are left once those proved to lose are set aside.
fn defences(given: &mut Arguments) -> Printed {
    let board = position(given, true)?;
    let lost = proofs::points(&proofs::labels(given.oracle, &board)?, Value::Loss);
    let mut left = board.moves();
    left.retain(|point| !lost.contains(point));
    if lost.len() <= left.len() {
        return Err(Problem::new(
            tr!("{side} has no threat to stop here", side = proofs::side(board.turn())),
            tr!("check whose turn it is, or choose a position with a four or an open three"),
        ));
    }
    listed(left)
}

fn forbidden(given: &mut Arguments) -> Printed {
    let board = position(given, false)?;
    listed(board.forbidden(board.turn()))
}

fn foul(given: &mut Arguments) -> Printed {
    let (board, point) = position_and_point(given)?;
    let allowed =
        if board.is_false_foul(point, board.turn()) { "거짓 금수" } else { "금수 아님" };
    Ok(board.foul(point, board.turn()).map_or(allowed, words::foul).into())
}

fn shape(given: &mut Arguments) -> Printed {
    let (board, point) = position_and_point(given)?;
    Ok(Attack::at(&board, point, board.turn()).map_or("없음", Attack::name).into())
}
