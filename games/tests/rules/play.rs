//! What a board asks of a game.

use crate::game;
use crate::words::{self, piece};
use games::rules::{Effect, Game, Goal, Move, Outcome, Position};

fn position(game: &Game, marks: &str, mover: usize) -> Option<Position> {
    let pieces: Vec<_> = marks.chars().filter(|&mark| mark != ' ').map(piece).collect();
    game.position(&pieces, mover)
}

#[test]
fn a_given_position_has_the_hands_that_are_left() {
    let morris = game(&format!("{}; first 2,2", words::MORRIS));
    let given = position(&morris, "X.. .O. ..X", 1).unwrap();
    assert_eq!([0, 1].map(|player| morris.in_hand(&given, player)), [1, 2]);
    assert_eq!(morris.moves(&position(&morris, "... ... ...", 0).unwrap()).len(), 9);
    for (marks, mover) in
        [("X..", 0), ("*.. ... ...", 0), ("XX. XX. ...", 1), ("XXX OO. ...", 0), ("... ... ...", 2)]
    {
        assert_eq!(position(&morris, marks, mover), None, "{marks}");
    }
}

#[test]
fn an_ending_shows_its_points() {
    let tictactoe = game(words::TICTACTOE);
    let won = position(&tictactoe, "XXX OO. ...", 1).unwrap();
    assert_eq!(tictactoe.ending(&won), Some((Goal::Line(3), 0b111)));
    assert_eq!(tictactoe.ending(&position(&tictactoe, "XOX XOO OXX", 1).unwrap()), None);
    let hex = game("hex 3x3; move place; win connect");
    let joined = position(&hex, "X.X OXO XO.", 1).unwrap();
    assert_eq!(hex.ending(&joined), Some((Goal::Connect, 0b001_010_100)));
}

#[test]
fn a_goal_that_wins_comes_before_one_that_loses() {
    let game = game("1x7; move place; win line 4; lose line 3");
    assert_eq!(game.outcome(&position(&game, "XXXX.OO", 1).unwrap()), Outcome::Won(0));
    assert_eq!(game.outcome(&position(&game, "XXX..OO", 1).unwrap()), Outcome::Won(1));
}

#[test]
fn an_effect_tells_what_is_filled_and_taken() {
    let gonu = game(words::LINE_GONU);
    let before = position(&gonu, "XO.O ..X. .... O..X", 0).unwrap();
    let effect = gonu.effect(&before, Move { from: Some(6), to: 2 });
    assert_eq!(effect, Effect { filled: 0b100, captured: 0b10 });
    let chomp = game("2x3; move bite; lose last");
    assert_eq!(chomp.effect(&chomp.start(), Move { from: None, to: 1 }).filled, 0b110_110);
    assert_eq!(gonu.play(&before, Move { from: Some(0), to: 15 }), before);
}

#[test]
fn a_banned_move_is_told_from_no_move() {
    let gonu = game(&format!("{}; within 1", words::WELL_GONU));
    let to_centre = |from| gonu.is_banned(&gonu.start(), Move { from: Some(from), to: 2 });
    assert_eq!([0, 3, 4].map(to_centre), [false, false, true]);
}

#[test]
fn the_words_tell_forward_and_whether_there_are_draws() {
    assert_eq!([0, 1].map(|player| game(words::HEXAPAWN).forward(player)), [Some(0), Some(4)]);
    assert_eq!([0, 1].map(|player| game(words::FROGS).forward(player)), [Some(2), Some(6)]);
    assert_eq!(game(words::TICTACTOE).forward(0), None);
    for text in [words::TICTACTOE, words::WELL_GONU, words::MORRIS] {
        assert!(game(text).can_draw(), "{text}");
    }
    for text in
        [words::HEXAPAWN, words::CHOMP, words::DOMINEERING, "hex 5x5; move place; win connect"]
    {
        assert!(!game(text).can_draw(), "{text}");
    }
}
