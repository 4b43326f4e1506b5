//! What the page's script calls. It keeps the timers, the worker and the address; all else is here.
//!
//! Each file in `bin` is one wasm module. A module exports whatever its crates export, so search
//! shares `patch.rs` and `memory.rs` as files, and stays clear of this library.

#[cfg(target_family = "wasm")]
mod board;
mod games;
#[cfg(target_family = "wasm")]
mod memory;
#[cfg(target_family = "wasm")]
pub mod patch;

pub use games::{game, mount, serve, serve_homework, serve_only};
