//! What is known about a defined game: a table where it can be solved, and a search where not.

use super::invention::Invention;
use crate::game::{Analysis, Effort, Value};
use games::rules::{self, BROWSER_LIMIT, Game, Move, Position, Progress, Size, Solver, Worth};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

/// The positions that a solver visits in one slice.
const SLICE_STEPS: u64 = 200_000;

/// How many positions the worker tries for, in a game that may be too large.
const TRIAL_LIMIT: u64 = 300_000;

/// The nodes of a search in a glance, and in its one slice.
const SEARCH_NODES: (u64, u64) = (3_000, 400_000);

/// How many games are kept ready.
const KEPT: usize = 16;

thread_local! {
    /// The latest games. The worker reads one again for each slice.
    static READY: RefCell<Vec<Rc<Ready>>> = const { RefCell::new(Vec::new()) };
}

/// The solver of the latest game that is not small, under that game's code. One table is memory enough.
static LARGE: Mutex<Option<(String, Solver)>> = Mutex::new(None);

/// A game that is compiled, with the position that its boards start from.
pub struct Ready {
    pub invention: Invention,
    pub game: Arc<Game>,
    pub origin: Position,
    pub size: Size,
    /// The invention and the origin, as links write them.
    pub code: String,
    table: OnceCell<Solver>,
}

impl Ready {
    /// The game from the position that `origin` finds in it, unless either is at fault.
    pub fn new(
        invention: Invention,
        origin: impl FnOnce(&Game) -> Option<Position>,
    ) -> Option<Rc<Ready>> {
        let game = invention.definition.compile().ok().filter(|_| !invention.is_free)?;
        let origin = origin(&game)?;
        let written = if origin == game.start() { String::new() } else { game.write(&origin) };
        let code = format!("{}.{written}", invention.encode());
        READY.with_borrow_mut(|kept| {
            if let Some(ready) = kept.iter().find(|ready| ready.code == code) {
                return Some(ready.clone());
            }
            if kept.len() == KEPT {
                kept.remove(0);
            }
            let (size, game, table) = (game.size(&origin), Arc::new(game), OnceCell::new());
            kept.push(Rc::new(Ready { invention, game, origin, size, code, table }));
            kept.last().cloned()
        })
    }

    /// The table of a small game, which is made on first need.
    pub fn small_table(&self) -> Option<&Solver> {
        (self.size == Size::Small).then(|| {
            self.table.get_or_init(|| {
                let mut solver = Solver::new(self.game.clone(), self.origin, BROWSER_LIMIT);
                while solver.advance(SLICE_STEPS) == Progress::Working {}
                solver
            })
        })
    }

    /// Gives `work` the solver of a game that is not small.
    pub fn with_large<T>(&self, limit: u64, work: impl FnOnce(&mut Solver) -> T) -> T {
        let mut kept = LARGE.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|kept| kept.0 != self.code);
        let fresh = || (self.code.clone(), Solver::new(self.game.clone(), self.origin, limit));
        work(&mut kept.get_or_insert_with(fresh).1)
    }

    /// Gives `work` the whole table, as a build makes it, unless the game is too large. It also
    /// returns what that cost of the build's allowance.
    #[cfg(feature = "author")]
    pub fn with_whole<T>(&self, work: impl FnOnce(&Solver) -> T) -> (Option<T>, u64) {
        /// The solver's steps that count as one node, which take about as long.
        const STEPS_IN_NODE: u64 = 16;
        if let Some(table) = self.small_table() {
            return (Some(work(table)), 0);
        }
        self.with_large(rules::NATIVE_LIMIT, |solver| {
            let before = solver.steps();
            let is_solved = solver.finish() == Progress::Solved;
            (is_solved.then(|| work(solver)), (solver.steps() - before) / STEPS_IN_NODE)
        })
    }

    /// Adds what `effort` can find about the moves of `now`, and returns the nodes spent.
    pub fn analyse(&self, now: &Position, effort: Effort, found: &mut Analysis<Move>) -> u64 {
        let is_settled = match (self.small_table(), effort) {
            (Some(table), _) => self.label(table, now, found),
            (None, Effort::Glance) => false,
            (None, Effort::Slice) => {
                let limit = if self.size == Size::Large { BROWSER_LIMIT } else { TRIAL_LIMIT };
                found.progress += 1;
                self.with_large(limit, |solver| match solver.advance(SLICE_STEPS) {
                    Progress::Working => true,
                    Progress::Solved => self.label(solver, now, found),
                    Progress::TooLarge => false,
                })
            }
            #[cfg(feature = "author")]
            (None, Effort::Build(0)) => true,
            #[cfg(feature = "author")]
            (None, Effort::Build(_)) => {
                return match self.with_whole(|table| self.label(table, now, found)) {
                    (Some(true), spent) => spent,
                    (_, spent) => spent + self.search(now, effort, found),
                };
            }
        };
        if is_settled { 0 } else { self.search(now, effort, found) }
    }

    /// Takes every move's worth from `table`, and says whether it had them.
    fn label(&self, table: &Solver, now: &Position, found: &mut Analysis<Move>) -> bool {
        for played in self.game.moves(now) {
            let Some(Worth { value, plies }) = table.worth(&self.game.play(now, played)) else {
                return false;
            };
            let value = match shared(value) {
                value if self.invention.definition.is_solo => value,
                Value::Win => Value::Loss,
                Value::Draw => Value::Draw,
                Value::Loss => Value::Win,
            };
            found.prove_in(played, value, plies + 1);
        }
        true
    }

    fn search(&self, now: &Position, effort: Effort, found: &mut Analysis<Move>) -> u64 {
        let nodes = effort.nodes(SEARCH_NODES.0, SEARCH_NODES.1).min(4 * SEARCH_NODES.1);
        let findings = rules::search(&self.game, now, nodes);
        for (played, worth) in findings.proved {
            found.prove_in(played, shared(worth.value), worth.plies);
        }
        found.guess = findings.guess;
        found.is_exhausted = !matches!(effort, Effort::Glance);
        findings.nodes
    }
}

pub fn shared(value: rules::Value) -> Value {
    match value {
        rules::Value::Win => Value::Win,
        rules::Value::Draw => Value::Draw,
        rules::Value::Loss => Value::Loss,
    }
}
