//! A student's score, and each problem's solution.

use super::questions::{choices, slot};
use super::state::Homework;
use crate::homework::mark::Mark;
use crate::homework::parts::{answer_line, card, figure, paragraph, right_answers};
use crate::homework::problems::Problem;
use crate::homework::quiz::Quiz;
use crate::homework::task::Task;
use crate::html::{Node, el};

impl Homework {
    /// The score, and the list of solutions.
    pub(super) fn draw_results(&self) -> [Node; 2] {
        let marks = self.problems.judge(&self.sitting.answers);
        let cards = marks.iter().enumerate().map(|(index, &mark)| self.solution(index, mark));
        let score = paragraph("work-score", &score(&self.sitting.name, &marks));
        let score = score.attr("data-right", &Mark::Right.count(&marks).to_string());
        [score, el("ol", "work-cards").with(cards.collect())]
    }

    fn solution(&self, index: usize, mark: Mark) -> Node {
        let (problem, answer) = (&self.problems.made()[index], &self.sitting.answers[index]);
        let part = self.assignment().part_of(index);
        let title = match mark {
            Mark::Written => format!("{}번 {}", index + 1, mark.label()),
            _ => format!("{}번 {} {}", index + 1, mark.sign(), mark.label()),
        };
        let lines = match problem {
            Problem::Board(task) => board_solution(problem, task.as_ref(), answer, mark),
            Problem::Quiz(quiz) => vec![quiz_answer(quiz, part, answer)],
        };
        card(&title)
            .attr("data-verdict", mark.name())
            .child(slot("div", "work-prompt", &part.to_string()))
            .with(lines)
            .child(slot("div", "work-explanation", &format!("{part}.key")))
    }
}

/// A score in words. It gives no answer away, since anyone in a class's chat may open a link.
pub fn score(name: &str, marks: &[Mark]) -> String {
    let mut score = format!("{name}:");
    if let total @ 1.. = Mark::total(marks) {
        score += &format!(" {total}문제 중 {}문제를 맞혔습니다.", Mark::Right.count(marks));
    }
    if let unproved @ 1.. = Mark::Unproved.count(marks) {
        score += &format!(" {unproved}문제는 판정을 보류했습니다.");
    }
    if let written @ 1.. = Mark::Written.count(marks) {
        score += &format!(" 서술형 {written}문제는 선생님이 읽습니다.");
    }
    score
}

fn quiz_answer(quiz: &Quiz, part: usize, answer: &str) -> Node {
    if quiz.kind.is_typed() {
        return el("p", "work-typed").child(el("b", "").text("내 답")).text(answer);
    }
    let chosen = quiz.chosen(answer);
    let choice = |number| match chosen.contains(&number) {
        true => el("p", "").attr("data-chosen", "").child(el("b", "").text("내 답")),
        false => el("p", ""),
    };
    choices(quiz, part, &choice)
}

fn board_solution(problem: &Problem, task: &dyn Task, answer: &str, mark: Mark) -> Vec<Node> {
    let solutions = task.solutions();
    let is_right = mark == Mark::Right;
    let best = if is_right { answer } else { solutions.first().map_or(answer, String::as_str) };
    let mut lines = vec![
        figure(task, Some(answer).filter(|_| !is_right), Some(best)),
        answer_line(if is_right { "hint" } else { "played" }, "내 답", &task.name(answer)),
    ];
    let fault = match mark {
        Mark::Right | Mark::Written => String::new(),
        Mark::Wrong => task.fault(answer),
        Mark::Unproved => "맞는지 틀린지 증명하지 못한 수여서 오답으로 치지 않습니다.".into(),
    };
    if !fault.is_empty() {
        lines.push(paragraph("", &fault));
    }
    if !is_right {
        lines.push(answer_line("hint", "정답", &right_answers(problem, best)));
    }
    lines.push(paragraph("", &task.reason(best)));
    lines
}
