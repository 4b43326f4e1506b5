//! The Tower of Hanoi, for one player. Its buttons are the pegs, as `1,1` to `1,4`.

#[cfg(feature = "author")]
mod authoring;
mod coach;
mod engine;
mod graph;
mod picture;
mod recursion;
mod rules;
mod view;
mod words;

use crate::live::Entry;
use crate::task::Source;

/// The Tower of Hanoi, for the registry and for its wasm module.
pub const ENTRY: Entry = Entry::solo::<rules::Hanoi>(&[]);

/// Its puzzles, for homework.
pub const SOURCE: Source = Source::solo::<rules::Hanoi>(ENTRY.family);
