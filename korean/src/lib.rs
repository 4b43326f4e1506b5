//! Korean particles, numbers, jamo and search matching. No I/O.

mod number;
mod particle;

pub use number::{grouped, ordinal};
pub use particle::Particle;
