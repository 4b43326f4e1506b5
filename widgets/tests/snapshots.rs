//! What every game's blocks, play and links look like, held against the files in `snapshots/`.
//!
//! After a change that is meant, run with `UPDATE_SNAPSHOTS=1` and read the difference.

use crate::support::{self, Paged, all, mounted};
use games::Random;
use std::path::Path;
use widgets::entry::Entry;
use widgets::game::Spot;
use widgets::html::Node;
use widgets::link::hash;
use widgets::widget::{Event, Widget};

/// Blocks, with `;` between their lines.
const NIM: &[&str] = &[
    "nim play;heaps: 3 4 5;caption: 합은 {{nim.sum 3 4 5}}",
    "nim play;opponent: easy;first: computer;show: bundles",
    "nim play;heaps: 1 2 4;rule: misere;opponent: human;show: binary winning",
    "nim play;heaps: 2 2;hint: off;undo: off;show: bundles",
    "nim board;heaps: 2 3;show: bundles binary winning",
    "nim xor;heaps: 5 6 7",
    "nim odds",
    "nim zeros",
    "nim game;3 4;3 3;1 3;1 1",
    "nim puzzle;heaps: 2 3 4",
    "nim practice;level: 2",
    "nim worksheet;count: 2;seed: 3반",
    "nim homework;count: 3;rule: misere",
    "nim binary;number: 13",
];

const DOMINEERING: &[&str] = &[
    "domineering play;size: 3x4;opponent: perfect;show: private",
    "domineering play;..#;...;...;turn: horizontal;undo: off;show: moves winning",
    "domineering board;size: 3x3;moves: 1,2;show: moves private winning",
    "domineering count;size: 2x3;turn: vertical",
    "domineering outcomes;up-to: 3x3",
    "domineering game;size: 3x3;moves: 1,2 3,1 1,1",
    "domineering puzzle;..#.;..#.",
    "domineering practice",
    "domineering worksheet;count: 2",
    "domineering homework;count: 2",
];

const TICTACTOE: &[&str] = &[
    "tictactoe play",
    "tictactoe play;moves: 2,2 1,2;opponent: human;show: threats forks winning",
    "tictactoe play;moves: 1,1 1,2 2,2;opponent: medium;confirm: on",
    "tictactoe board;moves: 2,2 1,1;show: winning",
    "tictactoe game;moves: 2,2 1,2 1,1 3,3 3,1",
    "tictactoe puzzle;moves: 1,1 2,2 3,3",
    "tictactoe tree;moves: 2,2 1,2 1,1 3,3 3,1",
    "tictactoe practice;level: 2",
    "tictactoe worksheet;count: 3",
    "tictactoe homework;count: 3",
];

const TAKEAWAY: &[&str] = &[
    "takeaway play;heaps: 9;rule: misere;look: count",
    "takeaway play;heaps: 7;take: 1-2;split: on;opponent: human;show: winning",
    "takeaway play;heaps: 3 5;take: any;both: on;look: grid",
    "takeaway play;heaps: 10;take: any;limit: 2;opponent: easy",
    "takeaway board;heaps: 4 5;take: 1,3;show: winning",
    "takeaway game;take: 1-3;7;4;3;0",
    "takeaway puzzle;heaps: 6;take: 1-2;split: on",
    "takeaway table;heaps: 12;take: 1,3,4",
    "takeaway fill;heaps: 6;take: 1-2",
    "takeaway lab;heaps: 8;take: 1,2",
    "takeaway practice",
    "takeaway worksheet;count: 2",
    "takeaway homework;count: 2;heaps: 8;take: 1-2;split: on",
];

const HANOI: &[&str] = &[
    "hanoi play;discs: 2",
    "hanoi play;position: 233;hint: off;show: distance",
    "hanoi play;position: random;pegs: 4;undo: off",
    "hanoi graph;discs: 2",
    "hanoi board;position: 211;show: graph recursion distance",
    "hanoi solution;discs: 2",
    "hanoi game;discs: 2;moves: 1-3 1-2 3-2",
    "hanoi puzzle;position: 113",
    "hanoi table",
    "hanoi practice",
    "hanoi worksheet;count: 3",
    "hanoi homework;count: 2",
];

