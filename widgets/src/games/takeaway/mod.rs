//! Take-away games under any rule, as stones, as numbers said aloud, or as a piece on a grid.

#[cfg(feature = "author")]
mod author;
mod board;
mod chart;
mod game;
mod lab;
mod phrases;
mod reasons;
mod table;
mod view;
mod words;

pub use board::Takeaway;

use crate::entry::Entry;
use crate::gadget::GadgetKind;

/// The game, for the list of games and for its wasm module.
pub const ENTRY: Entry = Entry {
    gadgets: &[GadgetKind::of::<table::Table>(), GadgetKind::of::<lab::Lab>()],
    #[cfg(feature = "author")]
    vocabulary: &author::VOCABULARY,
    ..Entry::of::<Takeaway>(game::NAME)
};
