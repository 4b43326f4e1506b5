//! The pieces that the student's board and the teacher's marks are both drawn with.

use super::assignment::Problems;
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
pub fn right_answers(task: &dyn Task, first: &str) -> String {
    let others = task.solutions().into_iter().filter(|other| other != first);
    let names: Vec<_> = [first.into()].into_iter().chain(others).map(|it| task.name(&it)).collect();
    names.join(" 또는 ")
}

impl Problems {
    /// The problems made so far as a sheet to print, for a student with no phone. It has no answers.
    pub fn sheet(&self) -> Node {
        let title = paragraph("sheet-title", &format!("숙제 · {}", self.title()));
        let mut list = el("ol", "problems");
        for task in self.made() {
            list.push(el("li", "").text(&task.question()).child(figure(task.as_ref(), None, None)));
        }
        el("div", "sheet work-paper")
            .child(title.child(el("span", "blank").text("이름")))
            .child(list)
    }
}
