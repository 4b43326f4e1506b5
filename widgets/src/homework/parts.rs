//! The pieces that the student's board and the teacher's marks are both drawn with.

use super::problems::Problem;
use crate::homework::task::{Showing, Task};
use crate::html::{Node, el};

/// The root of a homework, or of the box that marks it.
pub fn root(game: &str, kind: &str, setup: &str, state: &str) -> Node {
    el("div", "widget")
        .attr("data-game", game)
        .attr("data-kind", kind)
        .attr("data-setup", setup)
        .attr("data-state", state)
}

/// A paragraph of this class, or of none.
pub fn paragraph(class: &str, text: &str) -> Node {
    el("p", class).text(text)
}

/// A hidden field by which the page's script tells the block something.
pub fn inlet(action: &str) -> Node {
    el("input", "").attr("type", "hidden").attr("data-action", action)
}

/// A still figure of `task`, with a wrong answer and a right one marked where they are given.
pub fn figure(task: &dyn Task, given: Option<&str>, solution: Option<&str>) -> Node {
    let mut still = el("div", "still").child(task.board(Showing::Still { given, solution }));
    if let Some(turn) = task.turn() {
        still.set("data-turn", turn);
    }
    still
}

/// A line such as `내 답: …`. `mark` says which of a figure's marks it is the key to.
pub fn answer_line(mark: &str, label: &str, text: &str) -> Node {
    el("p", "work-answer").attr("data-mark", mark).child(el("b", "").text(label)).text(text)
}

/// Every answer that is known to be right, in words, with `first` before the others.
pub fn right_answers(problem: &Problem, first: &str) -> String {
    let others = problem.solutions().into_iter().filter(|other| other != first);
    let answers = [first.into()].into_iter().chain(others);
    Vec::from_iter(answers.map(|answer| problem.name(&answer))).join(" 또는 ")
}

/// A card for one problem.
pub fn card(title: &str) -> Node {
    el("li", "").child(paragraph("work-card-title", title))
}
