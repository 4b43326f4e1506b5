//! Korean particles, numbers, jamo and search matching. No I/O.

mod jamo;
mod number;
mod particle;
pub mod search;

pub use number::{grouped, ordinal};
pub use particle::Particle;
