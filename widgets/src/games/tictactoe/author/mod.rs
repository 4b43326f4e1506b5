//! What only a build needs of tic-tac-toe.

mod blocks;
mod cues;
mod forms;
mod keys;
mod solve;
mod values;

use super::game::TicTacToe;
use crate::author::{Command, Ink, Shape, Sketch, Sketched, Vocabulary};
use games::tictactoe::{Cell, Mark};

pub const VOCABULARY: Vocabulary = Vocabulary {
    blocks: blocks::BLOCKS,
    functions: values::FUNCTIONS,
    korean: &[
        ("틱택토", "tictactoe"),
        ("깊이", "depth"),
        ("합치기", "merge"),
        ("값", "values"),
        ("수순", "moves"),
        ("둘 곳", "moves"),
        ("게임 수", "games"),
        ("x승", "x-wins"),
        ("o승", "o-wins"),
        ("무승부", "draws"),
        ("배치", "positions"),
        ("모양", "shapes"),
        ("성냥갑", "matchboxes"),
        ("가지", "branches"),
        ("비기는 수", "drawing"),
        ("지는 수", "losing"),
        ("줄", "lines"),
    ],
    cues: Some(&cues::CUES),
    solve: Some(Command::of::<solve::Options>()),
    forms: Some(&forms::FORMS),
};

impl Sketched for TicTacToe {
    fn sketch(&self) -> Sketch {
        let mut shapes = Vec::new();
        for cell in Cell::all() {
            let at = (cell.column() as u32, cell.row() as u32);
            let empty = Shape { at, size: (1, 1), round: false, ink: Ink::Cell };
            shapes.push(empty);
            if let Some(mark) = self.board.mark(cell) {
                shapes.push(Shape {
                    round: mark == Mark::O,
                    ink: Ink::Player(mark as usize),
                    ..empty
                });
            }
        }
        shapes
    }
}
