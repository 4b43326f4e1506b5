//! What a game gives a board, so that play, review, puzzles, homework and links are written once.
//!
//! A game implements three traits on the type of its positions: [`Rules`], [`Words`] and [`View`].

mod analysis;
mod practice;
mod rules;
mod spot;
mod view;
mod words;

pub use analysis::{Advice, Analysis, Effort, Goal, Value};
pub use practice::Practice;
pub use rules::{Outcome, Player, Puzzle, Rules, Verdict};
pub use spot::Spot;
pub use view::{Choices, Input, Lens, Reply, Scene, View};
pub use words::{Grade, Hint, Judgement, Words};

/// A game with all that a board needs. Whatever has the three traits is one.
pub trait Game: View {}

impl<G: View> Game for G {}
