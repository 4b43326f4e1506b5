//! Tic-tac-toe's blocks.

use super::keys::{problem, read_moves};
use crate::author::{self, Block, BlockKind, Figure, Problem, Takes, after, number};
use crate::games::tictactoe::game::TicTacToe;
use crate::games::tictactoe::tree::Tree;
use games::tictactoe::{self, BoardError, Cell};
use messages::tr;

pub const BLOCKS: &[BlockKind] = &[
    BlockKind {
        name: "play",
        keys: &["moves", "opponent", "first", "undo", "confirm", "hint", "show"],
        rows: true,
        build: play,
    },
    BlockKind {
        name: "board",
        keys: &["moves", "show"],
        rows: true,
        build: |block| {
            let position = position(block);
            author::still(block, position.map(|position| (position, Vec::new())))
        },
    },
    BlockKind {
        name: "game",
        keys: &["moves", "opponent", "undo", "confirm", "hint", "show"],
        rows: true,
        build: game,
    },
    BlockKind {
        name: "puzzle",
        keys: &["moves", "undo", "confirm", "hint", "show"],
        rows: true,
        build: |block| {
            let position = position(block);
            author::puzzle(block, position)
        },
    },
    BlockKind {
        name: "tree",
        keys: &["moves", "depth", "merge", "values"],
        rows: true,
        build: tree,
    },
    BlockKind::practice::<TicTacToe>(),
    BlockKind::worksheet::<TicTacToe>(),
    BlockKind::homework(),
];

/// What a row may be made of where it is meant as a board, rightly or not.
const ROW_CHARACTERS: &str = "XxOo×○.0_-|/ ";

/// The most moves in a game.
const LONGEST: u64 = 9;
const USUAL_DEPTH: u64 = 1;

fn board(block: &mut Block) -> Option<tictactoe::Position> {
    let rows = std::mem::take(&mut block.rows);
    let Some(&(first_line, _)) = rows.first() else { return Some(tictactoe::Position::START) };
    let texts: Vec<_> = rows.iter().map(|(_, text)| text.as_str()).collect();
    let is_row = |text: &&str| text.chars().all(|letter| ROW_CHARACTERS.contains(letter));
    if texts.iter().any(is_row) {
        block.recognise();
    }
    let board = texts.join("/").parse().map_err(|error| {
        let row = match error {
            BoardError::RowLength { row, .. } => rows.get(row - 1),
            BoardError::Character(letter) => rows.iter().find(|(_, text)| text.contains(letter)),
            _ => None,
        };
        problem(error).on_line(row.map_or(first_line, |(line, _)| *line))
    });
    block.check(None, board)
}

/// The board, and the moves to be made from there.
fn record(block: &mut Block) -> Option<(TicTacToe, Vec<Cell>)> {
    let start = TicTacToe::new(board(block)?);
    Some((start, block.get_or("moves", Vec::new(), |text| read_moves(text, start))?))
}

fn position(block: &mut Block) -> Option<TicTacToe> {
    let (start, moves) = record(block)?;
    Some(after(start, &moves))
}

fn play(block: &mut Block) -> Option<Figure> {
    let start = position(block);
    author::play(block, start, false)
}

fn game(block: &mut Block) -> Option<Figure> {
    let mut record = record(block);
    if record.as_ref().is_some_and(|(_, moves)| moves.is_empty()) {
        record = block.lacks("`moves`", "moves: 2,2 1,3");
    }
    author::game(block, record)
}

fn tree(block: &mut Block) -> Option<Figure> {
    let merges = block.switch("merge", true);
    let has_values = block.switch("values", false);
    block.offer("depth", Takes::Number(0..=LONGEST), USUAL_DEPTH);
    let depth = block.get_or("depth", USUAL_DEPTH, |text| match text {
        "all" | "모두" | "전부" => Ok(LONGEST),
        _ => number(text, 0..=LONGEST),
    });
    let (start, moves) = record(block)?;
    let game = after(start, &moves);
    let merges = merges?;
    let depth = depth? as usize;
    let opened = |depth| Tree::new(game, merges, depth, Tree::MAX_BOARDS);
    let tree = opened(depth).ok_or_else(|| {
        let deepest = (0..depth).rfind(|&depth| opened(depth).is_some()).unwrap_or(0);
        Problem::new(
            tr!("the tree would show over {most} boards", most = Tree::MAX_BOARDS),
            tr!("write `depth: {deepest}`, or start from a fuller board", deepest),
        )
    });
    let tree = block.check(block.line_of("depth"), tree)?;
    Some(author::gadget(block, if has_values? { tree.valued() } else { tree }))
}
