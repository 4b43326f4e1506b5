//! Points, rules and positions as authors type them.

use super::proofs::side;
use crate::author::{Block, Problem, choice, choice_with};
use crate::games::omok::game::Omok;
use crate::games::omok::words;
use games::omok::{Foul, Illegal, Point, Position, Rule, Stone};
use messages::tr;

pub const KOREAN: &[(&str, &str)] = &[
    ("오목", "omok"),
    ("일반룰", "korean"),
    ("일반", "korean"),
    ("렌주룰", "renju"),
    ("렌주", "renju"),
    ("자유룰", "free"),
    ("자유", "free"),
    ("어려움", "perfect"),
    ("범위", "view"),
    ("자동", "auto"),
    ("전체", "whole"),
    ("표시", "mark"),
    ("이유", "why"),
    ("자리", "at"),
    ("첫 수", "best"),
    ("이기는 수순", "line"),
    ("막는 수", "defences"),
    ("금수", "forbidden"),
    ("판정", "foul"),
    ("모양", "shape"),
];

pub fn read_rule(text: &str) -> Result<Rule, Problem> {
    choice_with(text, &Rule::ALL.map(|rule| (rule.name(), rule)), KOREAN)
}

/// The rule of a block.
pub fn rule(block: &mut Block) -> Option<Rule> {
    block.rule(Rule::Korean, &Rule::ALL.map(|rule| (rule.name(), rule)), KOREAN)
}

/// A rule's name in a message.
pub fn rule_name(rule: Rule) -> &'static str {
    if messages::is_korean() { words::rule(rule) } else { rule.name() }
}

pub const STONES: [(&str, Stone); 2] = [("black", Stone::Black), ("white", Stone::White)];

pub fn read_stone(text: &str) -> Result<Stone, Problem> {
    choice(text, &STONES)
}

pub fn read_points(text: &str) -> Result<Vec<Point>, Problem> {
    Point::list(text).map_err(|error| {
        Problem::new(
            tr!("`{word}` is not a point", word = error.word.chars().take(40).collect::<String>()),
            tr!("write a letter from a to o and a number from 1 to 15, as in `h8 i9`"),
        )
    })
}

pub fn read_point(text: &str) -> Result<Point, Problem> {
    match read_points(text)?[..] {
        [point] => Ok(point),
        _ => Err(Problem::new(tr!("one point is needed here"), tr!("write one such as `h8`"))),
    }
}

/// Puts stones of one colour on the board.
pub fn add_stones(board: &mut Position, points: &[Point], stone: Stone) -> Result<(), Problem> {
    for &point in points {
        if board.at(point).is_some() {
            return Err(Problem::new(tr!("two stones are on {point}", point), tr!("remove one")));
        }
        board.put(point, Some(stone));
    }
    let has_five = |stone| board.stones(stone).any(|point| board.makes_five(point, stone));
    if Stone::BOTH.into_iter().all(has_five) {
        let fix = tr!("remove a stone from one of the rows");
        return Err(Problem::new(tr!("both sides have five in a row"), fix));
    }
    Ok(())
}

/// Whose turn it is, where the numbers of stones tell.
pub fn turn_by_count(board: &Position) -> Result<Stone, Problem> {
    let [black, white] = Stone::BOTH.map(|stone| board.stones(stone).count());
    match black.checked_sub(white) {
        Some(0) => Ok(Stone::Black),
        Some(1) => Ok(Stone::White),
        _ => Err(Problem::new(
            tr!("{black} black and {white} white stones don't tell whose turn it is", black, white),
            tr!("give `turn` as `black` or `white`"),
        )),
    }
}

/// The game after `moves`, made in turn.
pub fn play_all(mut game: Omok, moves: &[Point]) -> Result<Omok, Problem> {
    for (index, &point) in moves.iter().enumerate() {
        let Some(next) = game.after(point) else {
            let (number, side) = (index + 1, side(game.board.turn()));
            let message =
                tr!("illegal move {number}: {side} cannot play {point}", number, side, point);
            return Err(Problem::new(message, why_illegal(&game.board, point)));
        };
        game = next;
    }
    Ok(game)
}

pub fn why_illegal(board: &Position, point: Point) -> String {
    let foul = match board.play(point) {
        Err(Illegal::Forbidden(Foul::DoubleThree)) => tr!("a double three"),
        Err(Illegal::Forbidden(Foul::DoubleFour)) => tr!("a double four"),
        Err(Illegal::Forbidden(Foul::Overline)) => tr!("six or more in a row"),
        Err(Illegal::Taken(_)) => return tr!("a stone is there already: choose an empty point"),
        _ => return tr!("the game has been won: end the moves before this one"),
    };
    let rule = rule_name(board.rule());
    tr!("the `{rule}` rule forbids {foul}: change the move or the `rule`", rule, foul)
}
