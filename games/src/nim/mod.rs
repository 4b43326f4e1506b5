//! Nim, under the normal and the misère rule.

pub mod census;
pub mod opponent;
mod position;
pub mod puzzle;

pub use position::{Position, Rule, Take};
