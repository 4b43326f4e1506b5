//! The build's answers about positions: each solved once, within a limit on all the work.

use crate::game::analysis::Analysis;
use messages::Problem;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

/// The most positions that the solver may search in one build, unless a site asks for more. It
/// takes a few seconds, so that a refusal does too.
const USUAL_LIMIT: u64 = 8_000_000;

/// Solves positions and remembers the answers, from one build to the next if it is kept.
#[derive(Default)]
pub struct Oracle {
    state: Mutex<State>,
    /// Values, by their calls. A long search holds `state`, and need not hold up these.
    values: Mutex<HashMap<String, Arc<Printed>>>,
}

type Printed = OnceLock<Result<String, Problem>>;

#[derive(Default)]
struct State {
    answers: HashMap<(&'static str, String), Analysis>,
    spent: u64,
    limit: Option<u64>,
}

impl Oracle {
    /// An oracle that may search `limit` positions until it is renewed.
    pub fn with_limit(limit: u64) -> Oracle {
        let oracle = Oracle::default();
        oracle.renew(Some(limit));
        oracle
    }

    /// Begins a new build's allowance, of `limit` positions or the usual number. A value that
    /// failed is tried again.
    pub fn renew(&self, limit: Option<u64>) {
        let mut state = self.state();
        (state.spent, state.limit) = (0, limit);
        lock(&self.values).retain(|_, printed| matches!(printed.get(), Some(Ok(_))));
    }

    /// The positions searched in this build.
    pub fn spent(&self) -> u64 {
        self.state().spent
    }

    /// The most positions that a build may search.
    pub fn limit(&self) -> u64 {
        self.state().limit.unwrap_or(USUAL_LIMIT)
    }

    /// Lets `search` add to what is known of a game's encoded position. It is given the nodes that
    /// are left, and returns those that it spent.
    pub(crate) fn extend(
        &self,
        position: (&'static str, String),
        search: impl FnOnce(&mut Analysis, u64) -> u64,
    ) -> Analysis {
        // The lock is held through the search, so that two pages never solve one position.
        let State { answers, spent, limit } = &mut *self.state();
        let analysis = answers.entry(position).or_default();
        *spent += search(analysis, limit.unwrap_or(USUAL_LIMIT).saturating_sub(*spent));
        analysis.clone()
    }

    /// The value of `call`, which only the first to ask must `compute`.
    pub(crate) fn remember(
        &self,
        call: &str,
        compute: impl FnOnce() -> Result<String, Problem>,
    ) -> Result<String, Problem> {
        let printed = lock(&self.values).entry(call.into()).or_default().clone();
        printed.get_or_init(compute).clone()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
