//! Omok's blocks.

use super::keys::{self, KOREAN, read_points, read_stone};
use super::{diagram, proofs, still};
use crate::authoring::{self, Block, BlockKind, Figure, Problem, names};
use crate::game::{Duel, Position as Erased};
use crate::omok::rules::{Omok, button_of};
use crate::omok::window::{MARGIN, Window};
use crate::widget::{Config, Kind};
use games::Strength;
use games::omok::{Point, Position, Rule, Stone};
use messages::tr;

#[rustfmt::skip]
pub const BLOCKS: &[BlockKind] = &[
    BlockKind {
        name: "play",
        keys: &["rule", "black", "white", "turn", "moves", "view", "opponent", "first", "undo", "hint", "confirm", "show"],
        rows: true,
        build: play,
    },
    BlockKind {
        name: "board",
        keys: &["rule", "black", "white", "turn", "moves", "view", "show", "mark", "why"],
        rows: true,
        build: board,
    },
    BlockKind {
        name: "game",
        keys: &["rule", "black", "white", "turn", "moves", "view", "opponent", "undo", "hint", "confirm", "show"],
        rows: true,
        build: game,
    },
    BlockKind {
        name: "puzzle",
        keys: &["rule", "black", "white", "turn", "moves", "view", "undo", "hint", "confirm", "show"],
        rows: true,
        build: puzzle,
    },
    BlockKind {
        name: "practice",
        keys: &["rule", "view", "level", "hint", "confirm", "show"],
        rows: false,
        build: |block| like(block, View::Whole).and_then(|like| authoring::practice_like(block, Some(&like))),
    },
    BlockKind {
        name: "worksheet",
        keys: &["rule", "view", "count", "level", "seed", "answers"],
        rows: false,
        build: |block| like(block, View::Auto).and_then(|like| authoring::worksheet_like(block, Some(&like))),
    },
    BlockKind {
        name: "homework",
        keys: &["rule", "view", "count", "level", "seed"],
        rows: false,
        build: |block| like(block, View::Auto).and_then(|like| authoring::homework_like(block, Some(&like))),
    },
];

/// How much of the board an author asks for.
#[derive(Clone, Copy)]
enum View {
    Whole,
    /// The stones, with room around them.
    Auto,
    Part(Window),
}

/// A block's position.
struct Record {
    /// The stones that are there before any move.
    start: Omok,
    /// The same after the block's moves.
    end: Omok,
    view: View,
}

fn read_view(text: &str) -> Result<View, Problem> {
    let corners = Point::list(&text.replace(['-', '~'], " "));
    match (names::english(&text.to_lowercase(), &["whole", "auto"], KOREAN), corners.as_deref()) {
        (Some("whole"), _) => Ok(View::Whole),
        (Some(_), _) => Ok(View::Auto),
        (None, Ok(&[one, other])) => Ok(View::Part(Window::between(one, other))),
        _ => Err(Problem::new(
            tr!("`{text}` is no part of the board", text),
            tr!("write `auto`, `whole`, or two opposite corners such as `e5-k11`"),
        )),
    }
}

/// Reads the position. Without `needs_turn`, stones in any numbers are taken with Black to move.
fn record(block: &mut Block, needs_turn: bool) -> Option<Record> {
    let rule = keys::rule(block);
    let mut board = Position::empty(rule.unwrap_or(Rule::Korean));
    let drawn = diagram::read(block, &mut board);
    let added = [("black", Stone::Black), ("white", Stone::White)].map(|(key, stone)| {
        let points = block.get_or(key, Vec::new(), read_points)?;
        block.check(block.line_of(key), keys::add_stones(&mut board, &points, stone))
    });
    let turn = block.get_or("turn", None, |text| read_stone(text).map(Some));
    let moves = block.get_or("moves", Vec::new(), read_points);
    let view = block.get_or("view", View::Part(drawn.unwrap_or(Window::WHOLE)), read_view);
    if rule.is_none() || drawn.is_none() || added.contains(&None) {
        return None;
    }
    let moves = moves?;
    let turn = match turn? {
        Some(turn) => turn,
        None if needs_turn || !moves.is_empty() => {
            block.check(None, keys::turn_by_count(&board))?
        }
        None => keys::turn_by_count(&board).unwrap_or(Stone::Black),
    };
    let start = Omok::new(board.with_turn(turn));
    let end = block.check(block.line_of("moves"), keys::play_all(start.clone(), &moves))?;
    Some(Record { start, end, view: view? })
}

