//! Number baseball and the colour code: one game with two looks, in one wasm module.

#[cfg(feature = "author")]
mod author;
mod game;
mod hand;
mod keypad;
mod log;
mod phrases;
mod pieces;
mod reasons;
mod view;
mod words;

pub use game::Codes;

use crate::entry::Entry;

/// Number baseball, for the list of games and for its wasm module.
pub const BASEBALL: Entry = Entry {
    #[cfg(feature = "author")]
    vocabulary: &author::BASEBALL,
    ..Entry::of::<Codes>(game::BASEBALL_NAME)
};

/// The colour code, which shares that module.
pub const COLORCODE: Entry = Entry {
    name: game::COLOURS_NAME,
    #[cfg(feature = "author")]
    vocabulary: &author::COLOURS,
    ..BASEBALL
};
