//! No reload and no single press loses a game.

use crate::support::{Paged, controls, found, started, started_with, text};
use games::Random;
use widgets::ENTRIES;
use widgets::game::Spot;
use widgets::widget::{Event, Widget};

/// Does each of `steps`: a press (`1,2`), a control (`step=1`) or typing that ends in Enter (`#123`).
fn after(widget: &mut dyn Widget, steps: &str) {
    for step in steps.split(' ') {
        let (action, value) = step.split_once('=').unwrap_or((step, ""));
        match (step.strip_prefix('#'), Spot::read(step)) {
            (Some(typed), _) => {
                typed.chars().for_each(|key| _ = widget.key(&key.to_string(), None));
                widget.key("Enter", None);
            }
            (_, Some(at)) => widget.update(Event::Press { at, touch: false }),
            _ => widget.update(Event::Act(action, value)),
        }
    }
}

fn reloaded(source: &str, widget: &dyn Widget) -> Box<dyn Widget> {
    let mut again = started_with(source, 99);
    again.update(Event::Restore(&widget.save().unwrap()));
    again
}

fn status(widget: &dyn Widget) -> String {
    text(&widget.view(), "status")
}

#[test]
fn a_reload_at_any_moment_brings_back_the_game_and_the_way_back_from_it() {
    let others = [
        "nim puzzle;heaps: 3 4 5",
        "nim game;3 4;3 3;1 3",
        "nim binary",
        "baseball play;undo: off",
        "baseball play;guesser: computer",
        "takeaway lab",
        "takeaway fill;heaps: 8",
        "tictactoe tree",
    ];
    let boards = ENTRIES.iter().map(|entry| format!("{} play", entry.name));
    for source in boards.chain(others.map(String::from)) {
        let (mut widget, mut random) = (started(&source), Random::new(1));
        for _ in 0..if source.starts_with("omok") { 60 } else { 200 } {
            widget.use_at_random(&mut random);
            let again = reloaded(&source, &*widget);
            assert_eq!((again.save(), again.link()), (widget.save(), widget.link()), "{source}");
            for name in ["position", "verdict", "winner", "filled", "ply"] {
                assert_eq!(again.state(name), widget.state(name), "{source}: {name}");
            }
            assert_eq!(found(&again.view(), "data-note"), found(&widget.view(), "data-note"));
        }
    }
}

#[test]
fn what_cannot_be_read_leaves_a_new_board_as_it_is() {
    for saved in ["", "game", "game g=nim&p=가", "한"] {
        let mut board = started("nim play;heaps: 3 4 5");
        board.update(Event::Restore(saved));
        assert_eq!(board.view(), started("nim play;heaps: 3 4 5").view());
    }
}

#[test]
fn undo_brings_a_game_back_after_a_new_one_however_often_that_was_pressed() {
    for (source, moves) in [
        ("nim play;opponent: human", "1,1"),
        ("nim puzzle;heaps: 3 4 5", "1,2"),
        ("hanoi play", "1,1 1,3"),
        ("baseball play", "#123"),
        ("omok play;opponent: human", "8,8 7,7"),
        ("takeaway lab;opponent: human", "1,2"),
        ("takeaway fill;heaps: 8", "mark=0 mark=1"),
    ] {
        let mut widget = started(source);
        let fresh = widget.link();
        after(&mut *widget, moves);
        let played = widget.link();
        assert_ne!(played, fresh, "{source}");
        after(&mut *widget, "new new");
        assert_ne!(widget.link(), played, "{source}");
        assert!(controls(&widget.view()).contains(&("undo", "")), "{source}");
        after(&mut *widget, "undo");
        assert_eq!(widget.link(), played, "{source}");
    }
}

#[test]
fn undo_brings_a_game_back_after_playing_on_from_its_review() {
    let mut board = started("nim play;heaps: 2 3;opponent: human");
    after(&mut *board, "2,3 2,2 2,1 1,1");
    let finished = board.link();
    after(&mut *board, "review step=2 retry");
    assert!(status(&*board).contains("‘무르기’를 누르면 두던 판으로"));
    after(&mut *board, "1,2 undo");
    assert_eq!(board.plies(), 2, "a move made since is taken back first");
    after(&mut *board, "undo");
    assert_eq!(board.link(), finished);
}

#[test]
fn with_no_undo_the_guesses_at_one_secret_go_on_counting() {
    const SOURCE: &str = "baseball play;secret: 572;undo: off";
    for way_back in ["review step=0 retry", "new"] {
        let mut board = started(SOURCE);
        after(&mut *board, &format!("#123 #456 #572 {way_back}"));
        let mut board = reloaded(SOURCE, &*board);
        assert!(text(&board.view(), "players").ends_with("앞서 한 추측 3번"));
        after(&mut *board, "#572");
        assert!(status(&*board).ends_with("앞서 한 추측 2번을 더해 3번 만에 맞혔습니다!"));
    }
}

#[test]
fn practice_passes_over_puzzles_that_were_met_and_an_address_keeps_its_own() {
    let at = |game: &str, number| {
        let mut board = started(&format!("{game} practice"));
        board.update(Event::Practise { seed: "1604", level: 1, number });
        board
    };
    assert_eq!(at("hanoi", 4).state("position"), at("hanoi", 5).state("position"));
    for entry in ENTRIES {
        let (mut board, mut met) = (at(entry.name, 1), Vec::new());
        for _ in 0..6 {
            let (number, position) = (board.state("number"), board.state("position"));
            assert_eq!(at(entry.name, number.parse().unwrap()).state("position"), position);
            assert!(met.iter().all(|(_, other)| *other != position), "{}: {met:?}", entry.name);
            met.push((number, position));
            after(&mut *board, "next");
        }
        for (number, _) in met.iter().rev() {
            after(&mut *board, "previous");
            assert_eq!(board.state("number"), *number, "{}", entry.name);
        }
    }
}
