//! Tic-tac-toe. A button is the row and column of its cell.

#[cfg(feature = "author")]
mod author;
mod game;
mod picture;
mod tree;
mod view;
mod words;

pub use game::TicTacToe;

use crate::entry::Entry;
use crate::gadget::GadgetKind;

/// The game, for the list of games and for its wasm module.
pub const ENTRY: Entry = Entry {
    gadgets: &[GadgetKind::of::<tree::Tree>()],
    #[cfg(feature = "author")]
    vocabulary: &author::VOCABULARY,
    ..Entry::of::<TicTacToe>(game::NAME)
};