impl Record {
    /// The part to show, which holds every stone and each of `marked`.
    fn window(&self, block: &mut Block, marked: &[Point]) -> Option<Window> {
        let points = [&self.end.stones(), marked].concat();
        let window = match self.view {
            View::Whole => Window::WHOLE,
            View::Auto => Window::around(&points, MARGIN),
            View::Part(window) => window,
        };
        let Some(line) = block.line_of("view") else {
            return Some(points.iter().fold(window, |window, &point| window.reaching(point, 0)));
        };
        let Some(point) = points.iter().find(|&&point| !window.contains(point)) else {
            return Some(window);
        };
        let message = tr!("{point} is outside the part on show", point);
        block.check(Some(line), Err(Problem::new(message, tr!("widen it, or write `view: auto`"))))
    }

    /// The part for a live board: a square, with room to play beside every stone and on `keys`.
    fn live_window(&self, block: &mut Block, keys: &[Point]) -> Option<Window> {
        let mut window = self.window(block, &[])?;
        for point in self.end.stones() {
            window = window.reaching(point, 1);
        }
        Some(keys.iter().fold(window, |window, &point| window.reaching(point, 1)).squared())
    }
}

fn board(block: &mut Block) -> Option<Figure> {
    let marks = still::Marks::read(block);
    let (record, marks) =
        (record(block, marks.as_ref().is_some_and(still::Marks::needs_turn))?, marks?);
    let window = record.window(block, &marks.points())?;
    still::figure(block, Omok { window, ..record.end }, &marks)
}

fn play(block: &mut Block) -> Option<Figure> {
    let configure = authoring::options_with(block, Kind::Play, Some(Strength::Perfect), KOREAN);
    let record = record(block, true)?;
    let window = record.live_window(block, &[])?;
    Some(authoring::live(configure(Omok { window, ..record.end }.erased())))
}

fn game(block: &mut Block) -> Option<Figure> {
    let configure = authoring::options_with(block, Kind::Game, Some(Strength::Perfect), KOREAN);
    let record = record(block, true)?;
    if record.end.order.is_empty() {
        return block.lacks("`moves`", "moves: h8 i9 i7");
    }
    let window = record.live_window(block, &[])?;
    let mut config = configure(Omok { window, ..record.start }.erased());
    config.setup.moves = record.end.order.into_iter().map(button_of).collect();
    Some(authoring::live(config))
}

fn puzzle(block: &mut Block) -> Option<Figure> {
    let configure = authoring::options(block, Kind::Puzzle, Some(Strength::Perfect));
    let record = record(block, true)?;
    let wins = block.check(None, proofs::wins(block.oracle, &record.end.board))?;
    let window = record.live_window(block, &wins)?;
    let key = wins.into_iter().map(button_of).collect();
    Some(authoring::live(Config { key, ..configure(Omok { window, ..record.end }.erased()) }))
}

/// A position with the rule of a series of puzzles. If it shows only a part, so do they.
fn like(block: &mut Block, usual: View) -> Option<Erased> {
    let rule = keys::rule(block);
    let view = block.get_or("view", usual, |text| match read_view(text)? {
        View::Part(_) => Err(Problem::new(
            tr!("these puzzles lie in different parts of the board"),
            tr!("write `auto` or `whole`"),
        )),
        view => Ok(view),
    });
    let window =
        if matches!(view?, View::Auto) { Window::around(&[], MARGIN) } else { Window::WHOLE };
    block.deal_by(rule?.name().into());
    Some(Omok { window, ..Omok::new(Position::empty(rule?)) }.erased())
}
