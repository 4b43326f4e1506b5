//! A practice board's way through its series of puzzles.

use super::state::Board;
use crate::game::{Game, Practice};

/// The most repeats that one turn of the page passes over.
const MAX_SKIPPED: usize = 40;

impl<G: Game> Board<G> {
    /// Opens the puzzle at `place`, whatever came before it.
    pub(super) fn set_puzzle(&mut self, place: Practice) {
        self.config.practise(place);
        self.put_aside.clear();
        self.new_game();
    }

    /// Opens `place` as the first puzzle of another series.
    pub(super) fn begin_series(&mut self, place: Practice) {
        self.seen.clear();
        self.set_puzzle(place);
    }

    /// Goes `by` one puzzle, passing over any that the reader has met under another number.
    pub(super) fn turn_to_puzzle(&mut self, by: i32) -> Option<()> {
        let here = self.config.practice?;
        let shown = (here.number, self.config.setup.start.identity());
        if !self.seen.contains(&shown) {
            self.seen.push(shown.clone());
        }
        let next = self.next_new(here, by).or_else(|| {
            // A small series has run out, and goes round again.
            self.seen = vec![shown];
            self.next_new(here, by)
        });
        self.set_puzzle(next.or(here.step(by))?);
        Some(())
    }

    fn next_new(&self, from: Practice, by: i32) -> Option<Practice> {
        let is_new = |place: &Practice| {
            let identity = place.puzzle(&self.config.setup.start).start.identity();
            !self.seen.iter().any(|seen| seen.1 == identity && seen.0 != place.number)
        };
        std::iter::successors(from.step(by), |place| place.step(by)).take(MAX_SKIPPED).find(is_new)
    }
}
