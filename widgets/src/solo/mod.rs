//! A live board for any game for one: play, puzzles, step-through and review.
//!
//! A game implements [`Rules`], [`Engine`], [`View`] and [`Coach`] on its positions, and is
//! registered through a [`Listing`]. The board takes its events, focus, buttons, shelf, practice
//! series and link format from the duel's, but none of the duel itself, so that a solo game's
//! module does not carry it.

mod config;
mod entry;
mod findings;
mod history;
mod listing;
mod live;
mod settings;
mod state;
mod talk;
mod traits;
mod update;
mod view;

pub use config::{Config, Setup};
#[cfg(feature = "author")]
pub use listing::Sketched;
pub use listing::{Authoring, Listing};
pub use state::Board;
pub use talk::{Advice, Choices, Grade, Input, Judgement, Need, Reply, start_button};
pub use traits::{Coach, Engine, Rules, Scene, Solo, View};