const CODES: &[&str] = &[
    "baseball play",
    "baseball play;secret: 123;undo: off;show: count candidates",
    "baseball play;guesser: computer;hint: off",
    "baseball board;secret: 123;moves: 456 132",
    "baseball game;secret: 471",
    "baseball split;guess: 123",
    "baseball practice",
    "baseball worksheet;count: 2",
    "baseball homework;count: 2",
    "colorcode play",
    "colorcode play;guesser: computer",
    "colorcode practice;level: 2",
    "colorcode homework;count: 1",
];

const OMOK: &[&str] = &[
    "omok play;black: h8 i8 j8;white: h9 i9 c3;view: auto;opponent: easy",
    "omok play;black: h8 i8 j8;white: h9 i9 j9;view: auto;opponent: human;show: threats numbers",
    "omok play;black: h8 i8;white: h9 i9 j9;turn: black;view: auto;rule: renju",
    "omok board;moves: h8 i9 i7;view: auto;show: numbers threats",
    "omok game;moves: h8 h9 i8 i9 j8 j9 k8 g8 l8;view: auto",
    "omok puzzle;black: h8 i8 j8;white: h9 i9 f6;view: auto",
    "omok practice;view: auto",
    "omok worksheet;count: 1",
    "omok homework;count: 1",
];

const STEPS: usize = 80;
const KEYS: [&str; 10] =
    ["ArrowLeft", "ArrowRight", "ArrowDown", "End", "Escape", "Backspace", "Enter", "1", "2", "3"];

fn make(source: &str) -> Node {
    support::make(source).expect(source)
}

fn text_of(view: &Node, class: &str) -> String {
    let parts = all(view).into_iter().filter(|node| node.get("class") == Some(class));
    parts.flat_map(all).map(|node| node.content.as_str()).take(3).collect()
}

/// The HTML of `view`, less what only tells the page's script how to start it.
fn html(view: &Node) -> String {
    fn strip(node: &mut Node) {
        node.attributes.retain(|(name, _)| !["data-setup", "data-module"].contains(name));
        node.attributes.sort();
        node.children.iter_mut().for_each(strip);
    }
    let mut view = view.clone();
    strip(&mut view);
    view.to_html()
}

#[track_caller]
fn check(name: &str, found: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots").join(name);
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(&path, found).unwrap();
    }
    let pinned = std::fs::read_to_string(&path).unwrap();
    for (index, (found, pinned)) in found.lines().zip(pinned.lines()).enumerate() {
        assert_eq!(found, pinned, "{name}:{}", index + 1);
    }
    assert_eq!(found.lines().count(), pinned.lines().count(), "{name}");
}

/// Does what the page would: one slice of a search, and then the end of a pause.
fn wait(entry: &Entry, board: &mut dyn Widget) -> bool {
    if let Some(search) = board.search() {
        board.update(Event::Learn(&(entry.think)(&search.question).unwrap()));
        board.update(Event::GiveUp(&search.topic));
    } else if board.pause().is_some() {
        board.update(Event::Wake);
    } else {
        return false;
    }
    true
}

