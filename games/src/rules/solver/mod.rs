//! One solver for every game: retrograde analysis by tiers, with distances and draws.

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
pub(super) use key::{Packing, Wide};
pub(super) use limits::Limits;
pub use limits::{BROWSER_LIMIT, NATIVE_LIMIT};
pub use score::{Value, Worth};
pub(super) use table::Table;

use super::{Game, Position};
use explore::Explorer;
use graph::Graph;
use key::Key;
use label::Labeller;
use score::Score;
use std::sync::Arc;

/// How many positions each thread expands in a round. It bounds the outboxes' memory.
const ROUND: usize = 1 << 15;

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

impl Counts {
    fn add(&mut self, scores: &[Score], orbits: &[u8], is_solo: bool) {
        for (&score, &orbit) in scores.iter().zip(orbits) {
            self.total += u64::from(orbit);
            self.won += u64::from(orbit) * u64::from(score > 0);
            self.lost += u64::from(orbit) * u64::from(score < Score::from(is_solo));
        }
        self.drawn = self.total - self.won - self.lost;
    }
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

enum Stage<K> {
    Exploring(Explorer<K>),
    Labelling(Labeller<K>),
    TooLarge,
}

/// The work on one game, with keys of one width.
struct Analysis<K> {
    graph: Graph<K>,
    limits: Limits,
    stage: Stage<K>,
    tally: Tally,
}

impl<K: Key> Analysis<K> {
    fn new(game: Arc<Game>, from: &Position, limit: u64) -> Self {
        let limits = Limits::new(&game, limit);
        let graph = Graph::new(game, from);
        let stage = Stage::Exploring(Explorer::new(graph.node(from)));
        Analysis { graph, limits, stage, tally: Tally::default() }
    }
}

/// An [`Analysis`] of either width.
trait Work: Send + Sync {
    /// Works on about `most` positions, and tells how many.
    fn round(&mut self, most: usize, threads: usize) -> usize;
    fn progress(&self) -> Progress;
    fn tally(&self) -> Tally;
    fn counts(&self) -> Option<Counts>;
    fn worth(&self, position: &Position) -> Option<Worth>;
}

impl<K: Key> Work for Analysis<K> {
    fn round(&mut self, most: usize, threads: usize) -> usize {
        let steps = match &mut self.stage {
            Stage::Exploring(explorer) => {
                let steps = explorer.round(&self.graph, most.min(ROUND * threads), threads);
                self.tally = explorer.tally;
                let fits = self.limits.allow(explorer.stored, self.tally.folded_moves);
                if steps == 0 {
                    self.stage = Stage::Labelling(Labeller::new(explorer.take_tables()));
                }
                fits.then_some(steps)
            }
            Stage::Labelling(labeller) => labeller.round(&self.graph, most, threads),
            Stage::TooLarge => None,
        };
        if steps.is_none() {
            self.stage = Stage::TooLarge;
        }
        steps.unwrap_or(0)
    }

    fn progress(&self) -> Progress {
        match &self.stage {
            Stage::Labelling(labeller) if labeller.is_done() => Progress::Solved,
            Stage::TooLarge => Progress::TooLarge,
            _ => Progress::Working,
        }
    }

    fn tally(&self) -> Tally {
        self.tally
    }

    fn counts(&self) -> Option<Counts> {
        let Stage::Labelling(labeller) = &self.stage else { return None };
        labeller.is_done().then_some(labeller.counts)
    }

    fn worth(&self, position: &Position) -> Option<Worth> {
        let Stage::Labelling(labeller) = &self.stage else { return None };
        let game = &self.graph.game;
        if !labeller.is_done() || !game.holds(position) {
            return None;
        }
        Some(score::worth(labeller.score(self.graph.node(position))?, game.definition.is_solo))
    }
}

/// Labels every position that can be reached from one, a slice at a time or all at once.
pub struct Solver {
    work: Box<dyn Work>,
    steps: u64,
}

impl Solver {
    /// Sets out to solve a game of up to `limit` positions, in which mirror images count once.
    pub fn new(game: Arc<Game>, from: Position, limit: u64) -> Solver {
        let work: Box<dyn Work> = match Packing::new(&game).is_narrow() {
            true => Box::new(Analysis::<u64>::new(game, &from, limit)),
            false => Box::new(Analysis::<Wide>::new(game, &from, limit)),
        };
        Solver { work, steps: 0 }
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
        while self.steps < end && self.work.progress() == Progress::Working {
            let most = usize::try_from(end - self.steps).unwrap_or(usize::MAX);
            self.steps += self.work.round(most, threads) as u64;
        }
        self.work.progress()
    }

    /// The steps spent so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// What a position is worth to its mover, once the game is solved and if it can be reached.
    pub fn worth(&self, position: &Position) -> Option<Worth> {
        self.work.worth(position)
    }

    /// How many positions there are of each value, once the game is solved.
    pub fn counts(&self) -> Option<Counts> {
        self.work.counts()
    }

    pub(super) fn tally(&self) -> Tally {
        self.work.tally()
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Solver").field("steps", &self.steps).finish_non_exhaustive()
    }
}
