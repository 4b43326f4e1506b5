//! Games that authors define: a board and a few words, compiled to bit masks and solved exactly.
//!
//! A set of points is a `u64` in which bit `n` stands for [`Layout::points`]`[n]`.
//! `docs/games/rules-engine.md` has the method and the limits.
//!
//! ```
//! use games::rules::{Definition, Goal, Layout, Motion, Shape, Solver, Value};
//! let mut definition = Definition::new(Layout::full(Shape::Cells, 3, 3));
//! let place = vec![Motion::Place { rows: 1, columns: 1 }];
//! definition.motions = [place.clone(), place];
//! definition.wins = vec![Goal::Line(3)];
//! let game = std::sync::Arc::new(definition.compile().unwrap());
//! let mut solver = Solver::new(game.clone(), game.start(), 10_000);
//! solver.advance(u64::MAX);
//! assert_eq!(solver.worth(&game.start()).unwrap().value, Value::Draw);
//! assert_eq!(solver.counts().unwrap().total, 5478);
//! ```

mod bits;
mod code;
mod definition;
mod digits;
mod draws;
mod evaluation;
mod fault;
mod game;
mod goals;
mod layout;
mod moves;
mod opponent;
mod position;
mod puzzle;
mod search;
mod side;
mod size;
mod solver;
mod symmetry;
mod ways;

pub use definition::{Ban, Capture, Definition, Directions, Goal, Motion, Piece};
pub use fault::Fault;
pub use game::{Game, Outcome};
pub use layout::{Layout, Line, MAX_POINTS, MAX_SIDE, Point, Shape};
pub use moves::{Effect, Move};
pub use opponent::choose;
pub use position::{Player, Position};
pub use puzzle::{grade, puzzle};
pub use search::{Findings, search};
pub use size::Size;
pub use solver::{BROWSER_LIMIT, Counts, NATIVE_LIMIT, Progress, Solver, Value, Worth};
