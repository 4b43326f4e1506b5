//! Take-away games whose rule is data. `docs/games/takeaway-engine.md` has the methods and proofs.
//!
//! A [`Rule`] knows the legal moves. An [`Engine`] answers questions about one rule and keeps what
//! it has worked out. Every answer is exact; where there is none, a [`Refusal`] says why.
//!
//! ```
//! use games::takeaway::{Budget, Ending, Engine, Move, Rule, Variant};
//! let rule = Rule::new("1-3".parse()?, Ending::Misere, Variant::Plain)?;
//! let start = rule.start(&[31])?;
//! let mut engine = Engine::new(rule);
//! let winning = engine.winning_moves(&start, 10, &mut Budget::glance())?;
//! assert_eq!(winning.moves, [Move::Heap { heap: 0, stones: 2 }]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod code;
mod engine;
mod formulas;
mod grid;
pub mod limits;
mod masks;
mod memory;
mod mex;
mod moves;
mod notation;
pub mod opponent;
mod period;
mod position;
pub mod puzzle;
mod refusal;
mod rows;
mod rule;
mod search;
mod sequence;
mod tables;
mod take;
mod winning;

pub use budget::Budget;
pub use engine::Engine;
pub use grid::Grid;
pub use moves::Illegal;
pub use period::{Pattern, Period};
pub use position::{Move, Position};
pub use refusal::Refusal;
pub use rule::{Ending, Rule, Variant};
pub use take::{Numbers, Take, TakeError};
pub use winning::MoveList;
