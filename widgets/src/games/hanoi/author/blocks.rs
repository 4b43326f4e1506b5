//! The Tower of Hanoi's blocks.

use super::keys::{peg_counts, read_discs, read_moves, read_position};
use super::table;
use crate::author::{self, Block, BlockKind, Figure, Problem, Takes};
use crate::game::{Puzzle, Rules};
use crate::games::hanoi::game::Hanoi;
use crate::games::hanoi::graph;
use crate::games::hanoi::view::GRAPH;
use games::Random;
use games::hanoi::{MAX_DISCS, Move, Position, scramble};
use messages::tr;

const LIVE: &[&str] = &["discs", "pegs", "position", "undo", "hint", "show"];

pub const BLOCKS: &[BlockKind] = &[
    BlockKind::new("play", LIVE, play),
    BlockKind::new("graph", LIVE, |block| {
        block.suppose("show", "graph");
        play(block)
    }),
    BlockKind::new("board", &["discs", "pegs", "position", "moves", "show"], |block| {
        let record = record(block);
        author::still(block, record)
    }),
    BlockKind::new("game", &["discs", "pegs", "position", "moves", "undo", "hint", "show"], game),
    BlockKind::new("solution", LIVE, game),
    BlockKind::new("puzzle", LIVE, |block| {
        let start = start(block, false);
        author::puzzle_with(
            block,
            start.map(Hanoi).map(|start| Puzzle { start, key: start.answers() }),
        )
    }),
    BlockKind::new("table", &["discs", "pegs"], table::build),
    BlockKind::new("practice", &["pegs", "level", "undo", "hint", "show"], |block| {
        let like = rule(block);
        author::practice::<Hanoi>(block, like)
    }),
    BlockKind::new("worksheet", &["pegs", "count", "level", "seed", "answers"], |block| {
        let like = rule(block);
        author::worksheet::<Hanoi>(block, like)
    }),
    BlockKind::new("homework", &["pegs", "count", "level", "seed"], |block| {
        let like = rule(block);
        author::homework(block, like)
    }),
];

const USUAL_DISCS: u8 = 3;
pub const USUAL_PEGS: u8 = 3;

fn pegs(block: &mut Block) -> Option<u8> {
    Some(block.number("pegs", USUAL_PEGS.into(), peg_counts())? as u8)
}

fn rule(block: &mut Block) -> Option<String> {
    Position::tower(USUAL_DISCS, pegs(block)?).map(|tower| Hanoi(tower).encode())
}

fn is_random(text: &str) -> bool {
    text.eq_ignore_ascii_case("random") || text == "무작위"
}

/// The position that `discs`, `pegs` and `position` give. Only a board that `can_deal` may ask for
/// a random one.
fn start(block: &mut Block, can_deal: bool) -> Option<Position> {
    let pegs = pegs(block);
    let discs = block.get_or("discs", None, |text| read_discs(text, MAX_DISCS).map(Some));
    let (pegs, discs) = (pegs?, discs?);
    let tower = Position::tower(discs.unwrap_or(USUAL_DISCS), pegs)?;
    let start = block.get_or("position", tower, |text| match is_random(text) {
        true if can_deal => Ok(scramble(tower, &mut Random::new(0))),
        true => Err(Problem::new(
            tr!("only a board to play on can start at random"),
            tr!("write a position such as `position: 211`"),
        )),
        false => agreeing(read_position(text, pegs)?, discs),
    })?;
    block.offer("discs", Takes::Number(1..=MAX_DISCS.into()), start.discs());
    if !graph::can_draw(start) && GRAPH.is_in(block.peek(author::lenses::<Hanoi>)) {
        let problem = Problem::new(
            tr!("the graph would be too dense to read"),
            tr!("use three pegs and at most {most} discs", most = graph::MAX_DISCS),
        );
        let line = ["discs", "position", "pegs"].into_iter().find_map(|key| block.line_of(key));
        return block.check(if pegs == 3 { line } else { block.line_of("pegs") }, Err(problem));
    }
    Some(start)
}

fn agreeing(position: Position, discs: Option<u8>) -> Result<Position, Problem> {
    match discs {
        Some(discs) if discs != position.discs() => Err(Problem::new(
            tr!(
                "`discs` is {discs}, but the position has {count}",
                discs,
                count = position.discs()
            ),
            tr!("write one digit for each disc, or leave out `discs`"),
        )),
        _ => Ok(position),
    }
}

/// The start, and the moves to be made from there.
fn record(block: &mut Block) -> Option<(Hanoi, Vec<Move>)> {
    let start = start(block, false)?;
    Some((Hanoi(start), block.get_or("moves", Vec::new(), |text| read_moves(text, start))?))
}

/// Refuses a start that leaves nothing to do.
fn unsolved(block: &mut Block, start: Position) -> Option<Hanoi> {
    let problem = Problem::new(
        tr!("every disc is on the last peg already"),
        tr!("the last peg is the goal: start from another position, such as `111`"),
    );
    block.check(
        block.line_of("position"),
        if start.is_solved() { Err(problem) } else { Ok(Hanoi(start)) },
    )
}

fn play(block: &mut Block) -> Option<Figure> {
    let deals = block.get("position", |text| Ok(is_random(text))) == Some(true);
    let start = start(block, true).and_then(|start| unsolved(block, start));
    author::play(block, start, deals)
}

/// The author's moves, or else a shortest way with its recursion.
fn game(block: &mut Block) -> Option<Figure> {
    let is_solution = block.line_of("moves").is_none();
    if is_solution {
        block.suppose("show", "recursion");
    }
    let record = record(block).and_then(|(Hanoi(start), moves)| {
        Some((unsolved(block, start)?, if is_solution { start.solution() } else { moves }))
    });
    author::game(block, record)
}
