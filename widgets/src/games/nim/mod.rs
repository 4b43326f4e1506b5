//! Nim. A button is a heap and a stone in it, and it takes that stone and all after it.

#[cfg(feature = "author")]
mod author;
mod bundles;
mod game;
mod places;
mod reasons;
mod view;
mod words;
mod working;

pub use game::Nim;

use crate::entry::Entry;
use crate::gadget::GadgetKind;

/// The game, for the list of games and for its wasm module.
pub const ENTRY: Entry = Entry {
    gadgets: &[GadgetKind::of::<places::Places>()],
    #[cfg(feature = "author")]
    vocabulary: &author::VOCABULARY,
    ..Entry::of::<Nim>(game::NAME)
};
