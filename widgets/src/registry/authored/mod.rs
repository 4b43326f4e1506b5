//! What authors write, handed to the game that it names.

mod claim;
mod fence;
mod finding;
mod lacking;
mod thirty_one;
mod value;

pub use fence::{Fence, block, fence};
pub use finding::is_nearly_a_game;
pub use value::{value, with_particle, with_values};

use super::list::ENTRIES;
use crate::authoring::cues::Cues;
use std::sync::LazyLock;

/// What `myosu suggest` looks for, for each game that can be suggested.
pub static CUES: LazyLock<Vec<&Cues>> =
    LazyLock::new(|| ENTRIES.iter().filter_map(|entry| entry.extras.cues).collect());
