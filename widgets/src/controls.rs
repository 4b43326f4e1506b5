//! The buttons that boards, gadgets and games' editors are made with.

use crate::game::Rules;
use crate::html::{Node, button, el};

/// A button that may be off. It then stays focusable, so the keyboard never loses its place.
pub fn control(action: &str, label: &str, is_on: bool) -> Node {
    let button = button(action, label);
    if is_on { button } else { button.state("aria-disabled", true) }
}

/// `button`, standing out as the one to press next if it `is_primary`.
pub fn primary(mut button: Node, is_primary: bool) -> Node {
    button.flag("data-primary", is_primary);
    button
}

/// A button that shows whether it is chosen.
pub fn option(action: &str, label: &str, value: u8, is_chosen: bool) -> Node {
    button(action, label).attr("data-value", &value.to_string()).state("aria-pressed", is_chosen)
}

/// A labelled row of options.
pub fn choice(label: &str, options: Vec<Node>) -> Node {
    el("div", "choice")
        .attr("role", "group")
        .attr("aria-label", label)
        .child(el("span", "what").text(label))
        .child(el("div", "options").with(options))
}

/// The button that enters and leaves the projector view.
pub fn projector(is_projected: bool) -> Node {
    button("project", if is_projected { "닫기" } else { "크게 보기" })
}

/// The line in which a widget says what has happened.
pub fn status(text: &str) -> Node {
    el("p", "status").attr("role", "status").text(text)
}

/// A button that starts over from `start`, and is off where there is none.
pub fn start_button<G: Rules>(label: &str, start: Option<G>) -> Node {
    match start {
        Some(start) => button("start", label).attr("data-value", &start.encode()),
        None => control("start", label, false),
    }
}

/// Buttons that start over with one less and one more of `what`, around its `count`.
pub fn stepper<G: Rules>(what: &str, count: usize, with: &dyn Fn(usize) -> Option<G>) -> Node {
    let step = |sign: &str, verb: &str, count: usize| {
        start_button(sign, with(count)).attr("aria-label", &format!("{what}{verb}"))
    };
    el("div", "stepper")
        .child(el("span", "what").text(what))
        .child(step("−", " 줄이기", count.wrapping_sub(1)))
        .child(el("output", "").text(&count.to_string()))
        .child(step("+", " 늘리기", count + 1))
}
