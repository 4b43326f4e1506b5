//! The functions that values call.

use super::oracle::Oracle;
use messages::{Problem, tr, translate};
use std::collections::VecDeque;

/// One function for values.
pub struct Function {
    /// Its name.
    pub name: &'static str,
    /// Arguments that show how to call it.
    pub example: &'static str,
    /// Computes the value as it is printed.
    pub compute: fn(&mut Arguments) -> Result<String, Problem>,
}

/// The words after a function's name.
pub struct Arguments<'a> {
    /// The build's solver.
    pub oracle: &'a Oracle,
    /// The function's name as the author wrote it, with its game's.
    pub called: String,
    /// The words not yet read. `1 ~ 7` and `6 × 6` are one word each.
    pub words: VecDeque<String>,
}

impl Arguments<'_> {
    /// The next word, which gives `what`.
    pub fn next(&mut self, what: &str) -> Result<String, Problem> {
        self.words
            .pop_front()
            .ok_or_else(|| Problem::new(tr!("{what} is missing", what = translate(what)), ""))
    }

    /// All the words that are left.
    pub fn rest(&mut self) -> String {
        Vec::from(std::mem::take(&mut self.words)).join(" ")
    }
}