/// Takes one step as a reader might, and says what it was.
fn step(entry: &Entry, board: &mut dyn Widget, links: &[String], random: &mut Random) -> String {
    let (view, choice) = (board.view(), random.below(20));
    if choice < 16 && wait(entry, board) {
        return "wait".into();
    }
    let having = |name: &str| {
        let is_usable = |node: &&Node| {
            node.get(name).is_some()
                && node.get("aria-disabled") != Some("true")
                && node.get("type") != Some("hidden")
                // Large boards would take long to search.
                && node.get("data-value").is_none_or(|value| !value.contains("ooooo"))
        };
        Vec::from_iter(all(&view).into_iter().filter(is_usable))
    };
    let mut spots = having("data-move");
    // Games reach their ends by following hints, and by pressing what is legal.
    for mark in ["data-hint", "data-legal"] {
        if random.below(4) > 0 && spots.iter().any(|spot| spot.get(mark).is_some()) {
            spots.retain(|spot| spot.get(mark).is_some());
        }
    }
    let at = random.pick(&spots).and_then(|spot| Spot::read(spot.get("data-move")?));
    let mut controls = having("data-action");
    for favourite in ["review", "hint"] {
        let is_favourite = |node: &&Node| node.get("data-action") == Some(favourite);
        if random.below(3) == 0 && controls.iter().any(is_favourite) {
            controls.retain(is_favourite);
        }
    }
    match (choice, at, random.pick(&controls)) {
        (0..9, Some(at), _) if view.get("data-idle").is_none() || choice == 0 => {
            board.update(Event::Press { at, touch: choice < 2 });
            at.to_string()
        }
        (9, ..) => {
            let key = random.pick(&KEYS).unwrap();
            format!("key {key} {}", board.key(key, at))
        }
        (10, Some(at), _) => {
            board.update(Event::Point(Some(at)));
            format!("point {at}")
        }
        (11, ..) if random.below(3) == 0 => {
            let link = &links[random.below(links.len())];
            board.open(link);
            format!("open {link}")
        }
        (.., Some(control)) => {
            let action = control.get("data-action").unwrap();
            let value =
                control.get("data-value").unwrap_or(if action == "name" { "김" } else { "" });
            board.update(match action {
                "tap" => Event::Press { at: Spot::read(value).unwrap(), touch: true },
                _ => Event::Act(action, value),
            });
            format!("{action} {value}").trim().into()
        }
        _ => "rest".into(),
    }
}

/// Uses a board at random. Each line is a step, what the board says, and a hash of its HTML and its
/// link.
fn played(setup: &str, seed: u64) -> String {
    let mut board = mounted(setup, seed);
    let entry = Entry::named(widgets::ENTRIES, board.view().get("data-game").unwrap()).unwrap();
    let (mut random, mut log, mut links) =
        (Random::new(seed), String::new(), vec!["v=1".to_string()]);
    board.update(Event::Practise { seed: "3반", level: 0, number: 2 });
    for _ in 0..STEPS {
        let done = step(entry, &mut *board, &links, &mut random);
        let (view, link) = (board.view(), board.fragment());
        let [status, advice] = ["status", "advice"].map(|class| text_of(&view, class));
        log += &format!("{done} | {status} | {advice} | {:08x}\n", hash(&(html(&view) + &link)));
        links.push(link);
    }
    log + &board.fragment() + board.view().get("data-saved").unwrap_or("") + "\n"
}

fn check_game(name: &str, sources: &[&str]) {
    let mut log = String::new();
    for source in sources {
        let figure = make(source);
        let words = all(&figure).into_iter().map(|node| &*node.content).filter(|it| !it.is_empty());
        let words = Vec::from_iter(words).join(" ");
        log += &format!("== {source}\n{words} | {:08x}\n", hash(&html(&figure)));
        if let Some(setup) = figure.children[0].get("data-setup") {
            log += &played(setup, 5);
        }
    }
    check(&format!("{name}.txt"), &log);
}

#[test]
fn nim_is_as_pinned() {
    check_game("nim", NIM);
}

#[test]
fn domineering_is_as_pinned() {
    check_game("domineering", DOMINEERING);
}

#[test]
fn tictactoe_is_as_pinned() {
    check_game("tictactoe", TICTACTOE);
}

#[test]
fn takeaway_is_as_pinned() {
    check_game("takeaway", TAKEAWAY);
}

#[test]
fn hanoi_is_as_pinned() {
    check_game("hanoi", HANOI);
}

#[test]
fn the_codes_are_as_pinned() {
    check_game("codes", CODES);
}

#[test]
fn omok_is_as_pinned() {
    check_game("omok", OMOK);
}

#[test]
fn a_still_board_with_a_turn_draws_only_that_sides_moves() {
    let bars = |keys: &str| {
        let figure = make(&format!("domineering board;size: 2x3;show: moves{keys}"));
        let bars = all(&figure).into_iter().filter(|node| node.get("class") == Some("bar"));
        bars.map(|bar| &bar.get("data-side").unwrap()[..1]).collect::<String>()
    };
    assert_eq!(bars(";turn: vertical"), "vvv");
    assert_eq!(bars(";turn: horizontal"), "hhhh");
    assert_eq!(bars(";turn: vertical;moves: 1,1"), "hh");
    assert_eq!(bars("").len(), 7);
}
