//! What only a build needs of Nim.

mod blocks;
mod census;
mod cues;
mod forms;
mod keys;
mod misere;
mod solve;
mod stated;
mod values;

use super::game::Nim;
use crate::author::{Command, Ink, Shape, Sketch, Sketched, Vocabulary};

pub const VOCABULARY: Vocabulary = Vocabulary {
    blocks: blocks::BLOCKS,
    functions: values::FUNCTIONS,
    korean: &[
        ("님", "nim"),
        ("님 합", "xor"),
        ("계산", "xor"),
        ("확률", "odds"),
        ("지는 배치", "zeros"),
        ("이진법", "binary"),
        ("무더기", "heaps"),
        ("크기", "heaps"),
        ("무더기 수", "counts"),
        ("개수", "count"),
        ("무더기 수", "count"),
        ("무더기 수", "heap-count"),
        ("무더기", "heap-count"),
        ("heaps", "heap-count"),
        ("크기", "sizes"),
        ("수", "number"),
        ("묶음", "bundles"),
        ("돌", "stones"),
        ("모든 배치", "starts"),
        ("지는 배치", "losing"),
        ("이기는 배치", "winnable"),
        ("질 확률 분수", "losing-chance"),
        ("질 확률", "losing-rate"),
        ("이길 확률", "winnable-rate"),
        ("합친 질 확률", "pooled-rate"),
        ("큰 무더기 승", "largest-wins"),
        ("여러 수 승", "several-win"),
    ],
    cues: Some(&cues::CUES),
    solve: Some(Command::of::<solve::Options>()),
    forms: Some(&forms::FORMS),
};

impl Sketched for Nim {
    fn sketch(&self) -> Sketch {
        let stone = |at| Shape { at, size: (1, 1), round: true, ink: Ink::Stone };
        let heaps = self.now.heaps.iter().zip(0..);
        heaps
            .flat_map(|(&size, row)| (0..size as u32).map(move |column| stone((column, row))))
            .collect()
    }
}
