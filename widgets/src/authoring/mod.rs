//! What a game's blocks, values and command are made with.

mod block;
mod common;
mod homework;
mod kinds;
mod proofs;
mod record;
pub mod solo;
mod typed;
mod worksheet;

pub use crate::game::building::{
    Arguments, BlockRule, Command, Facts, Figure, Function, Ink, Oracle, Problem, Series, Shape,
    Sketch, Solve, Terminal, cues, names, slips,
};
pub use crate::game::vocabulary::{Block, BlockKind, Vocabulary};
pub use common::{
    gadget, lenses, live, options, options_with, practice, practice_like, puzzle, still,
};
pub use homework::{homework, homework_from, homework_like};
pub use record::{after, moves_in_turn};
pub use typed::{choice, choice_with, count, counted, list, number, range, switch, tidy};
pub use worksheet::{answer_sheet, worksheet, worksheet_like};
