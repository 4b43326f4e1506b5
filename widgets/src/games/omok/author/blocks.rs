//! Omok's blocks.

use super::keys::{self, KOREAN, STONES, read_points, read_stone};
use super::{diagram, proofs, still};
use crate::author::{self, Block, BlockKind, Figure, Problem, Takes, Word, choice_with};
use crate::game::{Puzzle, Rules};
use crate::games::omok::game::Omok;
use crate::games::omok::window::{MARGIN, Window};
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
        build: |block| series(block, View::Whole, author::practice::<Omok>),
    },
    BlockKind {
        name: "worksheet",
        keys: &["rule", "view", "count", "level", "seed", "answers"],
        rows: false,
        build: |block| series(block, View::Auto, author::worksheet::<Omok>),
    },
    BlockKind {
        name: "homework",
        keys: &["rule", "view", "count", "level", "seed"],
        rows: false,
        build: |block| series(block, View::Auto, author::homework),
    },
];

/// How much of the board an author asks for.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Whole,
    /// The stones, with room around them.
    Auto,
    Part(Window),
}

const VIEWS: [(&str, View); 2] = [("whole", View::Whole), ("auto", View::Auto)];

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
    match (choice_with(text, &VIEWS, KOREAN).ok(), corners.as_deref()) {
        (Some(view), _) => Ok(view),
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
    block.offer("turn", Takes::One(Word::all(&STONES, &[])), "");
    let turn = block.get_or("turn", None, |text| read_stone(text).map(Some));
    let moves = block.get_or("moves", Vec::new(), read_points);
    let usual = drawn.filter(|&drawn| drawn != Window::WHOLE).map_or(View::Whole, View::Part);
    block.offer_choice("view", usual, &VIEWS, KOREAN);
    let view = block.get_or("view", usual, read_view);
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
    block.shows(&record.end, false);
    still::figure(block, Omok { window, ..record.end }, &marks)
}

fn play(block: &mut Block) -> Option<Figure> {
    let start = record(block, true)
        .and_then(|record| Some(Omok { window: record.live_window(block, &[])?, ..record.end }));
    author::play(block, start, false)
}

fn game(block: &mut Block) -> Option<Figure> {
    let record = record(block, true).and_then(|record| {
        if record.end.order.is_empty() {
            return block.lacks("`moves`", "moves: h8 i9 i7");
        }
        Some((Omok { window: record.live_window(block, &[])?, ..record.start }, record.end.order))
    });
    author::game(block, record)
}

fn puzzle(block: &mut Block) -> Option<Figure> {
    let puzzle = record(block, true).and_then(|record| {
        block.shows(&record.end, false);
        let key = block.check(None, proofs::wins(block.oracle, &record.end.board))?;
        Some(Puzzle { start: Omok { window: record.live_window(block, &key)?, ..record.end }, key })
    });
    author::puzzle_with(block, puzzle)
}

fn series(
    block: &mut Block,
    usual: View,
    build: fn(&mut Block, Option<String>) -> Option<Figure>,
) -> Option<Figure> {
    let rule = like(block, usual).map(|like| like.encode());
    build(block, rule)
}

/// A position with the rule of a series of puzzles. If it shows only a part, so do they.
fn like(block: &mut Block, usual: View) -> Option<Omok> {
    let rule = keys::rule(block);
    block.offer_choice("view", usual, &VIEWS, KOREAN);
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
    Some(Omok { window, ..Omok::new(Position::empty(rule?)) })
}
