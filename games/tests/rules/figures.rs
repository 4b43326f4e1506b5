//! Twenty-two games whose results are published or were computed by another solver.

use crate::words::*;
use crate::{game, solve};
use games::rules::Value::{self, Draw, Loss, Win};
use games::rules::Worth;

/// Checks the start's worth, how many first moves win, draw and lose, and the count of positions.
#[track_caller]
fn check(text: &str, value: Value, plies: u32, moves: Option<[usize; 3]>, total: Option<u64>) {
    let game = game(text);
    let (solver, start) = (solve(&game), game.start());
    assert_eq!(solver.worth(&start), Some(Worth { value, plies }), "{text}");
    let reply = |&played: &_| solver.worth(&game.play(&start, played)).unwrap().value;
    let replies: Vec<Value> = game.moves(&start).iter().map(reply).collect();
    let count = |value| replies.iter().filter(|&&reply| reply == value).count();
    if let Some(moves) = moves {
        assert_eq!([Loss, Draw, Win].map(count), moves, "{text}");
    }
    if let Some(total) = total {
        assert_eq!(solver.counts().unwrap().total, total, "{text}");
    }
}

#[test]
fn games_of_placing() {
    check(TICTACTOE, Draw, 0, Some([0, 9, 0]), Some(5478));
    check("4x4; move drop; win line 4", Draw, 0, Some([0, 4, 0]), Some(161_029));
    check("hex 3x3; move place; win connect", Win, 5, Some([5, 0, 4]), Some(5514));
    check(CHOMP, Win, 18, Some([1, 0, 27]), Some(330));
    check("4x4; shared; move run 2", Loss, 8, Some([0, 0, 24]), Some(5700));
    check("ring 13; shared; move place, run 2", Loss, 12, Some([0, 0, 26]), Some(8192));
    check("3x3; shared; move place; lose line 3", Win, 6, Some([1, 0, 8]), Some(450));
    check(DOMINEERING, Win, 7, Some([4, 0, 8]), Some(2443));
}

#[test]
fn games_of_moving() {
    check(&format!("{WELL_GONU}; within 1"), Draw, 0, Some([0, 1, 0]), None);
    check(WELL_GONU, Win, 1, Some([1, 1, 0]), Some(56));
    check(PUMPKIN_GONU, Draw, 0, Some([0, 1, 0]), Some(2278));
    check(MORRIS, Win, 9, Some([1, 4, 4]), Some(5390));
    check(&format!("{MORRIS}; first 2,2"), Draw, 0, Some([0, 4, 4]), None);
    check(HEXAPAWN, Loss, 6, Some([0, 0, 3]), Some(135));
    check("XOXOXO; capture land", Loss, 4, Some([0, 0, 5]), Some(28));
    check("XXX..OOO; move step forward, jump forward", Win, 15, Some([1, 0, 0]), Some(48));
    let queen = ".......* ........ ........ ........ ........; move slide ←↓↙";
    check(queen, Loss, 6, Some([0, 0, 15]), Some(40));
}

#[test]
fn puzzles_for_one() {
    check(FROGS, Win, 15, None, None);
    check(PEGS, Win, 13, None, None);
}

#[test]
fn line_gonu() {
    check(LINE_GONU, Draw, 0, None, Some(3_406_704));
}

#[test]
fn four_in_a_row() {
    check(FOUR_IN_A_ROW, Draw, 0, None, Some(9_722_011));
}

#[test]
fn connect_four_4x5() {
    check(CONNECT_FOUR_4X5, Draw, 0, None, Some(3_945_711));
}
