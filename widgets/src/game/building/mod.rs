//! The types that a game needs only at build time.

mod command;
pub mod cues;
mod facts;
mod figure;
mod function;
mod glossary;
pub mod names;
mod oracle;
mod sketch;
pub mod slips;

pub use command::{Command, Solve, Terminal};
pub use facts::{BlockRule, Facts, Series};
pub use figure::{Entries, Figure};
pub use function::{Arguments, Function};
pub use messages::Problem;
pub use oracle::Oracle;
pub use sketch::{Ink, Shape, Sketch};
