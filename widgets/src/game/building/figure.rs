//! What a block holds, and what it becomes.

use super::facts::Facts;
use super::sketch::Sketch;
use crate::tree::Node;
use messages::Problem;

/// What a block becomes.
pub struct Figure {
    /// What the page shows.
    pub node: Node,
    /// Whether it needs the wasm.
    pub live: bool,
    /// Its board, if it has one.
    pub sketch: Option<Sketch>,
}

impl Figure {
    /// The wasm module with every game. A block asks for it in `data-module`, on its root.
    pub const WHOLE: &str = "whole";

    /// Whether its block asks for the module with every game.
    pub fn needs_whole(&self) -> bool {
        self.node.children.iter().any(|root| root.get("data-module") == Some(Figure::WHOLE))
    }
}

impl From<Node> for Figure {
    fn from(node: Node) -> Figure {
        Figure { node, live: false, sketch: None }
    }
}

/// A block's `key: value` lines, and what is wrong with the block so far.
#[derive(Default)]
pub struct Entries<'a> {
    /// Each one's line, key and value.
    pub given: Vec<(usize, &'static str, &'a str)>,
    pub problems: Vec<Problem>,
    pub has_unknown_key: bool,
    /// Whether a known key, or rows in the game's notation, show that this is meant as a block.
    pub is_recognised: bool,
    pub facts: Facts,
    /// What of its rule decides the problems that it deals, where that is less than its position.
    pub series_rule: Option<String>,
}
