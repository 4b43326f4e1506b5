//! What only a build needs of the games that authors define.

mod blocks;
mod built_in;
mod card;
mod drawn;
mod faults;
pub mod forms;
mod reading;
mod solve;
mod start;
mod values;
mod vocabulary;
mod writing;

pub use built_in::BUILT_IN;
pub use reading::{DEFINITION, KOREAN};
pub use writing::{fence_of_link, lines};

use super::free::Free;
use super::game::Defined;
use crate::author::{Command, Ink, Shape, Sketch, Sketched, Vocabulary};
use games::rules::{Layout, Piece};

/// What may follow the name of any defined game.
pub const VOCABULARY: Vocabulary = Vocabulary {
    blocks: blocks::BLOCKS,
    functions: values::FUNCTIONS,
    korean: KOREAN,
    solve: Some(Command::of::<solve::Options>()),
    forms: Some(&forms::FORMS),
    ..Vocabulary::EMPTY
};

fn sketch(layout: &Layout, pieces: &[Option<Piece>]) -> Sketch {
    let mut shapes = Vec::new();
    for (&(row, column), piece) in layout.points.iter().zip(pieces) {
        let cell =
            Shape { at: (column.into(), row.into()), size: (1, 1), round: false, ink: Ink::Cell };
        let ink =
            |piece| if piece == Piece::Shared { Ink::Stone } else { Ink::Player(piece as usize) };
        shapes.push(cell);
        shapes.extend(piece.map(|piece| Shape { round: true, ink: ink(piece), ..cell }));
    }
    shapes
}

impl Sketched for Defined {
    fn sketch(&self) -> Sketch {
        sketch(self.layout(), &self.pieces())
    }
}

impl Sketched for Free {
    fn sketch(&self) -> Sketch {
        sketch(&self.0.definition.layout, &self.0.definition.start)
    }
}
