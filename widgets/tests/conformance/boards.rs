//! Live boards for two, played as a reader would.

use super::rules::any_move;
use super::support::{check_view, each_game, starts};
use crate::support::{Paged, practice, presses};
use games::{Level, Random, Strength};
use widgets::board::{Board, Config, Kind, Setup, think};
use widgets::game::{Game, Verdict};
use widgets::widget::{Event, Widget};

pub fn started<G: Game>(start: &G, opponent: Option<Strength>) -> Board<G> {
    let mut board = Board::new(Config::new(Kind::Play, Setup::new(start.clone(), opponent)));
    board.update(Event::Start(1));
    board
}

/// Does for a board what the page would, but gives a search only one slice.
fn wait<G: Game>(board: &mut Board<G>) {
    loop {
        if let Some(search) = board.search() {
            board.update(Event::Learn(&think::<G>(&search.question).unwrap()));
            board.update(Event::GiveUp(&search.topic));
        } else if board.pause().is_some() {
            board.update(Event::Wake);
        } else {
            return;
        }
    }
}

pub fn act<G: Game>(board: &mut Board<G>, action: &str, value: &str) {
    board.update(Event::Act(action, value));
    wait(board);
    check_view(&board.view());
}

pub fn play<G: Game>(board: &mut Board<G>, played: G::Move) {
    for at in presses(board.shown(), played).unwrap() {
        board.update(Event::Press { at, touch: false });
        check_view(&board.view());
    }
    wait(board);
}

fn check_link<G: Game>(board: &Board<G>, start: &G) {
    let mut other = started(start, None);
    other.open(&board.fragment());
    assert_eq!(other.shown().encode(), board.shown().encode());
    assert_eq!(other.shown().mover(), board.shown().mover());
}

#[test]
fn a_game_can_be_hinted_undone_shared_and_reviewed() {
    each_game!(check);
    fn check<G: Game>(like: G) {
        let mut random = Random::new(1);
        let opponents = [Some(Strength::Perfect), None, Some(Strength::Easy)].into_iter().cycle();
        let mut starts = starts(&like, &mut random);
        if !like.is_solvable() {
            // Its large board is slow to check, so each opponent gets one game.
            starts.truncate(3);
        }
        for (start, opponent) in starts.iter().zip(opponents) {
            let mut board = started(start, opponent);
            act(&mut board, "working", "");
            while let Some(played) = any_move(board.shown(), board.plies(), &mut random) {
                let before = board.shown().encode();
                act(&mut board, "hint", "");
                play(&mut board, played);
                act(&mut board, "undo", "");
                assert_eq!(board.shown().encode(), before);
                play(&mut board, played);
                check_link(&board, start);
            }
            assert_eq!(board.state("winner").is_empty(), !board.shown().is_over());
            act(&mut board, "review", "");
            for ply in 0..=board.plies() {
                act(&mut board, "step", &ply.to_string());
                check_link(&board, start);
            }
        }
    }
}

#[test]
fn a_puzzle_takes_its_key_and_nothing_else() {
    each_game!(check);
    fn check<G: Game>(like: G) {
        for config in Level::ALL.map(|level| practice(&like, level)) {
            let mut board = Board::new(config.clone());
            let written = Board::<G>::new(Config::read(&board.state("setup")).unwrap());
            assert_eq!(written.view(), board.view(), "the browser starts as the build drew");
            board.update(Event::Start(1));
            (0..3).for_each(|_| act(&mut board, "hint", ""));
            let start = &config.setup.start;
            for &played in start.moves().iter().take(4).chain(&config.key) {
                play(&mut board, played);
                let verdict = match config.key.contains(&played) {
                    true => Verdict::Right,
                    false if start.is_solvable() => Verdict::Wrong,
                    false => start.grade(played),
                };
                assert_eq!(board.state("verdict"), verdict.name());
                act(&mut board, "retry", "");
            }
        }
    }
}
