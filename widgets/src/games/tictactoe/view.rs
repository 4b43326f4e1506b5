//! Tic-tac-toe's board.

use super::game::{TicTacToe, id_of, spot_of};
use super::{picture, words};
use crate::game::{Lens, Scene, Spot, View};
use crate::html::{Node, el};
use games::tictactoe::{Cell, Mark, Position};

const THREATS: Lens = Lens { bit: 1, name: "threats", label: "위협" };
const FORKS: Lens = Lens { bit: 2, name: "forks", label: "이중 위협" };

/// A lens that points out the cells where a mark would do something.
struct Pointer {
    lens: Lens,
    sign: &'static str,
    meaning: &'static str,
    cells: fn(Position, Mark) -> Vec<Cell>,
}

const POINTERS: [Pointer; 2] = [
    Pointer {
        lens: THREATS, sign: "!", meaning: "한 줄이 되는 칸", cells: Position::threats
    },
    Pointer {
        lens: FORKS, sign: "!!", meaning: "이중 위협이 되는 칸", cells: Position::forks
    },
];

impl View for TicTacToe {
    type Hand = ();

    const LENSES: &[Lens] = &[THREATS, FORKS, Lens { label: "승·무·패", ..Lens::WINNING }];
    // The usual ○ and × would look like moves.
    const SIGNS: [&str; 3] = ["(승)", "(무)", "(패)"];

    fn draw(&self, scene: &Scene<TicTacToe>) -> Node {
        let label = format!("틱택토 {}", words::describe(self.board));
        let mut board = scene.frame("ttt", &label, 3, 3);
        board.children.extend(Cell::all().map(|cell| draw_cell(*self, cell, scene)));
        board.children.extend(picture::strike(self.board));
        board
    }

    fn spots(&self) -> Vec<Spot> {
        Cell::all().map(spot_of).collect()
    }

    fn panel(&self, scene: &Scene<TicTacToe>) -> Option<Node> {
        let mut keys = el("div", "ttt-keys");
        for Pointer { lens, sign, meaning, .. } in POINTERS {
            if scene.shows(lens) {
                keys.push(
                    el("p", "key").text(&format!("X{sign}는 X가, O{sign}는 O가 두면 {meaning}")),
                );
            }
        }
        (!keys.children.is_empty()).then_some(keys)
    }
}

fn draw_cell(game: TicTacToe, cell: Cell, scene: &Scene<TicTacToe>) -> Node {
    let board = game.board;
    let at = spot_of(cell);
    let content = board.mark(cell).map_or("빈칸", words::side);
    let mut label = format!("{}, {content}", words::name(cell));
    let mut tags = el("span", "ttt-tags");
    for pointer in POINTERS.iter().filter(|pointer| scene.shows(pointer.lens)) {
        for mark in Mark::BOTH {
            if (pointer.cells)(board, mark).contains(&cell) {
                label += &format!(", {}가 두면 {}", words::side(mark), pointer.meaning);
                let tag = [words::side(mark), pointer.sign].concat();
                tags.push(el("span", "").attr("data-mark", id_of(mark)).text(&tag));
            }
        }
    }
    let mut node = scene.spot("ttt-cell", at, &label, Some(cell));
    if let Some(mark) = board.mark(cell) {
        node.flag("data-last", game.last == Some(cell));
        node.push(picture::mark("ttt-mark", mark));
    } else {
        node.flag("data-legal", scene.focus.is_some() && board.play(cell).is_ok());
        node.flag("data-hint", scene.hint == Some(cell));
        node.flag("data-played", scene.played == Some(cell));
        node.flag("data-preview", scene.preview == Some(cell));
        if scene.preview == Some(cell) || scene.played == Some(cell) {
            node.push(picture::mark("ttt-ghost", board.turn()));
        }
    }
    node.flag("data-region", scene.region.is_some_and(|region| region.row() == cell.row()));
    if tags.children.is_empty() { node } else { node.child(tags) }
}
