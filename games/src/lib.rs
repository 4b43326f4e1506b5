//! Rules, solvers and counting. No I/O, no HTML, no Korean.

pub mod codes;
mod difficulty;
pub mod domineering;
pub mod hanoi;
pub mod nim;
pub mod omok;
mod random;
pub mod rules;
pub mod takeaway;
pub mod tictactoe;

pub use difficulty::{Level, Strength};
pub use random::Random;
