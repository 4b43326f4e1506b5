//! One solver for every game: retrograde analysis by tiers, with distances and draws.

mod block;
mod cycles;
mod explore;
mod graph;
mod key;
mod label;
mod limits;
pub(super) mod score;
mod table;
mod threads;

pub(super) use explore::Tally;
pub(super) use key::{Key, Packing, Wide};
pub(super) use limits::Limits;
pub use limits::{BROWSER_LIMIT, NATIVE_LIMIT};
pub use score::{Value, Worth};
pub(super) use table::Table;

use super::{Game, Position};
use explore::Explorer;
use label::Labeller;
use std::sync::Arc;

/// The positions that can be reached, with the start and finished ones, and no symmetry folded.
/// The side to move counts, except where both sides have the same pieces and moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts {
    /// All of them.
    pub total: u64,
    /// Those that the side to move wins.
    pub won: u64,
    /// Those that it loses, or that have no solution in a puzzle for one.
    pub lost: u64,
    /// The others.
    pub drawn: u64,
}

/// How far a solver has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Progress {
    /// There is more to do.
    Working,
    /// Every position has its worth.
    Solved,
    /// The game is past the limit, and the memory has been given back.
    TooLarge,
}

/// Labels every position that can be reached from one, a slice at a time or all at once.
pub struct Solver {
    game: Arc<Game>,
    limits: Limits,
    /// Gone once the game has proved too large.
    explorer: Option<Explorer>,
    /// There once every position has been found.
    labeller: Option<Labeller>,
    steps: u64,
}

impl Solver {
    /// Sets out to solve a game of up to `limit` positions, in which mirror images count once.
    pub fn new(game: Arc<Game>, from: Position, limit: u64) -> Solver {
        let limits = Limits::new(&game, limit);
        let explorer = Explorer::new(game.clone(), &from);
        Solver { game, limits, explorer: Some(explorer), labeller: None, steps: 0 }
    }

    /// Works for about `steps` on this thread. A step is a visit to a position, and each position
    /// has two or three.
    pub fn advance(&mut self, steps: u64) -> Progress {
        self.run(steps, 1)
    }

    /// Works to the end, on every core.
    #[cfg(feature = "long-searches")]
    pub fn finish(&mut self) -> Progress {
        self.run(u64::MAX, threads::available())
    }

    fn run(&mut self, steps: u64, threads: usize) -> Progress {
        let end = self.steps.saturating_add(steps);
        while self.steps < end && self.progress() == Progress::Working {
            let most = usize::try_from(end - self.steps).unwrap_or(usize::MAX);
            match self.round(most, threads) {
                Some(steps) => self.steps += steps as u64,
                None => (self.explorer, self.labeller) = (None, None),
            }
        }
        self.progress()
    }

    /// Works on about `most` positions, and tells how many. `None` if the game is too large.
    fn round(&mut self, most: usize, threads: usize) -> Option<usize> {
        if let Some(labeller) = &mut self.labeller {
            return labeller.round(most, threads);
        }
        let explorer = self.explorer.as_mut()?;
        let steps = explorer.round(most, threads);
        if steps == 0 {
            self.labeller =
                Some(Labeller::new(explorer.take_blocks(), self.game.definition.is_solo));
        }
        let tally = explorer.tally;
        (self.limits.allow(tally.stored, tally.stored_moves) && !tally.is_overfull).then_some(steps)
    }

    fn progress(&self) -> Progress {
        match (&self.explorer, self.solved()) {
            (None, _) => Progress::TooLarge,
            (_, None) => Progress::Working,
            _ => Progress::Solved,
        }
    }

    fn solved(&self) -> Option<&Labeller> {
        self.labeller.as_ref().filter(|labeller| labeller.is_done())
    }

    /// The steps spent so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// What a position is worth to its mover, once the game is solved and if it can be reached.
    pub fn worth(&self, position: &Position) -> Option<Worth> {
        let labeller = self.solved().filter(|_| self.game.holds(position))?;
        let score = labeller.score(self.explorer.as_ref()?.find(position)?);
        Some(score::worth(score, self.game.definition.is_solo))
    }

    /// How many positions there are of each value, once the game is solved.
    pub fn counts(&self) -> Option<Counts> {
        Some(self.solved()?.counts)
    }

    pub(super) fn tally(&self) -> Option<Tally> {
        Some(self.explorer.as_ref()?.tally)
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Solver").field("steps", &self.steps).finish_non_exhaustive()
    }
}
