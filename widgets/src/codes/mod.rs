//! Number baseball and the colour code: one game with two looks, in one wasm module.

#[cfg(feature = "author")]
mod authoring;
mod coach;
mod engine;
mod hand;
mod keypad;
mod log;
mod pieces;
mod rules;
mod view;
mod words;

use crate::live::Entry;
use crate::solo::Listing;
use crate::task::Source;
use rules::{BASEBALL_NAME, COLOURS_NAME, Game};

/// Number baseball, for the registry and for its wasm module.
pub const BASEBALL: Entry = Entry::solo::<Baseball>(&[]);
/// The colour code, which shares that module.
pub const COLORCODE: Entry = Entry::solo::<ColourCode>(&[]).in_module(BASEBALL_NAME);

/// Number baseball's puzzles, for homework.
pub const BASEBALL_SOURCE: Source = Source::solo::<Game>(BASEBALL.family);
/// The colour code's.
pub const COLORCODE_SOURCE: Source = Source::solo::<Game>(COLORCODE.family);

struct Baseball;

impl Listing for Baseball {
    type Game = Game;
    const NAME: &str = BASEBALL_NAME;
    const TITLE: &str = "숫자 야구";
}

struct ColourCode;

impl Listing for ColourCode {
    type Game = Game;
    const NAME: &str = COLOURS_NAME;
    const TITLE: &str = "컬러 코드 추리";
}
