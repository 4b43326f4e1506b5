//! What comes with a game at build time, besides its blocks and values.

pub use at_build::Extras;

#[cfg(feature = "author")]
mod at_build {
    use crate::game::Authoring;
    use crate::game::building::{Command, cues::Cues};

    /// What comes with a game at build time.
    #[derive(Clone, Copy)]
    pub struct Extras {
        /// Its Korean words, each with the English one.
        pub korean: &'static [(&'static str, &'static str)],
        /// What `myosu suggest` looks for.
        pub cues: Option<&'static Cues>,
        /// Its `myosu solve` command.
        pub solve: Option<Command>,
    }

    impl Extras {
        pub(crate) const fn of<G: Authoring>() -> Extras {
            Extras { korean: G::KOREAN, cues: G::CUES, solve: G::SOLVE }
        }
    }
}

#[cfg(not(feature = "author"))]
mod at_build {
    /// What comes with a game at build time, which in the browser is nothing.
    #[derive(Clone, Copy)]
    pub struct Extras;

    impl Extras {
        #[expect(clippy::extra_unused_type_parameters, reason = "it is called as in a build")]
        pub(crate) const fn of<G: crate::game::Authoring>() -> Extras {
            Extras
        }
    }
}
