//! Domineering on boards up to 8×8.
//!
//! A set of cells is a `u64` in which bit `8 * row + column` stands for a cell, counting from 0.

mod board;
mod counts;
mod domino;
pub mod opponent;
mod position;
pub mod puzzle;
mod side;
pub mod solver;

pub use board::{Board, BoardError, Cell, Fault, MAX_SIZE};
pub use counts::{Counts, Proof};
pub use domino::{Domino, Dominoes};
pub use position::Position;
pub use side::Side;
