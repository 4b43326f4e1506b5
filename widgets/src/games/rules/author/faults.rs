//! Why a definition's words don't fit its board or each other.

use super::drawn;
use crate::author::{Problem, names};
use games::rules::{Definition, Fault, Goal, Motion};
use messages::tr;

/// The problem, and the keys whose line it belongs on: the first of them that is given.
pub fn explain(fault: &Fault, definition: &Definition) -> (Problem, &'static [&'static str]) {
    const MOVES: &[&str] = &["move", "x-move", "o-move", "capture"];
    let key = |name| names::for_reader(name, super::KOREAN);
    let goal_line = |is_meant: &dyn Fn(&Goal) -> bool| -> &'static [&'static str] {
        if definition.wins.iter().any(is_meant) { &["win"] } else { &["lose", "win"] }
    };
    let (message, fix, keys): (_, _, &[&str]) = match *fault {
        Fault::TooManyPoints => return (drawn::too_large(), &["board", "size"]),
        Fault::NoPoints => (
            tr!("the game has no board"),
            tr!("draw one, or add a line such as `{key}: 3x3`", key = key("board")),
            &[],
        ),
        Fault::NoMoves => (
            tr!("a player has no way to move"),
            tr!("add a line such as `move: place` or `move: step`"),
            MOVES,
        ),
        Fault::NoPieces => (
            tr!("pieces move in this game, but a player has none"),
            tr!(
                "draw `X` and `O` on the board, or let each side place some first with `{key}: 3`",
                key = key("pieces")
            ),
            MOVES,
        ),
        Fault::LineTooLong { length, longest } => (
            tr!("no line of {length} fits on this board", length),
            tr!(
                "its longest line has {longest} points: ask for fewer, or make the board larger",
                longest
            ),
            goal_line(&|goal| *goal == Goal::Line(length)),
        ),
        Fault::PlaceTooLarge => (
            tr!("this piece does not fit on the board"),
            tr!("place a smaller one, or make the board larger"),
            MOVES,
        ),
        Fault::NeedsCells(motion) => (
            match motion {
                Motion::Drop => tr!("pieces drop only on a board of square cells"),
                Motion::Bite => tr!("only a board of square cells can be bitten"),
                _ => tr!("a rectangle fits only on a board of square cells"),
            },
            tr!("use a board such as `{key}: 4x4`, or another way to move", key = key("board")),
            MOVES,
        ),
        Fault::NoForward => (
            tr!("the start does not tell which way is forward"),
            tr!("draw `X` and `O` at opposite ends, or give directions as arrows, such as `↑`"),
            &["move", "x-move", "o-move", "capture", "win", "lose"],
        ),
        Fault::NeedsSides(goal) => (
            tr!("this goal needs each player to have pieces and sides of the board of their own"),
            tr!("use `X` and `O` on a board with rows and columns, or choose another goal"),
            goal_line(&|other| *other == goal),
        ),
        Fault::NeedsCapture => (
            tr!("the goal is to leave few pieces, but none is ever taken"),
            tr!("add a line such as `capture: jump`"),
            goal_line(&|goal| matches!(goal, Goal::Leave(_))),
        ),
        Fault::GoalTwice(_) => (
            tr!("the same goal both wins and loses"),
            tr!("keep it in one of the two lines"),
            &["lose"],
        ),
        Fault::GoalMet => (
            tr!("the game is over before its first move"),
            tr!("change the start or the goal"),
            &["win", "lose"],
        ),
        Fault::NoSuchPoint(row, column) => (
            tr!("the board has no point {row},{column}", row = row + 1, column = column + 1),
            tr!(
                "write a point as `row,column`, counting from 1 only the rows and columns that hold points"
            ),
            &["ban"],
        ),
        Fault::MixedPieces => (
            tr!("shared pieces can't stand with `X` and `O`"),
            tr!("draw every piece as `*`, or give each side its own"),
            &["pieces"],
        ),
        Fault::SoloNeedsGoal => (
            tr!("a puzzle for one needs a goal"),
            tr!("add a line such as `win: leave 1` or `win: swap`"),
            &["players"],
        ),
        Fault::BiteAndPlace => {
            (tr!("a press could both bite and place"), tr!("keep one of the two"), MOVES)
        }
        Fault::UnevenSwap => (
            tr!("the sides can't swap places, since they have different numbers of pieces"),
            tr!("draw as many `X` as `O`"),
            goal_line(&|goal| *goal == Goal::Swap),
        ),
        Fault::NoSuchWay(_) => (
            tr!("no piece can go that way on this board"),
            tr!("choose another direction, or leave it out"),
            MOVES,
        ),
        Fault::HandTooLarge => (
            tr!("the board has no room for so many pieces"),
            tr!("place fewer, or make the board larger"),
            &["pieces"],
        ),
    };
    (Problem::new(message, fix), keys)
}
