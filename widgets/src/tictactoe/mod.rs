//! Tic-tac-toe. A move's code is the row and column of its cell.

#[cfg(feature = "author")]
mod authoring;
mod coach;
mod engine;
mod picture;
mod rules;
mod tree;
mod view;
mod words;

use crate::live::{Entry, GadgetKind};

/// Tic-tac-toe, for the registry and for its wasm module.
pub const ENTRY: Entry = Entry::of::<rules::TicTacToe>(&[GadgetKind::of::<tree::Tree>()]);
