//! What only a build needs of omok.

mod blocks;
mod cues;
mod diagram;
mod forms;
mod keys;
mod proofs;
mod solve;
mod still;
mod values;

use super::game::Omok;
use crate::author::{Command, Ink, Shape, Sketch, Sketched, Vocabulary};

pub const VOCABULARY: Vocabulary = Vocabulary {
    blocks: blocks::BLOCKS,
    functions: values::FUNCTIONS,
    korean: keys::KOREAN,
    cues: Some(&cues::CUES),
    solve: Some(Command::of::<solve::Options>()),
    forms: Some(&forms::FORMS),
};

impl Sketched for Omok {
    fn sketch(&self) -> Sketch {
        let mut shapes = Vec::new();
        for point in self.window.points() {
            let column = point.column() - self.window.columns.first;
            let at = (column as u32, (point.row() - self.window.rows.first) as u32);
            let empty = Shape { at, size: (1, 1), round: false, ink: Ink::Cell };
            shapes.push(empty);
            if let Some(stone) = self.board.at(point) {
                shapes.push(Shape { round: true, ink: Ink::Player(stone as usize), ..empty });
            }
        }
        shapes
    }
}
