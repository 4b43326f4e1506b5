//! A game for one under its name. Two names may share one type of position.

use super::traits::Solo;

/// A name in the registry, usually on a type with no fields.
pub trait Listing {
    /// Its positions.
    type Game: Solo;
    /// Its name in blocks, values, links and `data-game`.
    const NAME: &'static str;
    /// Its name for readers.
    const TITLE: &'static str;
}

pub use at_build::Authoring;
#[cfg(feature = "author")]
pub use at_build::Sketched;

#[cfg(feature = "author")]
mod at_build {
    use super::{Listing, Solo};
    use crate::game::building::{Command, Function, Sketch, cues::Cues};
    use crate::game::vocabulary::BlockKind;

    /// What only a build needs of a game for one.
    pub trait Authoring: Listing {
        /// What may follow the game's name on a fence.
        const BLOCKS: &'static [BlockKind];
        /// What may follow the game's name in `{{game.function}}`.
        const FUNCTIONS: &'static [Function] = &[];
        /// Korean words for the game, its kinds, keys and functions, each with the English one.
        const KOREAN: &'static [(&'static str, &'static str)] = &[];
        /// What `myosu suggest` looks for.
        const CUES: Option<&'static Cues> = None;
        /// Its `myosu solve` command.
        const SOLVE: Option<Command> = None;
    }

    /// A position that a block can show.
    pub trait Sketched: Solo {
        /// A picture for link previews.
        fn sketch(&self) -> Sketch;
    }
}

#[cfg(not(feature = "author"))]
mod at_build {
    /// What only a build needs of a game for one, which in the browser is nothing.
    pub trait Authoring: super::Listing {}

    impl<L: super::Listing> Authoring for L {}
}
