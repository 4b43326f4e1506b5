//! Words that don't fit the board or each other.

use crate::words::define;
use games::rules::{Directions, Fault, Goal, Motion};

#[test]
fn each_fault_is_named() {
    let up = Directions { arrows: 1, ..Directions::default() };
    for (text, fault) in [
        ("## ##; move place", Fault::NoPoints),
        ("9x8; move place", Fault::TooManyPoints),
        ("ring 33; move place", Fault::TooManyPoints),
        ("3x3", Fault::NoMoves),
        ("3x3; X place", Fault::NoMoves),
        ("XO.; capture sandwich", Fault::NoMoves),
        ("3x3; move step", Fault::NoPieces),
        ("X..; move step", Fault::NoPieces),
        ("3x3; move place; win line 5", Fault::LineTooLong { length: 5, longest: 3 }),
        ("ring 4; move place; lose line 5", Fault::LineTooLong { length: 5, longest: 4 }),
        ("3x3; move place 4x1", Fault::PlaceTooLarge),
        ("3x3; move place 0x1", Fault::PlaceTooLarge),
        ("3x3; move run 4", Fault::PlaceTooLarge),
        ("3x3; move run 0", Fault::PlaceTooLarge),
        ("3x3; hand 1; move run 2", Fault::PlaceTooLarge),
        ("ring 5; move drop", Fault::NeedsCells(Motion::Drop)),
        ("hex 3x3; move bite", Fault::NeedsCells(Motion::Bite)),
        ("hex 3x3; move place 2x1", Fault::NeedsCells(Motion::Place { rows: 2, columns: 1 })),
        ("3x3; hand 2; move step forward", Fault::NoForward),
        ("X.. ... ..O; move step; win reach", Fault::NoForward),
        ("3x3; move place; win swap", Fault::NoForward),
        ("3x3; shared; move place; win connect", Fault::NeedsSides(Goal::Connect)),
        ("*..; move step; win reach", Fault::NeedsSides(Goal::Reach)),
        ("ring 5; move place; win connect", Fault::NeedsSides(Goal::Connect)),
        ("XX.OO; move step; win leave 1", Fault::NeedsCapture),
        ("3x3; move place; win line 3; lose line 3", Fault::GoalTwice(Goal::Line(3))),
        ("3x3; move place; win last; lose last", Fault::GoalTwice(Goal::Last)),
        ("XXX ... O.O; move step; win line 3", Fault::GoalMet),
        ("X.OO; capture land; win leave 1", Fault::GoalMet),
        ("3x3; move place; first 4,1", Fault::NoSuchPoint(3, 0)),
        ("X*O; move step", Fault::MixedPieces),
        ("X.O; shared; move step", Fault::MixedPieces),
        ("X.O; move bite", Fault::MixedPieces),
        ("X.O; solo; move step", Fault::SoloNeedsGoal),
        ("3x3; hand 5; move step", Fault::HandTooLarge),
        ("3x3; move bite, place", Fault::BiteAndPlace),
        ("XX.O; move step; win swap", Fault::UnevenSwap),
        ("ring X.O.; move step ↑", Fault::NoSuchWay(up)),
    ] {
        assert_eq!(define(text).compile().err(), Some(fault), "{text}");
    }
}
