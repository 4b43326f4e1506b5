//! The blocks with one board, which every game has.

use super::block::Block;
use super::figure::{Figure, Sketch};
use super::names;
use super::takes::{Takes, Word};
use super::typed::{choice, choice_with};
use crate::board::{Board, Config, Kind, OPPONENTS, Setup};
use crate::gadget::{Gadget, framed};
use crate::game::{Analysis, Game, Goal, Puzzle, Scene, Value};
use crate::homework::Part;
use crate::html::{Node, el};
use crate::widget::Widget;
use games::Strength;
use itertools::Itertools;
use messages::{Problem, tr};

/// A position that a block can show.
pub trait Sketched: Game {
    /// A picture for link previews.
    fn sketch(&self) -> Sketch;
}

/// Reads the keys of a live board, also where its `start` is at fault. Unless the author names one,
/// a game for two has this `opponent`.
pub fn configure<G: Game>(
    block: &mut Block,
    kind: Kind,
    opponent: Option<Strength>,
    start: Option<G>,
) -> Option<Config<G>> {
    let (opponents, own) = (OPPONENTS.map(|(name, _, strength)| (name, strength)), block.korean);
    let opponent = block.choice("opponent", opponent, &opponents, own).unwrap_or(opponent);
    block.offer_choice("first", false, &FIRST, &[]);
    let first = block.get("first", |text| match computer_is_first(text)? {
        true if opponent.is_none() => Err(Problem::new(
            tr!("there is no computer to move first"),
            tr!("add `opponent: perfect`, `medium` or `easy`"),
        )
        .lacking_line(&[])),
        computer_first => Ok(computer_first),
    });
    let undo = block.switch("undo", true).unwrap_or(true);
    let confirm = block.switch("confirm", G::CONFIRMS).unwrap_or(G::CONFIRMS);
    let hints = block.switch("hint", true).unwrap_or(true);
    let (lenses, start) = (lenses::<G>(block), start?);
    block.shows(&start, false);
    let opponent = opponent.filter(|_| start.is_for_two());
    let setup =
        Setup { computer_first: first == Some(true), lenses, ..Setup::new(start, opponent) };
    Some(Config { undo, hints, confirm, ..Config::new(kind, setup) })
}

const FIRST: [(&str, bool); 2] = [("human", false), ("computer", true)];

/// Reads who moves first, which a board's settings give as the reader's turn.
fn computer_is_first(text: &str) -> Result<bool, Problem> {
    match text {
        "나" | "먼저" => Ok(false),
        "나중" => Ok(true),
        _ => choice(text, &FIRST),
    }
}

/// The bits of the lenses that `show` names.
pub fn lenses<G: Game>(block: &mut Block) -> u8 {
    let names: Vec<_> = G::LENSES.iter().map(|lens| (lens.name, lens.bit)).collect();
    let labels: Vec<_> = G::LENSES.iter().map(|lens| (lens.label, lens.name)).collect();
    let read = |text: &str| {
        let text = names::with_english(text, &labels);
        let mut words = text.split([',', ' ']).filter(|word| !word.is_empty());
        words.try_fold(0, |lenses, word| Ok(lenses | choice_with(word, &names, &labels)?))
    };
    block.offer("show", Takes::Any(Word::all(&names, &labels)), "");
    block.get("show", read).unwrap_or(0)
}

/// A live board.
pub fn live<G: Sketched>(config: Config<G>) -> Figure {
    let sketch = Some(config.setup.start.sketch());
    Figure { node: Board::new(config).view(), live: true, sketch }
}

/// A board to play on. One that `deals` does so for each new game, under the rule of `start`.
pub fn play<G: Sketched>(block: &mut Block, start: Option<G>, deals: bool) -> Option<Figure> {
    let mut config = configure(block, Kind::Play, Some(Strength::Perfect), start)?;
    config.setup.deals = deals;
    block.shows(&config.setup.start, deals);
    Some(live(config))
}

/// A start and legal moves from it, to step through.
pub fn game<G: Sketched>(block: &mut Block, record: Option<(G, Vec<G::Move>)>) -> Option<Figure> {
    let (start, moves) = record.unzip();
    let mut config = configure(block, Kind::Game, Some(Strength::Perfect), start)?;
    config.setup.moves = moves?;
    Some(live(config))
}

