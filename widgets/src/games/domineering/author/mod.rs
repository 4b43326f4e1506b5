//! What only a build needs of Domineering.

mod blocks;
mod cues;
mod figures;
mod forms;
mod keys;
mod solve;
mod values;

use super::game::Domineering;
use crate::author::{Command, Sketch, Sketched, Vocabulary};

pub const VOCABULARY: Vocabulary = Vocabulary {
    blocks: blocks::BLOCKS,
    functions: values::FUNCTIONS,
    korean: &[
        ("도미니어링", "domineering"),
        ("개수", "count"),
        ("세기", "count"),
        ("승패표", "outcomes"),
        ("최대 크기", "up-to"),
        ("칸", "cells"),
        ("최대 수", "longest"),
        ("공용 칸", "shared"),
        ("수순", "moves"),
        ("놓을 곳", "moves"),
        ("최대 개수", "room"),
        ("전용 자리", "private"),
        ("없애는 곳", "removes"),
        ("승패", "outcome"),
        ("이기는 행", "winning-rows"),
    ],
    cues: Some(&cues::CUES),
    solve: Some(Command::of::<solve::Options>()),
    forms: Some(&forms::FORMS),
};

impl Sketched for Domineering {
    fn sketch(&self) -> Sketch {
        figures::sketch(self.board)
    }
}
