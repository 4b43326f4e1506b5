//! A student's board: one problem after another, then a name, a score and a link.

mod handover;
mod questions;
mod results;
mod saved;
mod state;
mod update;
mod view;

pub use state::Homework;
