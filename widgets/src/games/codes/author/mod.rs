//! What only a build needs of number baseball and the colour code.

mod blocks;
mod cues;
mod figures;
mod forms;
mod notation;
mod solve;
mod values;

use super::game::Codes;
use crate::author::{Command, Ink, Shape, Sketch, Sketched, Vocabulary};

/// The Korean names that both games have, after those given.
macro_rules! korean {
    ($($own:expr),*) => {
        &[
            $($own,)*
            ("비밀", "secret"),
            ("단서", "clues"),
            ("추측", "guess"),
            ("맞히는쪽", "guesser"),
            ("나누기", "split"),
            ("횟수표", "census"),
            ("후보", "candidates"),
            ("후보수", "count"),
            ("답", "answer"),
            ("추천", "best"),
            ("묶음수", "groups"),
            ("가장큰묶음", "largest"),
            ("어긋난답", "conflict"),
            ("합계", "total"),
            ("평균", "average"),
            ("최악", "worst"),
        ]
    };
}

pub const BASEBALL: Vocabulary = Vocabulary {
    blocks: blocks::BASEBALL,
    functions: values::BASEBALL,
    korean: korean![
        ("숫자야구", "baseball"),
        ("야구", "baseball"),
        ("자릿수", "digits"),
        ("숫자", "zero"),
        ("영", "zero")
    ],
    cues: Some(&cues::BASEBALL),
    solve: Some(Command::of::<solve::BaseballOptions>()),
    forms: Some(&forms::BASEBALL),
};

pub const COLOURS: Vocabulary = Vocabulary {
    blocks: blocks::COLOURS,
    functions: values::COLOURS,
    korean: korean![("컬러코드", "colorcode"), ("컬러코드추리", "colorcode")],
    cues: Some(&cues::COLOURS),
    solve: Some(Command::of::<solve::ColourOptions>()),
    forms: Some(&forms::COLOURS),
};

impl Sketched for Codes {
    /// Rows of guesses closing in. It is the same for every game, so it gives no secret away.
    fn sketch(&self) -> Sketch {
        let places = self.rule().places() as u32;
        let mut shapes = Vec::new();
        for (row, column) in (0..places).flat_map(|row| (0..places).map(move |it| (row, it))) {
            let cell = Shape { at: (column, row), size: (1, 1), round: false, ink: Ink::Cell };
            let ink = if column <= row { Ink::Player(column as usize % 2) } else { Ink::Stone };
            shapes.extend([cell, Shape { round: true, ink, ..cell }]);
        }
        shapes
    }
}
