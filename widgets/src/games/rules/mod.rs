//! The games that authors define. A button is the row and column of a point.

#[cfg(feature = "author")]
pub mod author;
mod free;
mod game;
mod geometry;
mod invention;
mod lab;
mod picture;
mod sentences;
mod solving;
mod view;
mod words;

pub use game::Defined;
pub use invention::{Invention, MAX_NAME, NAME};

use crate::entry::Entry;
use crate::gadget::GadgetKind;

/// The lab, which has a module of its own, since it carries a board of each sort and an editor.
const LAB: GadgetKind = GadgetKind { has_module: true, ..GadgetKind::of::<lab::Lab>() };

/// The board with no rules, whose module needs no solver.
pub const FREE: GadgetKind = GadgetKind { has_module: true, ..GadgetKind::of::<free::FreeBoard>() };

/// All such games, for the list of games and for their wasm modules.
pub const ENTRY: Entry = Entry {
    gadgets: &[LAB, FREE],
    #[cfg(feature = "author")]
    vocabulary: &author::VOCABULARY,
    ..Entry::of::<Defined>(NAME)
};
