//! Each board and figure as state, update and view.
//!
//! The generator writes a view as HTML, and the browser patches the same view in place. Each of
//! these imports only from those after it: `syntax`, [`games`], [`entry`], `author`, [`homework`],
//! [`board`], [`gadget`], [`widget`], [`controls`], [`game`], [`link`] and [`html`].
//!
//! What only a build needs is behind the feature `author`, which the boards' modules leave off.

#[cfg(feature = "author")]
pub mod author;
mod base32;
pub mod board;
pub mod controls;
pub mod entry;
pub mod gadget;
pub mod game;
pub mod games;
pub mod homework;
pub mod html;
pub mod link;
pub mod search;
#[cfg(feature = "author")]
pub mod syntax;
pub mod widget;

pub use crate::games::ENTRIES;
