//! The pieces of a sheet to print, whether its problems are dealt or the teacher's own.

use crate::games::dealer;
use crate::homework::{Assignment, Part, Problem, Problems, Task, figure};
use crate::html::{Node, button, el};

/// A sheet's title, and the places where a student says who she is.
pub fn heading(title: &str) -> Node {
    let blank = || el("span", "sheet-blank");
    let mut places = el("p", "sheet-student");
    for unit in ["학년", "반", "번"] {
        places.push(el("span", "").child(blank()).text(unit));
    }
    places.push(el("span", "").text("이름").child(blank()));
    el("div", "sheet-heading").child(el("p", "sheet-title").text(title)).child(places)
}

/// The action and the label of the button that prints a sheet.
pub const SHEET: [&str; 2] = ["print-sheet", "학습지만 인쇄"];
/// The same for a homework, as a blank sheet.
pub const HOMEWORK: [&str; 2] = ["print-homework", "숙제만 인쇄"];
/// The same for a key.
pub const KEY: [&str; 2] = ["print-key", "정답만 인쇄"];

/// The buttons that print these with nothing else of the page.
pub fn print_buttons(printed: &[[&str; 2]]) -> Node {
    el("p", "sheet-actions")
        .with(printed.iter().map(|[action, label]| button(action, label)).collect())
}

/// So many lines to write on.
pub fn answer_lines(count: usize) -> Node {
    let mut lines = el("div", "sheet-lines").child(el("span", "").text("답"));
    (1..count).for_each(|_| lines.push(el("span", "")));
    lines
}

/// A problem's question, its unmarked board and a line for the answer.
pub fn problem(task: &dyn Task) -> Node {
    el("li", "sheet-board")
        .text(&task.question())
        .child(figure(task, None, None))
        .child(answer_lines(1))
}

/// Each problem of a game's `part` as [`problem`] has it, with its line of the key.
pub fn problems(part: &Part) -> Vec<[Node; 2]> {
    let assignment = Assignment { title: String::new(), parts: vec![part.clone()] };
    let mut problems = Problems::new(assignment, dealer);
    problems.make(part.count());
    let tasks = problems.made().iter().filter_map(Problem::task);
    tasks.map(|task| [problem(task), task.key_on_paper()]).collect()
}
