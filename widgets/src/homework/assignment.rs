//! What a teacher has set: all that decides the problems.

use crate::task::Source;
use games::Level;

/// Finds the game of this name.
pub type Finder = fn(&str) -> Option<Source>;

/// A fixed set of problems. Two that are equal have the same problems, in every release.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Assignment {
    /// The game's name.
    pub game: String,
    /// An encoded position whose rule the problems keep, or nothing for the usual rule.
    pub rule: String,
    /// The name of the series.
    pub seed: String,
    /// How hard it is.
    pub level: Level,
    /// How many problems it has.
    pub count: usize,
}

impl Assignment {
    /// The most problems in one.
    pub const MAX_COUNT: usize = 60;

    /// The first `count` different problems of a series.
    pub fn new(game: &str, rule: &str, seed: &str, level: Level, count: usize) -> Assignment {
        Assignment { game: game.into(), rule: rule.into(), seed: seed.into(), level, count }
    }

    /// Its five fields, each on a line.
    pub(super) fn write(&self) -> String {
        let Assignment { game, rule, seed, level, count } = self;
        format!("{game}\n{rule}\n{seed}\n{}\n{count}\n", *level as u8)
    }

    /// Takes what [`Assignment::write`] wrote from `lines`.
    pub(super) fn read(lines: &mut dyn Iterator<Item = &str>) -> Option<Assignment> {
        let (game, rule, seed) = (lines.next()?, lines.next()?, lines.next()?);
        let level = Level::new(lines.next()?.parse().ok()?)?;
        let count = lines.next()?.parse().ok()?;
        (1..=Self::MAX_COUNT).contains(&count).then(|| Self::new(game, rule, seed, level, count))
    }
}
