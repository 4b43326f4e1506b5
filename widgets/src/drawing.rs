//! What every game's drawing shares: the marks on a board, and the buttons that change its start.

use crate::game::{Move, Position, WINNING_LENS};
use crate::knowledge::Knowledge;
use crate::tree::{Node, button, el};

/// What to draw on a board besides the position.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    /// The button that is the board's tab stop. Without one the board is a still figure.
    pub focus: Option<Move>,
    /// The move under the pointer.
    pub preview: Option<Move>,
    /// A suggested move.
    pub hint: Option<Move>,
    /// A move whose whereabouts are hinted at.
    pub region: Option<Move>,
    /// In a review, the move that was played next.
    pub played: Option<Move>,
    /// The lenses that are on.
    pub lenses: u8,
    /// The labels for [`WINNING_LENS`].
    pub known: Option<&'a Knowledge>,
    /// Whether to leave room for any start that may be dealt.
    pub reserve: bool,
}

impl Marks<'_> {
    /// The element around a board: a group of buttons, or a picture described by `label`.
    pub fn frame(&self, class: &str, label: &str, rows: usize, columns: usize) -> Node {
        el("div", class)
            .attr("role", if self.focus.is_some() { "group" } else { "img" })
            .attr("aria-label", label)
            .attr("data-rows", &rows.to_string())
            .attr("data-columns", &columns.to_string())
    }

    /// A stone or a cell: a button on a live board, with its label where the lens has one.
    pub fn spot(&self, class: &str, at: Move, label: &str) -> Node {
        let wins = self.known.filter(|_| self.lenses & WINNING_LENS != 0);
        let (outcome, spoken) = match wins.and_then(|known| known.label(at)) {
            Some(true) => ("win", ", 이기는 수"),
            Some(false) => ("loss", ", 지는 수"),
            None => ("", ""),
        };
        let mut node = el(if self.focus.is_some() { "button" } else { "span" }, class);
        if let Some(focus) = self.focus {
            let hinted = if self.hint == Some(at) { ", 힌트" } else { "" };
            node.set("type", "button");
            node.set("data-move", &at.to_string());
            node.set("tabindex", if focus == at { "0" } else { "-1" });
            node.set("aria-label", &[label, spoken, hinted].concat());
        }
        if outcome.is_empty() { node } else { node.attr("data-outcome", outcome) }
    }
}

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
        start_button(sign, with(count)).attr("aria-label", &[what, verb].concat())
    };
    el("div", "stepper")
        .child(el("span", "what").text(what))
        .child(step("−", " 줄이기", count.wrapping_sub(1)))
        .child(el("output", "").text(&count.to_string()))
        .child(step("+", " 늘리기", count + 1))
}
