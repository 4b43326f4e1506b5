//! The blocks and keys that every game has.

use super::{Block, Figure, Problem, choice, number};
use crate::drawing::Marks;
use crate::game::{Position, WINNING_LENS};
use crate::knowledge::Goal;
use crate::setup::{OPPONENTS, Setup};
use crate::tree::{Node, el};
use crate::widget::{Config, Kind, Widget, practice::Practice};
use games::{Level, Strength};
use std::collections::HashSet;

const MAX_WORKSHEET_PROBLEMS: u64 = 60;

const SWITCH: [(&str, bool); 2] = [("on", true), ("off", false)];

/// Reads the keys of a live board, and returns what applies them once its start is known.
pub fn options(
    block: &mut Block,
    kind: Kind,
    opponent: Option<Strength>,
) -> impl FnOnce(Position) -> Config + use<> {
    let opponents = OPPONENTS.map(|(name, _, strength)| (name, strength));
    let opponent = block.get("opponent", |text| choice(text, &opponents)).unwrap_or(opponent);
    let first =
        block.get("first", |text| match choice(text, &[("human", false), ("computer", true)])? {
            true if opponent.is_none() => Err(Problem::new(
                "there is no computer to move first",
                "add `opponent: perfect`, `medium` or `easy`",
            )),
            computer_first => Ok(computer_first),
        });
    let undo = block.get("undo", |text| choice(text, &SWITCH)).unwrap_or(true);
    let confirm =
        block.get("confirm", |text| choice(text, &SWITCH)).unwrap_or(block.family.confirms);
    let lenses = lenses(block);
    move |start| {
        let setup =
            Setup { computer_first: first == Some(true), lenses, ..Setup::new(start, opponent) };
        Config { undo, confirm, ..Config::new(kind, setup) }
    }
}

fn lenses(block: &mut Block) -> u8 {
    let names: Vec<_> = block.family.lenses.iter().map(|lens| lens.0).zip([1, 2, 4]).collect();
    let read = |text: &str| {
        let mut words = text.split([',', ' ']).filter(|word| !word.is_empty());
        words.try_fold(0, |lenses, word| Ok(lenses | choice(word, &names)?))
    };
    block.get("show", read).unwrap_or(0)
}

/// A live board.
pub fn live(config: Config) -> Figure {
    let sketch = Some(config.setup.start.sketch());
    Figure { node: Widget::new(config).view(), live: true, sketch }
}

/// A still figure of `position`, with the key to whatever `show` asks for.
pub fn still(block: &mut Block, position: Option<Position>) -> Option<Figure> {
    let (lenses, position) = (lenses(block), position?);
    let known = (lenses & WINNING_LENS != 0).then(|| block.oracle.know(&position, Goal::Moves));
    let known = block.check(block.line_of("show"), known.transpose())?;
    let marks = Marks { lenses, known: known.as_ref(), ..Marks::default() };
    let mut node = el("div", "still").child(position.draw(&marks));
    node.children.extend(position.panel(&marks));
    if let Some(known) = &known {
        let side = block.family.sides[position.mover()];
        let whose = if side.is_empty() { String::new() } else { format!("{side}의 ") };
        let (winning, losing) = (known.winning.len(), known.losing.len());
        let key = format!("○ {whose}이기는 수 {winning}가지 · × 지는 수 {losing}가지");
        node.push(el("p", "key").text(&key));
        let names = known.winning.iter().map(|&played| position.name(played)).collect::<Vec<_>>();
        node.push(el("p", "spoken").text(&names.join(", ")));
    }
    Some(Figure { sketch: Some(position.sketch()), ..node.into() })
}

/// A puzzle, which must have a winning move.
pub fn puzzle(block: &mut Block, position: Option<Position>) -> Option<Figure> {
    let (configure, position) = (options(block, Kind::Puzzle, Some(Strength::Perfect)), position?);
    let key = block.oracle.know(&position, Goal::Moves).and_then(|known| match known.winning {
        key if key.is_empty() => Err(Problem::new(
            "the puzzle has no winning move",
            "change the position, or show it with a `play` or `board` block",
        )),
        key => Ok(key),
    });
    Some(live(Config { key: block.check(None, key)?, ..configure(position) }))
}

fn level(block: &mut Block) -> Option<Level> {
    block.get_or("level", 1, |text| number(text, 1..=3)).and_then(|level| Level::new(level as u32))
}

/// Endless puzzles. The build draws the first of seed 1, and the address chooses the rest.
pub fn practice(block: &mut Block) -> Option<Figure> {
    let configure = options(block, Kind::Puzzle, Some(Strength::Perfect));
    let Config { setup, key, practice, .. } =
        Practice::new("1", level(block)?).config(block.family);
    Some(live(Config { key, practice, ..configure(setup.start) }))
}

/// Problems for paper, then their answers. They are a practice series, less any repeats.
pub fn worksheet(block: &mut Block) -> Option<Figure> {
    let count = block.get_or("count", 6, |text| number(text, 1..=MAX_WORKSHEET_PROBLEMS));
    let seed = block.get("seed", |text| Ok(text.to_string())).unwrap_or("1".into());
    let (level, count) = (level(block)?, count? as usize);
    let (mut practice, mut puzzles) = (Practice::new(&seed, level), Vec::<Config>::new());
    let mut seen = HashSet::new();
    while puzzles.len() < count {
        let puzzle = practice.config(block.family);
        // The same heaps in another order are the same problem.
        let mut parts: Vec<_> =
            puzzle.setup.start.notation().split(' ').map(String::from).collect();
        parts.sort();
        if seen.insert(parts) {
            puzzles.push(puzzle);
        }
        practice.number += 1;
    }
    let (title, start) =
        (format!("{} {}단계", block.family.title, level as u8), &puzzles[0].setup.start);
    let task = format!("{} 이기는 수를 하나 찾아 그림에 표시해 봅시다.", start.goal());
    let problems = el("div", "sheet")
        .child(
            el("p", "sheet-title")
                .text(&format!("{title} 문제"))
                .child(el("span", "blank").text("이름")),
        )
        .child(el("p", "").text(&task))
        .child(el("ol", "problems").with(puzzles.iter().map(problem).collect()));
    let answers = el("div", "sheet answers")
        .child(el("p", "sheet-title").text(&format!("{title} 정답")))
        .child(el("ol", "").with(puzzles.iter().map(answer).collect()));
    let node = el("div", "worksheet").child(problems).child(answers);
    Some(Figure { sketch: Some(start.sketch()), ..node.into() })
}

fn problem(puzzle: &Config) -> Node {
    let start = &puzzle.setup.start;
    let turn = match start.family().sides[start.mover()] {
        "" => "내 차례".into(),
        side => format!("{side} 차례"),
    };
    el("li", "").text(&turn).child(el("div", "still").child(start.draw(&Marks::default())))
}

fn answer(puzzle: &Config) -> Node {
    let names: Vec<_> = puzzle.key.iter().map(|&played| puzzle.setup.start.name(played)).collect();
    el("li", "").text(&names.join(" 또는 "))
}
