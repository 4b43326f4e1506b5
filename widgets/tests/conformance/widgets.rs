//! Every game's widgets, used at random.

use super::pins;
use super::support::check_view;
use crate::support::called;
use crate::support::{Paged, controls, each_game_for_two, make, started, started_with, text};
use games::{Level, Random};
use std::sync::Mutex;
use widgets::ENTRIES;
use widgets::entry::Entry;
use widgets::game::{Game, Spot, Verdict};
use widgets::homework::{Dealt, Problems, Showing};
use widgets::link::{field, seal};
use widgets::widget::{Event, Widget};

#[test]
fn the_tests_know_every_game_for_two() {
    static KNOWN: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    fn note<G: Game>(like: G) {
        KNOWN.lock().unwrap().push(like.game());
    }
    each_game_for_two!(note);
    let has_turns =
        |it: &&Entry| !started(&format!("{} play", called(it))).state("turn").is_empty();
    let for_two = Vec::from_iter(ENTRIES.iter().filter(has_turns).map(|entry| entry.name));
    assert_eq!(*KNOWN.lock().unwrap(), for_two);
}

/// Uses `widget` at random. Its view stays sound, and its link opens the same game.
fn check_use(entry: &Entry, widget: &mut dyn Widget, steps: usize) {
    let mut random = Random::new(1);
    for _ in 0..steps {
        let (view, link) = (widget.view(), widget.link().unwrap());
        check_view(&view);
        assert_ne!(view.get("data-state"), Some("loading"));
        let waits = widget.pause().is_some() || widget.search().is_some();
        assert!(view.get("data-state") != Some("thinking") || waits);
        assert!(link.chars().all(|c| c.is_ascii_alphanumeric() || ".-=&".contains(c)), "{link}");
        let mut other = entry.mount_for(&link).unwrap();
        other.update(Event::Start(2));
        other.update(Event::Open(&link));
        assert_eq!(other.link(), Some(link));
        widget.use_at_random(&mut random);
    }
}

#[test]
fn any_use_keeps_a_board_sound_and_its_link_opens() {
    for entry in ENTRIES {
        for kind in ["play", "practice"] {
            let mut board = started(&format!("{} {kind}", called(entry)));
            // A game that can't be solved has a large board, which is slow to draw in a debug build.
            let steps = if board.view().get("data-unsolved").is_some() { 150 } else { 500 };
            check_use(entry, &mut *board, steps);
        }
    }
}

#[test]
fn any_use_keeps_a_gadget_sound_and_its_link_restores_it() {
    for entry in ENTRIES.iter().chain([&pins::ENTRY]) {
        for kind in entry.gadgets {
            let built = (kind.make)(entry.name, kind.example).expect("the example decodes").view();
            let mut gadget = entry.mount(built.get("data-setup").unwrap()).unwrap();
            assert_eq!(gadget.view(), built, "the browser starts as the build drew");
            assert_eq!(built.get("data-state"), Some("loading"));
            gadget.update(Event::Start(1));
            check_use(entry, &mut *gadget, 200);
        }
    }
}

#[test]
fn a_damaged_link_opens_the_authors_board_and_says_so() {
    for entry in ENTRIES {
        let mut board = started(&format!("{} play", called(entry)));
        let link = board.fragment();
        let forged = |start: &str, moves: &str| {
            format!("g={}&p={start}&o=human&f=0&d=0&l=0&m={moves}", entry.name)
        };
        let forged =
            [forged("", ""), forged("9.9.한", ""), forged(field(&link, "p").unwrap(), "한-.")];
        assert!(forged.iter().all(|fields| entry.mount_for(fields).is_none()));
        let cut = link[..link.len() - 1].to_string();
        for link in forged.iter().map(|fields| seal(0, fields)).chain([cut]) {
            board.update(Event::Act("new", ""));
            board.open(&link);
            assert!(text(&board.view(), "status").contains("링크가 손상"), "{link}");
        }
    }
}

#[test]
fn a_hint_comes_unless_the_author_turns_hints_off() {
    for entry in ENTRIES {
        for kind in ["play", "practice"] {
            for (line, has_hints) in [("hint: on", true), ("hint: off", false)] {
                let mut board = started(&format!("{} {kind};{line}", called(entry)));
                assert_eq!(controls(&board.view()).contains(&("hint", "")), has_hints);
                board.update(Event::Act("hint", ""));
                assert_eq!(text(&board.view(), "advice").is_empty(), !has_hints);
            }
        }
    }
}

#[test]
fn an_address_gives_the_same_puzzle_whatever_the_page_was_started_with() {
    for entry in ENTRIES {
        let shown = |seed, number| {
            let mut board = started_with(&format!("{} practice", called(entry)), seed);
            board.update(Event::Practise { seed: "1반", level: 2, number });
            board.view()
        };
        assert_eq!(shown(1, 7), shown(2, 7));
        assert!(
            (8..12).any(|other| shown(1, 7).get("data-setup") != shown(1, other).get("data-setup"))
        );
    }
}

#[test]
fn every_game_sets_homework_and_worksheets_at_each_level() {
    for (entry, level) in ENTRIES.iter().flat_map(|entry| Level::ALL.map(|level| (entry, level))) {
        for kind in ["worksheet", "homework"] {
            let source = format!("{} {kind};level: {};count: 2", called(entry), level as u8);
            check_view(&make(&source).unwrap());
        }
        let link = started(&format!("{} practice", called(entry))).link().unwrap();
        let assignment = Dealt::new(entry.name, field(&link, "p").unwrap(), "1", level, 1);
        let mut problems = Problems::new(assignment.into(), widgets::games::dealer);
        assert!(problems.make(1));
        let task = problems.made()[0].task().unwrap();
        assert!(!task.solutions().is_empty() && !task.allows("한"));
        for solution in task.solutions() {
            assert_eq!(task.judge(&solution), Verdict::Right);
            assert_ne!(task.reason(&solution), "");
            check_view(&task.board(Showing::Answered { focus: Spot(9, 9), answer: &solution }));
        }
    }
}

#[test]
fn a_puzzle_seals_its_secret() {
    let view = started("baseball puzzle;123 out;145 2B;267 1S;894 1B").view();
    assert_eq!((view.get("data-answer"), view.get("data-sealed")), (None, Some(".1029.2007.2986")));
}
