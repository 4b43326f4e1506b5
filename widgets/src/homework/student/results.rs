//! A student's score, and each problem's solution.

use super::state::Homework;
use crate::game::Verdict;
use crate::homework::link::Submission;
use crate::homework::parts::{answer_line, figure, paragraph, right_answers};
use crate::homework::task::Task;
use crate::html::{Node, el};

impl Homework {
    fn verdicts(&self, answers: &[String]) -> Vec<Verdict> {
        self.problems.made().iter().zip(answers).map(|(task, answer)| task.judge(answer)).collect()
    }

    /// The score, and the list of solutions.
    pub(super) fn draw_results(&self) -> [Node; 2] {
        let verdicts = self.verdicts(&self.work.answers);
        let mut list = el("ol", "work-cards");
        for (index, &verdict) in verdicts.iter().enumerate() {
            let (task, answer) = (&self.problems.made()[index], &self.work.answers[index]);
            list.push(solution(index + 1, task.as_ref(), answer, verdict));
        }
        let score = paragraph("work-score", &score(&self.work, &verdicts));
        [score.attr("data-right", &count(&verdicts, Verdict::Right).to_string()), list]
    }

    /// What a result link says to whoever opens it. In a class's chat that may be anyone, so it
    /// gives no answer away.
    pub(super) fn tell_of(&self, other: &Submission) -> String {
        format!("이 링크의 결과 — {}", score(other, &self.verdicts(&other.answers)))
    }
}

fn count(verdicts: &[Verdict], wanted: Verdict) -> usize {
    verdicts.iter().filter(|&&verdict| verdict == wanted).count()
}

fn score(work: &Submission, verdicts: &[Verdict]) -> String {
    let (total, right) = (work.assignment.count, count(verdicts, Verdict::Right));
    let score = format!("{}: {total}문제 중 {right}문제를 맞혔습니다.", work.name);
    match count(verdicts, Verdict::Unproved) {
        0 => score,
        unproved => format!("{score} {unproved}문제는 판정을 보류했습니다."),
    }
}

fn solution(number: usize, task: &dyn Task, answer: &str, verdict: Verdict) -> Node {
    let solutions = task.solutions();
    let is_right = verdict == Verdict::Right;
    let best = if is_right { answer } else { solutions.first().map_or(answer, String::as_str) };
    let heading = format!("{number}번 {} {}", verdict.sign(), verdict.label());
    let mut card = el("li", "")
        .attr("data-verdict", verdict.name())
        .child(paragraph("work-card-title", &heading))
        .child(figure(task, Some(answer).filter(|_| !is_right), Some(best)))
        .child(answer_line(if is_right { "hint" } else { "played" }, "내 답", &task.name(answer)));
    let fault = match verdict {
        Verdict::Right => String::new(),
        Verdict::Wrong => task.fault(answer),
        Verdict::Unproved => "맞는지 틀린지 증명하지 못한 수여서 오답으로 치지 않습니다.".into(),
    };
    if !fault.is_empty() {
        card.push(paragraph("", &fault));
    }
    if !is_right {
        card.push(answer_line("hint", "정답", &right_answers(task, best)));
    }
    card.child(paragraph("", &task.reason(best)))
}
