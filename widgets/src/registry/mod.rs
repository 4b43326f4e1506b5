//! The list of games, and all that looks one up by name. No game's own wasm uses this.

#[cfg(feature = "author")]
pub mod authored;
mod list;
mod read;
mod tasks;

pub use list::{ENTRIES, GAMES};
pub use tasks::mount_classwork;
