//! Domineering. A move's code is the row and column of a domino's top or left cell.

#[cfg(feature = "author")]
mod authoring;
mod coach;
mod counts;
mod engine;
mod rules;
mod view;
mod words;

use crate::live::Entry;

/// Domineering, for the registry and for its wasm module.
pub const ENTRY: Entry = Entry::of::<rules::Domineering>(&[]);