/// A puzzle whose right moves the solver finds. It must have one that reaches its aim.
pub fn puzzle<G: Sketched>(block: &mut Block, start: Option<G>) -> Option<Figure> {
    let (oracle, mut found) = (block.oracle, None);
    if let Some(start) = start {
        block.shows(&start, false);
        let key = oracle.analyse(&start, Goal::Moves).and_then(|it| right_moves(&it, start.aim()));
        found = block.check(None, key).map(|key| Puzzle { start, key });
    }
    puzzle_with(block, found)
}

fn right_moves<M: Copy + PartialEq>(found: &Analysis<M>, aim: Value) -> Result<Vec<M>, Problem> {
    let key: Vec<_> = found.moves(aim).collect();
    let fault = match aim {
        Value::Win if key.is_empty() => tr!("the puzzle has no winning move"),
        _ if key.is_empty() || aim == Value::Loss => {
            tr!("the puzzle has no move that wins or draws")
        }
        Value::Draw if found.best(Value::Loss).is_none() => tr!("every move of the puzzle draws"),
        _ => return Ok(key),
    };
    Err(Problem::new(fault, tr!("change the position, or show it with a `play` or `board` block")))
}

/// A puzzle whose right moves are known.
pub fn puzzle_with<G: Sketched>(block: &mut Block, puzzle: Option<Puzzle<G>>) -> Option<Figure> {
    let (start, key) = puzzle.map(|puzzle| (puzzle.start, puzzle.key)).unzip();
    let (config, key) = (configure(block, Kind::Puzzle, Some(Strength::Perfect), start)?, key?);
    if config.setup.start.is_over() || key.is_empty() {
        let fix = tr!("change the position, or show it with a `board` block");
        return block.check(None, Err(Problem::new(tr!("the puzzle has no move to find"), fix)));
    }
    let start = &config.setup.start;
    block.facts.part = Some(Part::Puzzle {
        game: block.game.into(),
        position: start.encode(),
        key: key.iter().map(|&played| start.write_move(played)).collect(),
    });
    Some(live(Config { key, ..config }))
}

/// A still figure of the position after some legal moves, with whatever `show` asks for.
pub fn still<G: Sketched>(block: &mut Block, record: Option<(G, Vec<G::Move>)>) -> Option<Figure> {
    let (lenses, (start, moves)) = (lenses::<G>(block), record?);
    let setup = Setup { moves, ..Setup::new(start, None) };
    let (line, moves) = (setup.line(), &setup.moves);
    let position = line.last()?;
    block.shows(position, false);
    let labels = G::has_labels(lenses).then(|| block.oracle.analyse(position, Goal::Moves));
    let labels = block.check(block.line_of("show"), labels.transpose())?;
    let still = Scene::still(position, lenses);
    let scene = Scene { line: &line, moves, ply: moves.len(), labels: labels.as_ref(), ..still };
    let mut node = el("div", "still").child(position.draw(&scene));
    node.children.extend(position.panel(&scene));
    node.children.extend(labels.iter().flat_map(|labels| labels_key(position, labels)));
    Some(Figure { sketch: Some(position.sketch()), ..node.into() })
}

/// How many moves have each label, and for a screen reader the winning ones.
fn labels_key<G: Game>(position: &G, labels: &Analysis<G::Move>) -> [Node; 2] {
    let side = position.sides()[position.mover()];
    let whose = if side.is_empty() { String::new() } else { format!("{side}의 ") };
    let ([win, draw, loss], count) = (G::SIGNS, |value| labels.moves(value).count());
    let mut key = format!("{win} {whose}이기는 수 {}가지", count(Value::Win));
    if position.has_draws() {
        key += &format!(" · {draw} 비기는 수 {}가지", count(Value::Draw));
    }
    key += &format!(" · {loss} 지는 수 {}가지", count(Value::Loss));
    let names = labels.moves(Value::Win).map(|played| position.name(played)).join(", ");
    [el("p", "key").text(&key), el("p", "spoken").text(&names)]
}

/// One of the game's own widgets. Its entry must list the type.
pub fn gadget(block: &Block, gadget: impl Gadget) -> Figure {
    Figure { node: framed(block.game, gadget).view(), live: true, sketch: None }
}
