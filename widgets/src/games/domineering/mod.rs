//! Domineering. A button is the row and column of a domino's top or left cell.

#[cfg(feature = "author")]
mod author;
mod counts;
mod game;
mod view;
mod words;

pub use game::Domineering;

use crate::entry::Entry;

/// The game, for the list of games and for its wasm module.
pub const ENTRY: Entry = Entry {
    #[cfg(feature = "author")]
    vocabulary: &author::VOCABULARY,
    ..Entry::of::<Domineering>(game::NAME)
};
