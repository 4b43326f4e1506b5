//! What blocks and played games look like, held against the files in `snapshots/`.
//!
//! After a change that is meant, run with `UPDATE_SNAPSHOTS=1` and read the difference.
use games::Random;
use std::path::Path;
use widgets::author::{Oracle, block};
use widgets::game::Move;
use widgets::setup::hash;
use widgets::tree::Node;
use widgets::widget::{Config, Event, Widget};

/// Blocks, with `;` between their lines.
const NIM: [&str; 12] = [
    "nim play;heaps: 3 4 5;caption: 합은 {{nim.sum 3 4 5}}",
    "nim play;opponent: easy;first: computer;show: bundles",
    "nim play;heaps: 1 2 4;rule: misere;opponent: human;show: binary winning",
    "nim board;heaps: 2 3;show: bundles binary winning",
    "nim xor;heaps: 5 6 7",
    "nim odds",
    "nim zeros",
    "nim game;3 4;3 3;1 3;1 1",
    "nim puzzle;heaps: 2 3 4",
    "nim practice;level: 2",
    "nim worksheet;count: 2;seed: 3반",
    "nim binary;number: 13",
];

const DOMINEERING: [&str; 9] = [
    "domineering play;size: 3x4;opponent: perfect;show: private",
    "domineering play;..#;...;...;turn: horizontal;undo: off;show: moves winning",
    "domineering board;size: 3x3;moves: 1,2;show: moves private winning",
    "domineering count;size: 2x3;turn: vertical",
    "domineering outcomes;up-to: 3x3",
    "domineering game;size: 3x3;moves: 1,2 3,1 1,1",
    "domineering puzzle;..#.;..#.",
    "domineering practice",
    "domineering worksheet;count: 2",
];

fn make(source: &str) -> Node {
    let lines: Vec<_> = source.split(';').collect();
    block(lines[0], &lines[1..], &Oracle::default()).unwrap().unwrap().node
}

fn all(node: &Node) -> Vec<&Node> {
    [node].into_iter().chain(node.children.iter().flat_map(all)).collect()
}

fn text_of(view: &Node, class: &str) -> String {
    let parts = all(view).into_iter().filter(|node| node.get("class") == Some(class));
    parts.flat_map(all).map(|node| node.content.as_str()).take(3).collect()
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

/// Uses a board at random. Each line is a step, what the board says, and a hash of its HTML.
fn played(config: Config) -> String {
    let (mut widget, mut random, mut log) = (Widget::new(config), Random::new(5), String::new());
    widget.start(1);
    for _ in 0..60 {
        let view = widget.view();
        let wanted = if random.below(2) == 0 { "data-move" } else { "data-action" };
        // Large boards would take a worker.
        let is_large = |node: &Node| node.get("data-value").is_some_and(|start| start.len() > 21);
        let mut buttons = all(&view);
        buttons.retain(|node| node.get(wanted).is_some() && node.get("aria-disabled").is_none());
        buttons.retain(|node| !is_large(node));
        let Some(button) = random.pick(&buttons) else { continue };
        let value = button.get("data-value").unwrap_or("");
        if widget.pause().is_some() {
            widget.update(Event::Wake);
            log += "wait";
        } else if let Some(action) = button.get("data-action") {
            widget.update(Event::Act(action, value));
            log += format!("{action} {value}").trim();
        } else {
            let at = Move::read(button.get("data-move").unwrap()).unwrap();
            widget.update(Event::Press { at, touch: random.below(4) == 0 });
            log += &at.to_string();
        }
        let view = widget.view();
        let [status, advice] = ["status", "advice"].map(|class| text_of(&view, class));
        log += &format!(" | {status} | {advice} | {:08x}\n", hash(&view.to_html()));
    }
    log + &widget.link(0).write() + "\n"
}

fn check_game(name: &str, sources: &[&str]) {
    let (mut blocks, mut games) = (String::new(), String::new());
    for source in sources {
        let figure = make(source);
        blocks += &format!("== {source}\n{}\n", figure.to_html().replace("><", ">\n<"));
        let root = &figure.children[0];
        if let Some(setup) = root.get("data-setup").filter(|_| root.get("data-turn").is_some()) {
            games += &format!("== {source}\n{}", played(Config::read(setup).unwrap()));
        }
    }
    check(&format!("{name}-blocks.txt"), &blocks);
    check(&format!("{name}-games.txt"), &games);
}

#[test]
fn nim_is_as_pinned() {
    check_game("nim", &NIM);
}

#[test]
fn domineering_is_as_pinned() {
    check_game("domineering", &DOMINEERING);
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
