//! Nim's blocks.

use super::keys::{MAX_COMPUTED_HEAPS, rule};
use super::{census, misere};
use crate::author::{self, Block, BlockKind, Figure, Problem, Takes, choice, list, number};
use crate::game::Rules;
use crate::games::nim::game::{MAX_HEAPS, MAX_STONES, Nim};
use crate::games::nim::places::{LARGEST, Places};
use crate::games::nim::reasons::joined;
use crate::games::nim::working;
use games::Random;
use games::nim::{self, Rule, Take, puzzle};
use messages::tr;
use std::ops::RangeInclusive;

const DEALT_HEAPS: RangeInclusive<u64> = 2..=6;

pub const BLOCKS: &[BlockKind] = &[
    BlockKind {
        name: "play",
        keys: &["heaps", "rule", "opponent", "first", "undo", "hint", "show"],
        rows: false,
        build: play,
    },
    BlockKind {
        name: "board",
        keys: &["heaps", "rule", "show"],
        rows: false,
        build: |block| {
            let start = start(block);
            author::still(block, start.map(|start| (start, Vec::new())))
        },
    },
    BlockKind { name: "xor", keys: &["heaps", "rule"], rows: false, build: xor },
    BlockKind {
        name: "odds",
        keys: &["counts", "sizes", "rule"],
        rows: false,
        build: census::odds,
    },
    BlockKind {
        name: "zeros",
        keys: &["count", "sizes", "rule"],
        rows: false,
        build: census::zeros,
    },
    BlockKind {
        name: "game",
        keys: &["rule", "opponent", "undo", "hint", "show"],
        rows: true,
        build: game,
    },
    BlockKind {
        name: "puzzle",
        keys: &["heaps", "rule", "undo", "hint", "show"],
        rows: false,
        build: |block| {
            let start = start(block);
            author::puzzle(block, start)
        },
    },
    BlockKind {
        name: "practice",
        keys: &["level", "rule", "hint", "show"],
        rows: false,
        build: |block| series(block, author::practice::<Nim>),
    },
    BlockKind {
        name: "worksheet",
        keys: &["heap-count", "count", "level", "seed", "rule", "answers"],
        rows: false,
        build: |block| series(block, author::worksheet::<Nim>),
    },
    BlockKind {
        name: "homework",
        keys: &["heap-count", "count", "level", "seed", "rule"],
        rows: false,
        build: |block| series(block, author::homework),
    },
    BlockKind { name: "binary", keys: &["number"], rows: false, build: binary },
];

fn read_heaps(text: &str) -> Result<Vec<u64>, Problem> {
    list(text, 0..=MAX_STONES, MAX_HEAPS)
}

const HEAPS: Takes = Takes::Numbers(0..=MAX_STONES, MAX_HEAPS);

/// The key `heaps`, in a block that can't do without it.
fn heaps(block: &mut Block, read: fn(&str) -> Result<Vec<u64>, Problem>) -> Option<Vec<u64>> {
    block.offer("heaps", HEAPS, "");
    match block.line_of("heaps") {
        Some(_) => block.get("heaps", read),
        None => block.lacks("`heaps`", "heaps: 3 4 5"),
    }
}

fn start(block: &mut Block) -> Option<Nim> {
    let rule = rule(block);
    Nim::start(heaps(block, read_heaps)?, rule)
}

fn play(block: &mut Block) -> Option<Figure> {
    let is_random = |text: &str| Ok(choice(text, &[("random", ())]).is_ok());
    let deals = block.get("heaps", is_random).unwrap_or(true);
    let start = if deals {
        Some(Nim::new(puzzle::deal(rule(block), &mut Random::new(1))))
    } else {
        playable(block)
    };
    block.offer("heaps", HEAPS, "random");
    author::play(block, start, deals)
}

fn playable(block: &mut Block) -> Option<Nim> {
    let start = start(block)?;
    let no_stones =
        Problem::new(tr!("there is no stone to take"), tr!("give a heap at least one stone"));
    block.check(block.line_of("heaps"), if start.is_over() { Err(no_stones) } else { Ok(start) })
}

fn xor(block: &mut Block) -> Option<Figure> {
    let rule = rule(block);
    let heaps = heaps(block, |text| list(text, 0..=u64::MAX, MAX_COMPUTED_HEAPS))?;
    Some(Figure::from(match rule {
        Rule::Normal => working::example(&nim::Position::new(heaps, rule)),
        Rule::Misere => misere::example(heaps),
    }))
}

/// A block of generated puzzles under the block's rule.
fn series(
    block: &mut Block,
    build: fn(&mut Block, Option<String>) -> Option<Figure>,
) -> Option<Figure> {
    let like = match (rule(block), heap_count(block)) {
        (Rule::Normal, None) => Some(String::new()),
        (rule, count) => {
            let heaps = count.map_or(vec![1], |count| vec![0; count as usize]);
            Nim::start(heaps, rule).map(|like| like.encode())
        }
    };
    build(block, like)
}

/// How many heaps each dealt problem has, where the author says.
fn heap_count(block: &mut Block) -> Option<u64> {
    block.offer("heap-count", Takes::Number(DEALT_HEAPS), "");
    block.get("heap-count", |text| number(text, DEALT_HEAPS))
}

fn binary(block: &mut Block) -> Option<Figure> {
    let number = block.number("number", 0, 0..=LARGEST)?;
    Some(author::gadget(block, Places::new(number)))
}

fn game(block: &mut Block) -> Option<Figure> {
    let record = record(block);
    author::game(block, record)
}

/// A game from its rows: the heaps at the start, and after each move.
fn record(block: &mut Block) -> Option<(Nim, Vec<Take>)> {
    let rule = rule(block);
    if block.rows.len() < 2 {
        return block.lacks("at least two positions, one a line", "3 4 5");
    }
    let rows = std::mem::take(&mut block.rows);
    let line: Vec<_> =
        rows.iter().map(|(line, text)| block.check(Some(*line), read_heaps(text))).collect();
    let moves: Vec<_> = line
        .windows(2)
        .zip(&rows[1..])
        .map(|(pair, (line, _))| {
            block.check(Some(*line), move_between(pair[0].as_ref()?, pair[1].as_ref()?))
        })
        .collect();
    Some((Nim::start(line[0].clone()?, rule)?, moves.into_iter().collect::<Option<_>>()?))
}

fn move_between(before: &[u64], after: &[u64]) -> Result<Take, Problem> {
    let changed: Vec<_> =
        before.iter().zip(after).zip(0..).filter(|((old, new), _)| old != new).collect();
    let fix = match changed[..] {
        _ if before.len() != after.len() => {
            tr!("write every heap on every line, an emptied one as 0")
        }
        [((old, new), heap)] if new < old => return Ok(Take { heap, stones: old - new }),
        _ => tr!("a move takes one or more stones from exactly one heap"),
    };
    let message = tr!(
        "illegal move from `{before}` to `{after}`",
        before = joined(before, " "),
        after = joined(after, " ")
    );
    Err(Problem::new(message, fix))
}
