//! What a game's blocks, values and command are made with. Only a build needs these.

mod block;
mod boards;
mod command;
pub mod cues;
mod field;
mod figure;
pub mod fitting;
pub mod forms;
mod function;
mod glossary;
pub mod labels;
pub mod names;
mod oracle;
pub mod paper;
mod record;
mod sheets;
pub mod slips;
mod takes;
mod typed;

pub use block::{Block, BlockKind};
pub use boards::{
    Sketched, configure, gadget, game, lenses, live, play, puzzle, puzzle_with, still,
};
pub use command::{Command, Solve, Terminal};
pub use figure::{BlockRule, Facts, Figure, Ink, Series, Shape, Sketch};
pub use function::{Arguments, Function};
pub use messages::Problem;
pub use oracle::{Oracle, SiteGame};
pub use record::{after, moves_in_turn};
pub use sheets::{homework, practice, worksheet};
pub use takes::{Asked, Takes, Word};
pub use typed::{choice, choice_with, count, counted, list, number, range, switch, tidy};

/// All that authors can write about one game.
pub struct Vocabulary {
    /// What may follow the game's name on a fence.
    pub blocks: &'static [BlockKind],
    /// What may follow the game's name in `{{game.function}}`.
    pub functions: &'static [Function],
    /// Korean words for the game, its kinds, keys and functions, each with the English one.
    pub korean: names::Pairs<'static>,
    /// What `myosu suggest` looks for.
    pub cues: Option<&'static cues::Cues>,
    /// Its `myosu solve` command.
    pub solve: Option<Command>,
    /// What the studio offers of it.
    pub forms: Option<&'static forms::Forms>,
}

impl Vocabulary {
    /// No words at all.
    pub const EMPTY: Vocabulary = Vocabulary {
        blocks: &[],
        functions: &[],
        korean: &[],
        cues: None,
        solve: None,
        forms: None,
    };
}
