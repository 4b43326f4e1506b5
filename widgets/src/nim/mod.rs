//! Nim. A move's code is a heap and a stone in it, and it takes that stone and all after it.

#[cfg(feature = "author")]
mod authoring;
mod bundles;
mod coach;
mod engine;
mod places;
mod rules;
mod view;
mod words;
mod working;

use crate::live::{Entry, GadgetKind};

/// Nim, for the registry and for its wasm module.
pub const ENTRY: Entry = Entry::of::<rules::Nim>(&[GadgetKind::of::<places::Places>()]);
