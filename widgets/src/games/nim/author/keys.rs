//! The keys and limits that Nim's blocks and values share.

use crate::author::{Block, Problem, choice};
use games::nim::Rule;

/// The most heaps in a worked example or a value.
pub const MAX_COMPUTED_HEAPS: usize = 1000;

const RULES: [(&str, Rule); 2] = [("normal", Rule::Normal), ("misere", Rule::Misere)];

pub fn read_rule(text: &str) -> Result<Rule, Problem> {
    choice(text, &RULES)
}

pub fn rule(block: &mut Block) -> Rule {
    block.rule(Rule::Normal, &RULES, &[]).unwrap_or(Rule::Normal)
}
