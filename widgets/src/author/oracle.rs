//! The build's answers about positions: each solved once, within a limit on all the work.

use super::{Problem, count};
use crate::game::Position;
use crate::knowledge::{Effort, Goal, Knowledge};
use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The most positions that the solver may search in one build.
const MAX_NODES: u64 = 50_000_000;

/// Solves positions and remembers the answers, from one build to the next if it is kept.
pub struct Oracle {
    limit: u64,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    answers: HashMap<(&'static str, String), Knowledge>,
    spent: u64,
}

impl Default for Oracle {
    fn default() -> Oracle {
        Oracle::with_limit(MAX_NODES)
    }
}

impl Oracle {
    /// An oracle that may search `limit` positions in a build.
    pub fn with_limit(limit: u64) -> Oracle {
        Oracle { limit, state: Mutex::default() }
    }

    /// Begins a new build's allowance.
    pub fn renew(&self) {
        self.state().spent = 0;
    }

    /// The positions searched in this build.
    pub fn spent(&self) -> u64 {
        self.state().spent
    }

    /// What `goal` asks about `position`.
    pub fn know(&self, position: &Position, goal: Goal) -> Result<Knowledge, Problem> {
        // The lock is held through the search, so that two pages never solve one position.
        let State { answers, spent } = &mut *self.state();
        let known = answers.entry((position.family().name, position.encode())).or_default();
        if !known.meets(goal, position) {
            *spent += position.solve(goal, Effort::Build(self.limit.saturating_sub(*spent)), known);
        }
        known.meets(goal, position).then(|| known.clone()).ok_or_else(|| {
            let message = format!("the build would search over {} positions", count(self.limit));
            Problem::new(message, "use fewer large boards that are nearly empty")
        })
    }

    /// The player who wins `position` with best play.
    pub fn winner(&self, position: &Position) -> Result<usize, Problem> {
        let mover_wins = self.know(position, Goal::Winner)?.mover_wins(position) == Some(true);
        Ok(position.mover() ^ usize::from(!mover_wins))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
