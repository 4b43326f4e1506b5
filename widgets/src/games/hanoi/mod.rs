//! The Tower of Hanoi, for one player. Its buttons are the pegs, as `1,1` to `1,4`.

#[cfg(feature = "author")]
mod author;
mod game;
mod graph;
mod phrases;
mod picture;
mod recursion;
mod view;
mod words;

pub use game::Hanoi;

use crate::entry::Entry;

/// The game, for the list of games and for its wasm module.
pub const ENTRY: Entry = Entry {
    #[cfg(feature = "author")]
    vocabulary: &author::VOCABULARY,
    ..Entry::of::<Hanoi>(game::NAME)
};
