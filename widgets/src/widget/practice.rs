//! Endless puzzles that follow from a seed.

use super::{Config, Kind, Widget};
use crate::game::Family;
use crate::setup::{Setup, hash};
use games::{Level, Random, Strength};

/// A place in a series of puzzles. Addresses and worksheets store it, so the puzzle that it gives
/// never changes.
#[derive(Clone, Copy)]
pub struct Practice {
    seed: u32,
    /// How hard the series is.
    pub level: Level,
    /// The puzzle's number, from 1.
    pub number: u32,
}

impl Practice {
    /// The first puzzle of the series named `seed`, which may be any text.
    pub fn new(seed: &str, level: Level) -> Practice {
        Practice { seed: hash(seed), level, number: 1 }
    }

    /// The first puzzle at another level.
    pub(super) fn at_level(self, level: Level) -> Option<Practice> {
        (level != self.level).then_some(Practice { level, number: 1, ..self })
    }

    /// The puzzle in `family`.
    pub fn config(self, family: &Family) -> Config {
        let place = u64::from(self.number) << 2 | self.level as u64;
        let mut random = Random::new(u64::from(self.seed) << 32 ^ place);
        let (start, key) = (family.puzzle)(self.level, &mut random);
        let config = Config::new(Kind::Puzzle, Setup::new(start, Some(Strength::Perfect)));
        Config { key, practice: Some(self), ..config }
    }
}

impl Widget {
    /// Moves a practice board to the place that an address names. Level 0 keeps the author's.
    pub fn practise(&mut self, seed: &str, level: u32, number: u32) {
        if let Some(practice) = self.config.practice {
            let level = Level::new(level).unwrap_or(practice.level);
            self.pose(Practice { number: number.max(1), ..Practice::new(seed, level) });
        }
    }

    pub(super) fn pose(&mut self, practice: Practice) {
        let Config { undo, confirm, .. } = self.config;
        self.config = Config { undo, confirm, ..practice.config(self.setup.start.family()) };
        self.load(Setup { lenses: self.setup.lenses, ..self.config.setup.clone() });
    }
}
