//! Domineering's blocks.

use super::{Domineering, button_of, figures};
use crate::author::{self, Block, BlockKind, Figure, Problem, choice};
use crate::game::Position;
use crate::widget::Kind;
use games::Strength;
use games::domineering::{Board, BoardError, Domino, Side};
use std::rc::Rc;

pub const BLOCKS: &[BlockKind] = &[
    BlockKind {
        name: "play",
        keys: &["size", "turn", "moves", "opponent", "first", "undo", "confirm", "show"],
        rows: true,
        build: play,
    },
    BlockKind {
        name: "board",
        keys: &["size", "turn", "moves", "show"],
        rows: true,
        build: |block| {
            let position = position(block);
            author::still(block, position)
        },
    },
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
        keys: &["size", "turn", "moves", "opponent", "undo", "confirm", "show"],
        rows: true,
        build: game,
    },
    BlockKind {
        name: "puzzle",
        keys: &["size", "turn", "moves", "undo", "confirm", "show"],
        rows: true,
        build: |block| {
            let position = position(block);
            author::puzzle(block, position)
        },
    },
    BlockKind {
        name: "practice",
        keys: &["level", "confirm", "show"],
        rows: false,
        build: author::practice,
    },
    BlockKind {
        name: "worksheet",
        keys: &["count", "level", "seed"],
        rows: false,
        build: author::worksheet,
    },
];

fn problem(error: BoardError) -> Problem {
    Problem::new(error.to_string(), error.fix())
}

pub fn read_board(text: &str) -> Result<Board, Problem> {
    text.replace(' ', "").parse().map_err(problem)
}

pub fn read_side(text: &str) -> Result<Side, Problem> {
    choice(text, &Side::BOTH.map(|side| (side.name(), side)))
}

/// Reads `1,2 3,3` as moves in turn from `game`.
pub fn read_moves(text: &str, mut game: Domineering) -> Result<Vec<Domino>, Problem> {
    let words = text.split([',', ' ', '(', ')', ';']).filter(|word| !word.is_empty());
    let (words, mut moves) = (words.collect::<Vec<_>>(), Vec::new());
    for (pair, number) in words.chunks(2).zip(1..) {
        let (name, side) = (pair.join(","), game.turn.name());
        let cell = pair.iter().map(|word| word.parse().ok()).collect::<Option<Vec<u8>>>();
        let Some(&[row, column]) = cell.as_deref() else {
            return Err(Problem::new(
                format!("`{name}` is not a move"),
                "write each as row and column: `1,2 3,3`",
            ));
        };
        let legal = Domino::new(row, column).filter(|&domino| game.now().moves().contains(domino));
        let domino = legal.ok_or_else(|| {
            let open: Vec<_> = game.now().moves().map(|domino| domino.to_string()).collect();
            let fix = match open.is_empty() {
                true => "the game is already over: end the moves before this one".into(),
                false => format!("{side} can play {}", open.join(" ")),
            };
            Problem::new(format!("illegal move {number}: {side} cannot play {name}"), fix)
        })?;
        game = game.after(domino);
        moves.push(domino);
    }
    Ok(moves)
}

pub fn after(start: Domineering, moves: &[Domino]) -> Domineering {
    moves.iter().fold(start, |game, &domino| game.after(domino))
}

fn board(block: &mut Block) -> Option<Board> {
    let rows = std::mem::take(&mut block.rows);
    if rows.is_empty() {
        return block.get_or("size", read_board("6x6").ok()?, read_board);
    }
    let texts: Vec<_> = rows.iter().map(|(_, text)| text.replace(' ', "")).collect();
    let drawn = match &texts[..] {
        [text] => read_board(text).map_err(|problem| problem.on_line(rows[0].0)),
        _ => Board::from_rows(&texts.iter().map(String::as_str).collect::<Vec<_>>())
            .map_err(|error| problem(error).on_line(rows[error.row].0)),
    };
    let drawn = block.check(None, drawn)?;
    block.get_or("size", drawn, |text| match read_board(text)? {
        sized if sized.cells() == drawn.cells() => Ok(drawn),
        _ => Err(Problem::new("`size` differs from the rows drawn", "give either `size` or rows")),
    })
}

/// The board and turn, and the moves to be made from there.
fn record(block: &mut Block) -> Option<(Domineering, Vec<Domino>)> {
    let turn = block.get_or("turn", Side::Vertical, read_side);
    let start = Domineering::new(board(block)?, turn?);
    Some((start, block.get_or("moves", Vec::new(), |text| read_moves(text, start))?))
}

fn position(block: &mut Block) -> Option<Position> {
    let (start, moves) = record(block)?;
    Some(Rc::new(after(start, &moves)))
}

fn play(block: &mut Block) -> Option<Figure> {
    let configure = author::options(block, Kind::Play, None);
    Some(author::live(configure(position(block)?)))
}

fn game(block: &mut Block) -> Option<Figure> {
    let configure = author::options(block, Kind::Game, Some(Strength::Perfect));
    let (start, moves) = record(block)?;
    if moves.is_empty() {
        return block.lacks("`moves`", "moves: 1,2 3,3");
    }
    let mut config = configure(Rc::new(start));
    config.setup.moves = moves.into_iter().map(button_of).collect();
    Some(author::live(config))
}
