//! What authors write, handed to the game that it names: fences, and values between braces.

mod claim;
mod defined;
mod draft;
mod fence;
mod finding;
mod form;
mod inventing;
mod known;
mod lacking;
mod made;
mod value;

pub use defined::definition;
pub use draft::Draft;
pub use fence::{block, fence};
pub use finding::is_nearly_a_game;
pub use form::{Field, Form, Inquiry, Offer};
pub use inventing::defined_games;
pub use made::Fence;
pub use value::{value, with_particle, with_values};

use crate::author::cues::Cues;
use crate::games::ENTRIES;

/// What `myosu suggest` looks for, for each game that can be suggested.
pub fn cues() -> impl Iterator<Item = &'static Cues> + Clone {
    ENTRIES.iter().filter_map(|entry| entry.vocabulary.cues)
}

/// Whether a fence with this info string is a block of one of our own games, by any of its names.
pub fn names_a_game(info: &str) -> bool {
    fence::named(info, &crate::author::Oracle::default()).is_some()
}
