//! Omok. A move's code is its point's row and column, from the top left.
//!
//! The game is too large to solve, so a board calls a move a win or a loss only where the threat
//! search has proved it, and everything else a guess.

#[cfg(feature = "author")]
mod authoring;
mod coach;
mod engine;
mod idea;
mod overlay;
mod pad;
mod picture;
mod proof;
mod rules;
mod stepper;
mod view;
mod window;
mod words;

use crate::live::Entry;

/// Omok, for the registry and for its wasm module.
pub const ENTRY: Entry = Entry::of::<rules::Omok>(&[]);
