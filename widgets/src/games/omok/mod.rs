//! Omok. A button is its point's row and column, from the top left.
//!
//! The game is too large to solve, so a board calls a move a win or a loss only where the threat
//! search has proved it, and everything else a guess.

#[cfg(feature = "author")]
mod author;
mod game;
mod idea;
mod overlay;
mod pad;
mod picture;
mod search;
mod stepper;
mod view;
mod window;
mod words;

pub use game::Omok;

use crate::entry::Entry;

/// The game, for the list of games and for its wasm module.
pub const ENTRY: Entry = Entry {
    #[cfg(feature = "author")]
    vocabulary: &author::VOCABULARY,
    ..Entry::of::<Omok>(game::NAME)
};
