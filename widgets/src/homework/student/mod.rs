//! A student's board: one problem after another, then a name, a score and a link.

mod results;
mod state;
mod update;
mod view;

pub use state::Homework;
