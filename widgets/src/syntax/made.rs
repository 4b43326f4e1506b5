//! What is made of a fence.

use super::lacking;
use super::value::with_values;
use crate::author::{Block, BlockKind, Facts, Figure, Problem};
use crate::entry::Entry;

/// What a fence turns out to be.
pub enum Fence {
    /// Ordinary code.
    Code,
    /// A block.
    Block {
        /// The game, whose style and module the page then needs.
        game: &'static str,
        /// What it shows.
        figure: Figure,
        /// What other blocks are checked against.
        facts: Box<Facts>,
    },
    /// A block that must be mended.
    Broken(Vec<Problem>),
}

/// Makes the block that was read from `lines`.
pub(super) fn made(entry: &Entry, kind: &BlockKind, mut block: Block, lines: &[&str]) -> Fence {
    let oracle = block.oracle;
    match block.build(kind, &|caption| with_values(caption, oracle)) {
        Ok(figure) => Fence::Block { game: entry.name, figure, facts: block.facts.into() },
        Err(problems) => {
            let point = |problem| lacking::take_limit(entry.name, lines, problem);
            Fence::Broken(problems.into_iter().map(point).collect())
        }
    }
}
