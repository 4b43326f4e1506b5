//! The buttons that change a board's start.

use super::seam::Position;
use crate::tree::{Node, button, el};

/// A button that starts over from `start`, and is off where there is none.
pub fn start_button(label: &str, start: Option<Position>) -> Node {
    let button = button("start", label);
    match start {
        Some(start) => button.attr("data-value", &start.encode()),
        None => button.state("aria-disabled", true),
    }
}

/// Buttons for one less and one more of `what`, around its `count`.
pub fn stepper(what: &str, count: usize, with: &dyn Fn(usize) -> Option<Position>) -> Node {
    let step = |sign: &str, verb: &str, count: usize| {
        start_button(sign, with(count)).attr("aria-label", &format!("{what}{verb}"))
    };
    el("div", "stepper")
        .child(el("span", "what").text(what))
        .child(step("−", " 줄이기", count.wrapping_sub(1)))
        .child(el("output", "").text(&count.to_string()))
        .child(step("+", " 늘리기", count + 1))
}
