//! The build's answers about positions: each solved once, within a limit on all the work.

use super::names;
use super::typed::count;
use crate::game::{Analysis, Effort, Goal, Outcome, Rules};
use messages::{Problem, tr};
use std::any::Any;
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
    /// The games that the site defines.
    definitions: Mutex<Vec<SiteGame>>,
}

/// A game that a site defines, as it is written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SiteGame {
    /// Its name.
    pub name: String,
    /// The lines of its fence.
    pub text: String,
}

type Printed = OnceLock<Result<String, Problem>>;

#[derive(Default)]
struct State {
    /// The [`Analysis`] of each position, by its game.
    answers: HashMap<(&'static str, String), Box<dyn Any + Send>>,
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

    /// Takes the games that the site defines, and says whether they have changed. Of two with one
    /// name, the first counts.
    pub fn define(&self, games: Vec<SiteGame>) -> bool {
        let has_changed = std::mem::replace(&mut *lock(&self.definitions), games.clone()) != games;
        if has_changed {
            lock(&self.values).clear();
        }
        has_changed
    }

    /// The games that the site defines.
    pub fn definitions(&self) -> Vec<SiteGame> {
        lock(&self.definitions).clone()
    }

    /// The site's game of this name.
    pub fn definition(&self, name: &str) -> Option<SiteGame> {
        let wanted = names::key(name);
        lock(&self.definitions).iter().find(|game| names::key(&game.name) == wanted).cloned()
    }

    /// The positions searched in this build.
    pub fn spent(&self) -> u64 {
        self.state().spent
    }

    /// The most positions that a build may search.
    pub fn limit(&self) -> u64 {
        self.state().limit.unwrap_or(USUAL_LIMIT)
    }

    /// What `goal` asks about `position`, all of it proved.
    pub fn analyse<G: Rules>(
        &self,
        position: &G,
        goal: Goal,
    ) -> Result<Analysis<G::Move>, Problem> {
        let moves = position.moves().len();
        let analysis = self.extend((position.game(), position.encode()), |found, nodes| {
            if found.meets(goal, moves) {
                return 0;
            }
            position.analyse(goal, Effort::Build(nodes), found)
        });
        if analysis.meets(goal, moves) {
            Ok(analysis)
        } else if analysis.is_exhausted {
            let fix = tr!("choose a position that is nearer its end");
            Err(Problem::new(tr!("the solver cannot prove this position"), fix))
        } else {
            Err(self.refusal())
        }
    }

    /// What a question gets once the build's allowance is spent.
    pub fn refusal(&self) -> Problem {
        let message =
            tr!("the build would search over {limit} positions", limit = count(self.limit()));
        Problem::new(
            message,
            tr!(
                "use fewer large boards that are nearly empty, or allow a longer build with \
                 `search_limit = {more}` in myosu.toml",
                more = self.limit().saturating_mul(10)
            ),
        )
    }

    /// How `position` ends with best play.
    pub fn outcome<G: Rules>(&self, position: &G) -> Result<Outcome, Problem> {
        if position.outcome().is_over() {
            return Ok(position.outcome());
        }
        let value = self.analyse(position, Goal::Winner)?.value(position.moves().len());
        Ok(value.map_or(Outcome::Ongoing, |value| Outcome::worth(value, position.mover())))
    }

    /// The player who wins `position` with best play.
    pub fn winner<G: Rules>(&self, position: &G) -> Result<usize, Problem> {
        let drawn =
            || Problem::new(tr!("this position is a draw"), tr!("choose one that a player wins"));
        self.outcome(position)?.winner().ok_or_else(drawn)
    }

    /// Lets `search` add to what is known of a game's encoded position. It is given the nodes that
    /// are left, and returns those that it spent.
    pub(crate) fn extend<M: Clone + Send + 'static>(
        &self,
        position: (&'static str, String),
        search: impl FnOnce(&mut Analysis<M>, u64) -> u64,
    ) -> Analysis<M> {
        // The lock is held through the search, so that two pages never solve one position.
        let State { answers, spent, limit } = &mut *self.state();
        let kept = answers.entry(position).or_insert_with(|| Box::new(Analysis::<M>::default()));
        let analysis: &mut Analysis<M> = kept.downcast_mut().expect("a game has one type of move");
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
