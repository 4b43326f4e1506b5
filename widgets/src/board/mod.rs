//! The live board of any game, for two or for one: play, puzzles, step-through and review.

mod aside;
mod hints;
mod history;
mod opponent;
mod review;
mod saved;
mod search;
mod series;
mod settings;
mod setup;
mod state;
mod status;
mod update;
mod view;

pub use search::think;
pub use setup::{Config, Kind, Link, OPPONENTS, Setup};
pub use state::Board;
pub(crate) use status::fault;
