//! Take-away games under any rule, as stones, as numbers said aloud, or as a piece on a grid.

#[cfg(feature = "author")]
mod authoring;
mod board;
mod chart;
mod coach;
mod engine;
mod hints;
mod lab;
mod reasons;
mod rules;
mod table;
mod view;
mod words;

use crate::live::{Entry, GadgetKind};

/// The take-away games, for the registry and for their wasm module.
pub const ENTRY: Entry =
    Entry::of::<board::Takeaway>(&[GadgetKind::of::<table::Table>(), GadgetKind::of::<lab::Lab>()]);
