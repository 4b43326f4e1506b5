//! What only a build needs of the take-away games.

mod blocks;
mod cues;
mod forms;
mod keys;
mod solve;
mod tables;
mod thirty_one;
mod values;

use super::board::{Look, Place, Takeaway};
use crate::author::{Command, Ink, Shape, Sketch, Sketched, Vocabulary};

/// The places in one line of a sketch.
const LINE: u32 = 10;

pub const VOCABULARY: Vocabulary = Vocabulary {
    blocks: blocks::BLOCKS,
    functions: values::FUNCTIONS,
    korean: &[
        ("가져가기", "takeaway"),
        ("배스킨라빈스", "takeaway"),
        ("배스킨라빈스31", "takeaway"),
        ("채우기", "fill"),
        ("실험실", "lab"),
        ("개수", "take"),
        ("한도", "limit"),
        ("나누기", "split"),
        ("양쪽", "both"),
        ("모양", "look"),
        ("주기", "period"),
        ("그런디", "grundy"),
        ("한 번에 몇 개", "take"),
        ("무더기", "heaps"),
        ("처음 개수", "heaps"),
        ("규칙", "rule"),
        ("마지막에 두면", "rule"),
        ("지는 배치", "losing"),
        ("안전한 수", "safe"),
        ("주기 시작", "preperiod"),
    ],
    cues: Some(&cues::CUES),
    solve: Some(Command::of::<solve::Options>()),
    forms: Some(&forms::FORMS),
};

impl Sketched for Takeaway {
    fn sketch(&self) -> Sketch {
        let shape = |at, round, ink| Shape { at, size: (1, 1), round, ink };
        let mut shapes = Vec::new();
        if let (Look::Grid, &[row, column]) = (self.look, self.now.heaps()) {
            let side = self.longest() as u32 + 1;
            shapes
                .extend((0..side * side).map(|at| shape((at % side, at / side), false, Ink::Cell)));
            shapes.push(shape((column as u32, row as u32), true, Ink::Player(0)));
            return shapes;
        }
        let mut top = 0;
        for row in &self.rows {
            let stones = (0..).zip(row).filter(|(_, place)| **place == Place::Stone);
            shapes.extend(
                stones.map(|(at, _)| shape((at % LINE, top + at / LINE), true, Ink::Stone)),
            );
            top += (row.len() as u32).div_ceil(LINE);
        }
        shapes
    }
}
