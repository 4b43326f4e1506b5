//! The blocks with a board.

use super::keys::{self, start};
use super::tables;
use crate::author::{self, Block, BlockKind, Figure, Problem, Sketched, list};
use crate::board::Kind;
use crate::game::Rules;
use crate::games::takeaway::board::{Look, MAX_STONES, Takeaway};
use crate::games::takeaway::lab::{Lab, MAX_HEAPS, MAX_NUMBER};
use games::takeaway::{Move as Step, limits};
use games::{Level, Random, Strength};
use itertools::Itertools;
use messages::tr;

/// The largest heap of a grid whose cells are still wide enough for a finger.
const ROOMY_GRID: usize = 6;

/// A kind of block that takes the keys of a rule, and these.
macro_rules! kind {
    ($name:literal, $build:expr, $($key:literal),*) => {
        BlockKind {
            name: $name,
            keys: &["heaps", "take", "rule", "limit", "split", "both", "look", $($key),*],
            rows: false,
            build: $build,
        }
    };
}

pub const BLOCKS: &[BlockKind] = &[
    kind!("play", play, "opponent", "first", "undo", "confirm", "hint", "show"),
    kind!("board", still, "show"),
    BlockKind { rows: true, ..kind!("game", game, "opponent", "undo", "confirm", "hint", "show") },
    kind!("puzzle", puzzle, "undo", "confirm", "hint", "show"),
    kind!("practice", practice, "level", "confirm", "hint", "show"),
    kind!("worksheet", worksheet, "count", "level", "seed", "answers"),
    kind!("homework", homework, "count", "level", "seed"),
    kind!("table", tables::table, "show"),
    kind!("fill", tables::fill, "show", "answers"),
    kind!("lab", lab, "opponent", "first", "hint"),
];

/// Makes a first tap only preview on a grid of small cells, unless the author says otherwise.
fn confirm_small_cells(block: &mut Block, start: &Takeaway) {
    if start.look == Look::Grid && start.longest() > ROOMY_GRID {
        block.suppose("confirm", "on");
    }
}

/// The start of a board to play on.
fn playable(block: &mut Block) -> Option<Takeaway> {
    let start = start(block)?;
    let no_move = Problem::new(tr!("the rule allows no move at the start"), tr!("use more stones"));
    block.check(block.line_of("heaps"), start.moves().first().ok_or(no_move))?;
    confirm_small_cells(block, &start);
    Some(start)
}

fn play(block: &mut Block) -> Option<Figure> {
    let start = playable(block);
    author::play(block, start, false)
}

fn still(block: &mut Block) -> Option<Figure> {
    let start = start(block);
    author::still(block, start.map(|start| (start, Vec::new())))
}

fn puzzle(block: &mut Block) -> Option<Figure> {
    let start = playable(block);
    author::puzzle(block, start)
}

/// The encoded position whose rule, look and number of heaps a series of puzzles keeps.
fn series(block: &mut Block) -> Option<String> {
    let like = start(block)?;
    if Level::ALL.iter().any(|&level| like.puzzle_under(level, &mut Random::new(1)).is_none()) {
        let message = tr!("this rule has no puzzle that fits on a board");
        let problem = Problem::new(message, tr!("allow smaller numbers, or use fewer heaps"));
        return block.check(block.line_of("take"), Err(problem));
    }
    if like.look == Look::Grid {
        block.suppose("confirm", "on");
    }
    block.deal_by(format!("{:?} {}", like.rule, like.rows.len()));
    Some(like.encode())
}

fn practice(block: &mut Block) -> Option<Figure> {
    let rule = series(block);
    author::practice::<Takeaway>(block, rule)
}

fn worksheet(block: &mut Block) -> Option<Figure> {
    let rule = series(block);
    author::worksheet::<Takeaway>(block, rule)
}

fn homework(block: &mut Block) -> Option<Figure> {
    let rule = series(block);
    author::homework(block, rule)
}

fn lab(block: &mut Block) -> Option<Figure> {
    let start = playable(block)?;
    if !Lab::takes(&start) {
        let message = tr!(
            "a lab has up to {heaps} plain heaps, and takes numbers up to {most}",
            heaps = MAX_HEAPS,
            most = MAX_NUMBER
        );
        return block
            .check(None, Err(Problem::new(message, tr!("show this rule with a `play` block"))));
    }
    let sketch = Some(start.sketch());
    let config = author::configure(block, Kind::Play, Some(Strength::Perfect), Some(start))?;
    let lab = Lab::new(config.setup, config.hints);
    Some(Figure { sketch, ..author::gadget(block, lab) })
}

/// A game from its rows: the heaps after each move, or with `look: count` the numbers said.
fn game(block: &mut Block) -> Option<Figure> {
    let mut rows = Vec::new();
    for (line, text) in std::mem::take(&mut block.rows) {
        rows.push((line, block.check(Some(line), list(&text, 0..=MAX_STONES, limits::HEAPS))?));
    }
    if rows.is_empty() {
        return block.lacks("its moves, one a line", "1 2");
    }
    block.recognise();
    // As in Nim, the first row may be the start. Heaps shrink, and the numbers said grow.
    let shrinks = rows.get(1).is_some_and(|next| next.1.iter().max() <= rows[0].1.iter().max());
    let is_start = block.line_of("heaps").is_none() && shrinks;
    let game = if is_start {
        keys::game_with(block, Some(rows.remove(0).1), true)?
    } else {
        keys::game(block, MAX_STONES)?
    };
    let start = block.check(block.line_of("heaps"), keys::board(&game))?;
    let are_said = start.look == Look::Count && !is_start;
    if !are_said && rows.first().is_some_and(|(_, first)| *first == game.heaps) {
        rows.remove(0);
    }
    let mut now = start.clone();
    let mut moves = Vec::new();
    for (line, numbers) in rows {
        let step = block.check(Some(line), step_to(&now, &numbers, are_said))?;
        moves.push(step);
        now = now.play(step);
    }
    confirm_small_cells(block, &start);
    author::game(block, Some((start, moves)))
}

/// The move that a row of a recorded game stands for.
fn step_to(now: &Takeaway, numbers: &[u64], are_said: bool) -> Result<Step, Problem> {
    // Where rows split, an emptied one need not be written.
    let kept = |heaps: &[u64]| -> Vec<u64> {
        heaps.iter().copied().filter(|&heap| heap > 0 || !now.splits()).collect()
    };
    let written = |step: Step| match are_said {
        true => {
            let span = now.taken(step)[0];
            (span.start as u64 + 1..=(span.start + span.length) as u64).collect()
        }
        false => kept(now.after(step).heaps()),
    };
    let is_meant = |&step: &Step| {
        let written = written(step);
        written == kept(numbers) || are_said && written[written.len() - 1..] == *numbers
    };
    let moves = now.moves();
    moves.iter().copied().find(is_meant).ok_or_else(|| {
        let legal: Vec<_> =
            moves.iter().take(4).map(|&step| written(step).iter().join(" ")).collect();
        let fix = match legal.is_empty() {
            true => tr!("the game is already over, so remove this line"),
            false => tr!(
                "a legal move gives a line such as `{lines}`",
                lines = legal.join(&tr!("` or `"))
            ),
        };
        Problem::new(
            tr!("no legal move leads to `{numbers}`", numbers = numbers.iter().join(" ")),
            fix,
        )
    })
}
