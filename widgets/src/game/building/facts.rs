//! What a block tells the build about itself, to be checked against other blocks.

use games::Level;

/// What one block says.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// Its `rule`, in a game that has that key.
    pub rule: Option<BlockRule>,
    /// Whether it deals its own problems.
    pub deals: bool,
    /// The series that it sets as homework.
    pub homework: Option<Series>,
    /// The series whose answers it shows.
    pub answered: Option<Series>,
}

/// The rule that a block plays by.
#[derive(Clone, Debug)]
pub struct BlockRule {
    /// Its English name.
    pub name: &'static str,
    /// Its name in the language of messages.
    pub shown: &'static str,
    /// Whether the block says so, and doesn't just take the default.
    pub is_stated: bool,
}

/// All that decides which problems are dealt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Series {
    pub(crate) game: &'static str,
    pub(crate) rule: String,
    pub(crate) level: Level,
    pub(crate) seed: String,
}
