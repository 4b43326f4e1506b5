//! Sizes, limits, slices and threads.

use crate::{game, invented, solve, words};
use games::Random;
use games::rules::{BROWSER_LIMIT, Progress, Size, Solver};
use std::sync::Arc;

#[test]
fn sizes_are_told_without_solving() {
    for (text, size) in [
        (words::TICTACTOE, Size::Small),
        (words::PEGS, Size::Small),
        ("7x8; move bite; lose last", Size::Small),
        ("4x4; move drop; win line 4", Size::Large),
        (words::CONNECT_FOUR_4X5, Size::Large),
        ("..... ..... ..O.. ..X..; move drop; win line 4", Size::Large),
        (words::FOUR_IN_A_ROW, Size::Large),
        (words::LINE_GONU, Size::Large),
        (words::CONNECT_FOUR_6X7, Size::Unknown),
        ("hex 8x8; move place; win connect", Size::Unknown),
    ] {
        let game = game(text);
        assert_eq!(game.size(&game.start()), size, "{text}");
    }
}

#[test]
fn a_game_called_large_is_solved_within_the_browsers_limit() {
    let mut random = Random::new(4);
    let games = std::iter::repeat_with(|| invented::draft(&mut random))
        .filter_map(|draft| draft.compile().ok());
    for game in games.filter(|game| game.size(&game.start()) == Size::Large).take(8) {
        let mut solver = Solver::new(Arc::new(game.clone()), game.start(), BROWSER_LIMIT);
        assert_eq!(solver.finish(), Progress::Solved, "{:?}", game.definition());
    }
}

#[test]
fn a_game_past_the_limit_is_refused_and_says_nothing() {
    let game = game(words::CONNECT_FOUR_6X7);
    let mut solver = Solver::new(game.clone(), game.start(), BROWSER_LIMIT);
    assert_eq!(solver.finish(), Progress::TooLarge);
    assert_eq!((solver.worth(&game.start()), solver.counts()), (None, None));
    assert_eq!(solver.advance(1000), Progress::TooLarge);
}

#[test]
fn the_limit_counts_mirror_images_once() {
    let game = game(words::TICTACTOE);
    let progress = |limit| Solver::new(game.clone(), game.start(), limit).advance(u64::MAX);
    assert_eq!([764, 765].map(progress), [Progress::TooLarge, Progress::Solved]);
}

#[test]
fn slices_and_threads_give_one_answer() {
    let game = game("OOO. .... .XXX; move step; capture sandwich; win leave 1");
    let mut sliced = Solver::new(game.clone(), game.start(), BROWSER_LIMIT);
    let mut slices = 0;
    while sliced.advance(1000) == Progress::Working {
        assert_eq!((sliced.worth(&game.start()), sliced.counts()), (None, None));
        slices += 1;
    }
    assert!(slices > 50 && sliced.steps() >= 1000 * slices);
    let whole = solve(&game);
    assert_eq!(
        (sliced.counts(), sliced.worth(&game.start())),
        (whole.counts(), whole.worth(&game.start()))
    );
}

#[test]
fn a_solver_knows_only_what_its_start_reaches() {
    let game = game(words::TICTACTOE);
    let corner = game.play(&game.start(), game.moves(&game.start())[0]);
    let mut solver = Solver::new(game.clone(), corner, BROWSER_LIMIT);
    solver.finish();
    assert_eq!(solver.worth(&corner), solve(&game).worth(&corner));
    assert_eq!(solver.worth(&game.start()), None);
    assert_eq!(solver.worth(&game.play(&game.start(), game.moves(&game.start())[2])), None);
}
