//! The blocks and keys that every game for one has.

use super::common::{lenses, level};
use super::homework::homework_from;
use super::typed::switch;
use super::worksheet::{series, sheets, too_few};
use crate::game::building::{Figure, Problem};
use crate::game::vocabulary::Block;
use crate::live::Live;
use crate::solo::{Board, Config, Scene, Setup, Sketched, Solo};
use crate::task::Source;
use crate::tree::{Node, el};
use crate::widget::Kind;
use crate::widget::practice::{MAX_REPEATS, Practice};
use messages::tr;
use std::collections::BTreeSet;
use std::slice;

/// Reads the keys of a live board, also where its start is at fault.
fn configure<G: Solo>(block: &mut Block, kind: Kind, start: Option<G>) -> Option<Config<G>> {
    let undo = block.get("undo", switch).unwrap_or(true);
    let hints = block.get("hint", switch).unwrap_or(true);
    let setup = Setup { lenses: lenses(block), ..Setup::new(start?) };
    Some(Config { undo, hints, ..Config::new(block.family.name, kind, setup) })
}

/// The lenses that `show` names, for a game to check. What is wrong there is reported later.
pub fn lenses_asked(block: &mut Block) -> u8 {
    let known = block.entries.problems.len();
    let lenses = lenses(block);
    block.entries.problems.truncate(known);
    lenses
}

fn live<G: Sketched>(config: Config<G>) -> Figure {
    let sketch = Some(config.setup.start.sketch());
    Figure { node: Board::new(config).view(), live: true, sketch }
}

/// A board to play on. One that `deals` does so for each new game, under the rule of `start`.
pub fn play<G: Sketched>(block: &mut Block, start: Option<G>, deals: bool) -> Option<Figure> {
    let mut config = configure(block, Kind::Play, start)?;
    config.setup.deals = deals;
    Some(live(config))
}

/// A start and legal moves from it, to step through or watch.
pub fn game<G: Sketched>(block: &mut Block, record: Option<(G, Vec<G::Move>)>) -> Option<Figure> {
    let (start, moves) = record.unzip();
    let mut config = configure(block, Kind::Game, start)?;
    config.setup.moves = moves?;
    Some(live(config))
}

/// A still figure of the position after some legal moves, with whatever `show` asks for.
pub fn still<G: Sketched>(block: &mut Block, record: Option<(G, Vec<G::Move>)>) -> Option<Figure> {
    let (lenses, (start, moves)) = (lenses(block), record?);
    let setup = Setup { moves, ..Setup::new(start) };
    let line = setup.line();
    let hand = G::Hand::default();
    let position = line.last()?;
    let scene = Scene::still(&line, &setup.moves, &hand, lenses);
    let mut node = el("div", "still").child(position.draw(&scene));
    node.children.extend(position.panel(&scene));
    Some(Figure { sketch: Some(position.sketch()), ..node.into() })
}

/// A puzzle, which must have an answer.
pub fn puzzle<G: Sketched>(block: &mut Block, start: Option<G>) -> Option<Figure> {
    let config = configure(block, Kind::Puzzle, start)?;
    if config.setup.start.is_over() || config.setup.start.answers().is_empty() {
        let problem = Problem::new(
            tr!("the puzzle has no move to find"),
            tr!("change the position, or show it with a `board` block"),
        );
        return block.check(None, Err(problem));
    }
    Some(live(config))
}

/// Endless puzzles under the rule of `like`. The build draws the first of seed 1.
pub fn practice<G: Sketched>(block: &mut Block, like: Option<G>) -> Option<Figure> {
    let config = configure(block, Kind::Puzzle, like);
    let level = level(block);
    let mut config = config?;
    config.practise(Practice::new("1", level?));
    Some(live(config))
}

/// Problems for paper, then their answers. They are a practice series, less any repeats.
pub fn worksheet<G: Sketched>(block: &mut Block, like: Option<G>) -> Option<Figure> {
    let rule = like.as_ref().map(|like| like.encode()).unwrap_or_default();
    let ((first, count), like) = (series(block, &rule)?, like?);
    let puzzles = distinct(&like, first, count);
    if puzzles.len() < count {
        return block.check(block.line_of("count"), Err(too_few(count, puzzles.len())));
    }
    // A task that all the problems share is said once.
    let shared = Some(puzzles[0].task()).filter(|task| puzzles.iter().all(|it| it.task() == *task));
    let problems = puzzles.iter().map(|puzzle| problem(puzzle, shared.is_none())).collect();
    let answers = puzzles.iter().map(|it| el("li", "").text(&it.names(&it.answers()))).collect();
    let node = sheets(block, first.level, &shared.unwrap_or_default(), problems, answers);
    Some(Figure { sketch: Some(puzzles[0].sketch()), ..node.into() })
}

/// The first `count` puzzles from `place` that differ from each other, or as many as there are.
fn distinct<G: Solo>(like: &G, mut place: Practice, count: usize) -> Vec<G> {
    let mut puzzles = Vec::new();
    let mut seen = BTreeSet::new();
    let mut repeats = 0;
    while puzzles.len() < count && repeats < MAX_REPEATS {
        let puzzle = like.puzzle(place.level, &mut place.random());
        if seen.insert(puzzle.encode()) {
            puzzles.push(puzzle);
            repeats = 0;
        } else {
            repeats += 1;
        }
        place.number += 1;
    }
    puzzles
}

fn problem<G: Solo>(puzzle: &G, says_task: bool) -> Node {
    let hand = G::Hand::default();
    let mut scene = Scene::still(slice::from_ref(puzzle), &[], &hand, 0);
    scene.is_asking = true;
    let task = if says_task { puzzle.task() } else { String::new() };
    el("li", "").text(&task).child(el("div", "still").child(puzzle.draw(&scene)))
}

/// A fixed set of puzzles under the rule of `like`, with one try at each.
pub fn homework<G: Solo>(block: &mut Block, like: Option<G>) -> Option<Figure> {
    homework_from(block, Source::solo::<G>(block.family), &like?.encode())
}
