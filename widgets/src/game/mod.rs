//! What a game provides, so that play, review, puzzles and links are written once.
//!
//! A game implements [`Rules`], [`Engine`], [`View`] and [`Coach`], which make it a [`Duel`]. The
//! boards see every game through one type-erased trait, [`Game`].

mod adapter;
mod advice;
mod analysis;
#[cfg(feature = "author")]
pub(crate) mod building;
mod caveats;
mod inquiry;
mod marks;
mod moves;
mod outcome;
mod rooms;
mod seam;
mod starts;
mod traits;

pub use adapter::Duel;
pub use advice::{Advice, Hint, Outlook};
pub use analysis::{Analysis, Effort, Goal, Knowledge};
pub use caveats::{Caveats, Slip};
pub use inquiry::{Inquiry, Question};
pub use marks::{Lens, Marks, Scene, WINNING_LENS};
pub use moves::{Move, Press, read_moves, write_moves};
pub use outcome::{Outcome, Player, Value};
#[cfg(feature = "author")]
pub(crate) use seam::vocabulary;
pub use seam::{Choices, Family, Game, Position};
pub use starts::{start_button, stepper};
pub use traits::{Authoring, Coach, Engine, Rules, View};
