//! Take-away under the name 배스킨라빈스, which brings that game's rule: the last number loses.

use crate::author::{Arguments, Block};

const NAME: &str = "배스킨라빈스";

/// The words by which a value says who wins.
const ENDINGS: [&str; 5] = ["misere", "misère", "normal", "미제르", "보통"];

fn is_named(game: &str) -> bool {
    game.replace([' ', '-', '_'], "").starts_with(NAME)
}

/// Keeps the rule and the look in a block that counts to a number of its own.
pub fn suppose_in_block(block: &mut Block) {
    if is_named(&block.called) && block.line_of("heaps").is_some() {
        block.suppose("rule", "misere");
        block.suppose("look", "count");
    }
}

/// Adds the rule to the arguments of a value, unless they give one.
pub fn suppose_in_value(Arguments { called, words, .. }: &mut Arguments) {
    let has_ending = words.iter().any(|word| ENDINGS.contains(&&*word.to_lowercase()));
    if is_named(called) && !has_ending {
        words.push_back("misere".into());
    }
}
