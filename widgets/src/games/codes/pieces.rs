//! A symbol, a code and an answer as they are drawn. The style gives each colour its shape.

use super::hand::{Hand, Note};
use super::phrases;
use crate::html::{Node, el};
use games::codes::{Answer, Code, Rule};

/// A digit or a peg.
pub fn symbol(rule: Rule, symbol: u8) -> Node {
    let digit = Code::digit(symbol).to_string();
    let class = if rule.has_colours() { "codes-peg" } else { "codes-digit" };
    el("span", class).attr("data-symbol", &digit).text(&digit)
}

/// Gives `node` the reader's note on `symbol`.
pub fn noted(node: Node, hand: &Hand, symbol: u8) -> Node {
    match hand.notes[usize::from(symbol)] {
        Note::None => node,
        note => node.attr("data-note", note.name()),
    }
}

/// A code, which a screen reader takes as one picture.
pub fn code(rule: Rule, code: Code, hand: &Hand) -> Node {
    let mut node = picture("codes-code", &phrases::code(rule, code));
    for each in code.symbols() {
        node.push(noted(el("span", "").child(symbol(rule, each)), hand, each));
    }
    node
}

/// An answer: in words for digits, and as pins for colours.
pub fn answer(rule: Rule, answer: Answer) -> Node {
    if !rule.has_colours() {
        return el("span", "codes-answer").text(&phrases::answer(rule, answer));
    }
    let mut pins = picture("codes-answer", &phrases::answer(rule, answer));
    for index in 0..answer.exact + answer.near {
        pins.push(pin(index < answer.exact));
    }
    pins.text(if answer.is_out() { "없음" } else { "" })
}

/// What the pins mean, in a game that has them.
pub fn legend(rule: Rule) -> Option<Node> {
    let [exact, near] = phrases::counted(rule);
    let legend = el("p", "codes-legend").child(pin(true)).text(exact).child(pin(false)).text(near);
    rule.has_colours().then_some(legend)
}

fn pin(is_exact: bool) -> Node {
    el("span", "codes-pin").attr("data-pin", if is_exact { "exact" } else { "near" })
}

fn picture(class: &str, label: &str) -> Node {
    el("span", class).attr("role", "img").attr("aria-label", label)
}
