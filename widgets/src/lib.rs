//! Each board and figure as state, update and view.
//!
//! The generator writes a view as HTML, and the browser patches the same view in place. Imports run
//! down these floors: the registry, the games, `authoring`, [`homework`], [`task`], [`solo`],
//! [`live`], [`widget`], [`setup`], [`game`], [`tree`] and `text`. What only a build needs is left
//! out of the wasm.

#[cfg(feature = "author")]
mod authoring;
pub mod game;
pub mod homework;
pub mod live;
mod registry;
pub mod search;
pub mod setup;
pub mod solo;
pub mod task;
mod text;
pub mod tree;
pub mod widget;

pub mod codes;
pub mod domineering;
pub mod hanoi;
pub mod nim;
pub mod omok;
pub mod takeaway;
pub mod tictactoe;

#[cfg(feature = "author")]
pub use registry::authored::CUES;
pub use registry::{ENTRIES, GAMES, mount_classwork};

/// What authors write: blocks and values, read and computed at build time.
#[cfg(feature = "author")]
pub mod author {
    pub use crate::authoring::*;
    pub use crate::registry::authored::is_nearly_a_game;
    pub use crate::registry::authored::{Fence, block, fence, value, with_particle, with_values};
}

/// What every game's drawing shares: the marks on a board, and the buttons that change its start.
pub mod drawing {
    pub use crate::game::{Marks, start_button, stepper};
}

/// What has been proved about a position in a game with no draws.
pub mod knowledge {
    pub use crate::game::{Effort, Goal, Knowledge, Outlook, Question};
}
