//! Endless puzzles that follow from a seed.

use super::rules::{Puzzle, Rules};
use crate::link::hash;
use games::{Level, Random};

/// After this many repeats in a row, a series is taken to have no new puzzle left.
const MAX_REPEATS: usize = 1000;

/// A place in a series of puzzles. Addresses, worksheets and homework store it, so the puzzle that
/// it gives never changes.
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

    /// The puzzle at this place, under the rule of `like`.
    pub fn puzzle<G: Rules>(self, like: &G) -> Puzzle<G> {
        let place = u64::from(self.number) << 2 | self.level as u64;
        like.puzzle(self.level, &mut Random::new(u64::from(self.seed) << 32 ^ place))
    }

    /// The puzzles from here on, less those that repeat an earlier one.
    pub fn distinct<G: Rules>(mut self, like: G) -> impl Iterator<Item = Puzzle<G>> {
        let mut seen = Vec::new();
        let next_new = move || {
            for _ in 0..MAX_REPEATS {
                let puzzle = self.puzzle(&like);
                self.number += 1;
                let identity = puzzle.start.identity();
                if !seen.contains(&identity) {
                    seen.push(identity);
                    return Some(puzzle);
                }
            }
            None
        };
        std::iter::from_fn(next_new).fuse()
    }

    /// The first puzzle at another level.
    pub(crate) fn at_level(self, level: Level) -> Option<Practice> {
        (level != self.level).then_some(Practice { level, number: 1, ..self })
    }

    /// The puzzle this many further on, if there is one.
    pub(crate) fn step(self, by: i32) -> Option<Practice> {
        let number = self.number.checked_add_signed(by).filter(|&number| number > 0)?;
        Some(Practice { number, ..self })
    }

    /// The puzzle of this number in the same series.
    #[must_use]
    pub fn at(self, number: u32) -> Practice {
        Practice { number: number.max(1), ..self }
    }
}
