//! Domineering's blocks.

use super::figures;
use super::keys::{problem, read_board, read_moves, sides};
use crate::author::{self, Block, BlockKind, Figure, Problem, Takes, after};
use crate::board::Kind;
use crate::games::domineering::game::Domineering;
use crate::html::Node;
use games::domineering::{Board, Domino, MAX_SIZE, Side};
use messages::tr;

pub const BLOCKS: &[BlockKind] = &[
    BlockKind {
        name: "play",
        keys: &["size", "turn", "moves", "opponent", "first", "undo", "confirm", "hint", "show"],
        rows: true,
        build: play,
    },
    BlockKind { name: "board", keys: &["size", "turn", "moves", "show"], rows: true, build: still },
    BlockKind {
        name: "count",
        keys: &["size", "turn", "moves"],
        rows: true,
        build: |block| {
            let (start, moves) = record(block)?;
            Some(figures::count(after(start, &moves), block.line_of("turn").is_some()))
        },
    },
    BlockKind { name: "outcomes", keys: &["up-to"], rows: false, build: figures::outcomes },
    BlockKind {
        name: "game",
        keys: &["size", "turn", "moves", "opponent", "undo", "confirm", "hint", "show"],
        rows: true,
        build: game,
    },
    BlockKind {
        name: "puzzle",
        keys: &["size", "turn", "moves", "undo", "confirm", "hint", "show"],
        rows: true,
        build: |block| {
            let position = position(block);
            author::puzzle(block, position)
        },
    },
    BlockKind::practice::<Domineering>(),
    BlockKind::worksheet::<Domineering>(),
    BlockKind::homework(),
];

const USUAL_SIZE: &str = "6x6";

fn board(block: &mut Block) -> Option<Board> {
    let rows = std::mem::take(&mut block.rows);
    if rows.is_empty() {
        block.offer("size", Takes::Size(MAX_SIZE as u64), USUAL_SIZE);
        return block.get_or("size", read_board(USUAL_SIZE).ok()?, read_board);
    }
    let texts: Vec<_> = rows.iter().map(|(_, text)| text.replace(' ', "")).collect();
    let drawn = match &texts[..] {
        [text] => read_board(text).map_err(|problem| problem.on_line(rows[0].0)),
        _ => Board::from_rows(&texts.iter().map(String::as_str).collect::<Vec<_>>())
            .map_err(|error| problem(error).on_line(rows[error.row].0)),
    };
    let drawn = block.check(None, drawn)?;
    let size = format!("{}x{}", drawn.rows(), drawn.columns());
    block.offer("size", Takes::Size(MAX_SIZE as u64), size);
    block.get_or("size", drawn, |text| match read_board(text)? {
        sized if sized.cells() == drawn.cells() => Ok(drawn),
        _ => Err(Problem::new(
            tr!("`size` differs from the rows drawn"),
            tr!("give either `size` or rows"),
        )),
    })
}

/// The board and turn, and the moves to be made from there.
fn record(block: &mut Block) -> Option<(Domineering, Vec<Domino>)> {
    let turn = block.choice("turn", Side::Vertical, &sides(), &[]);
    let start = Domineering::new(board(block)?, turn?);
    Some((start, block.get_or("moves", Vec::new(), |text| read_moves(text, start))?))
}

fn position(block: &mut Block) -> Option<Domineering> {
    let (start, moves) = record(block)?;
    Some(after(start, &moves))
}

/// Where the author says whose turn it is, only that side's moves are drawn.
fn still(block: &mut Block) -> Option<Figure> {
    let game = record(block).map(|(start, moves)| after(start, &moves));
    let mut figure = author::still(block, game.map(|game| (game, Vec::new())))?;
    if block.line_of("turn").is_some() {
        keep_bars_of(game?.turn, &mut figure.node);
    }
    Some(figure)
}

fn keep_bars_of(side: Side, node: &mut Node) {
    node.children.retain(|child| {
        child.get("class") != Some("bar") || child.get("data-side") == Some(side.name())
    });
    node.children.iter_mut().for_each(|child| keep_bars_of(side, child));
}

fn play(block: &mut Block) -> Option<Figure> {
    let start = position(block);
    author::configure(block, Kind::Play, None, start).map(author::live)
}

fn game(block: &mut Block) -> Option<Figure> {
    let mut record = record(block);
    if record.as_ref().is_some_and(|(_, moves)| moves.is_empty()) {
        record = block.lacks("`moves`", "moves: 1,2 3,3");
    }
    author::game(block, record)
}
