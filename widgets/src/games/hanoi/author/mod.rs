//! What only a build needs of the Tower of Hanoi.

mod blocks;
mod cues;
mod forms;
mod keys;
mod solve;
mod table;
mod values;

use super::game::Hanoi;
use crate::author::{Command, Ink, Shape, Sketch, Sketched, Vocabulary};

pub const VOCABULARY: Vocabulary = Vocabulary {
    blocks: blocks::BLOCKS,
    functions: values::FUNCTIONS,
    korean: &[
        ("하노이", "hanoi"),
        ("하노이탑", "hanoi"),
        ("하노이의탑", "hanoi"),
        ("풀이", "solution"),
        ("그래프", "graph"),
        ("표", "table"),
        ("원반", "discs"),
        ("기둥", "pegs"),
        ("배치", "position"),
        ("수순", "moves"),
        ("무작위", "random"),
        ("재귀", "recursion"),
        ("남은-횟수", "distance"),
        ("최소-횟수", "fewest"),
        ("좋은-수", "best-moves"),
        ("배치-수", "positions"),
        ("햇수", "years"),
    ],
    cues: Some(&cues::CUES),
    solve: Some(Command::of::<solve::Options>()),
    forms: Some(&forms::FORMS),
};

impl Sketched for Hanoi {
    fn sketch(&self) -> Sketch {
        let discs = u32::from(self.0.discs());
        let (width, floor) = (2 * discs + 3, discs + 1);
        let bar = |at, size, ink| Shape { at, size, round: false, ink };
        let mut shapes = vec![bar((0, floor), (width * u32::from(self.0.pegs()), 1), Ink::Stone)];
        for peg in 0..self.0.pegs() {
            let middle = u32::from(peg) * width + width / 2;
            shapes.push(bar((middle, 0), (1, floor), Ink::Cell));
            for (disc, tier) in self.0.stack(peg).rev().map(u32::from).zip(1..) {
                let ink = Ink::Player((disc as usize + 1) % 2);
                shapes.push(bar((middle - disc, floor - tier), (2 * disc + 1, 1), ink));
            }
        }
        shapes
    }
}
