//! A quiz on a student's board. Its texts are Markdown, which the build has put beside the board.

use super::state::Homework;
use crate::homework::quiz::{Quiz, QuizKind};
use crate::html::{Node, button, el};

/// An empty element, into which the page's script copies the one whose `data-text` is `name`.
pub fn slot(tag: &'static str, class: &str, name: &str) -> Node {
    el(tag, class).attr("data-slot", name)
}

/// The choices of the quiz that is the assignment's `part`, each in the element that `make` gives.
pub fn choices(quiz: &Quiz, part: usize, make: &dyn Fn(usize) -> Node) -> Node {
    let mut list = el("div", "quiz-choices").attr("data-quiz", quiz.kind.name());
    for number in 1..=quiz.choices.len() {
        let sign = el("span", "quiz-number").text(&Quiz::sign(quiz.kind, number).to_string());
        list.push(make(number).child(sign).child(slot("span", "", &format!("{part}.{number}"))));
    }
    list
}

impl Homework {
    /// What a quiz is answered in.
    pub(super) fn controls(&self, quiz: &Quiz, part: usize) -> Node {
        if quiz.kind.is_typed() {
            return el("div", "work-form").child(self.field(quiz));
        }
        let chosen = quiz.chosen(self.answer());
        let choice = |number: usize| {
            let value = number.to_string();
            let choice = button("choose", "").attr("data-value", &value);
            choice.attr("data-choice", &value).state("aria-pressed", chosen.contains(&number))
        };
        choices(quiz, part, &choice).attr("role", "group").attr("aria-label", "보기")
    }

    fn field(&self, quiz: &Quiz) -> Node {
        let (label, mut field) = match quiz.kind {
            QuizKind::Written => {
                let label = format!("답 ({}자까지)", quiz.limit);
                (label, el("textarea", "").attr("rows", "6").text(&self.draft))
            }
            _ => ("답".into(), el("input", "").attr("type", "text").attr("value", &self.draft)),
        };
        field.set("data-action", "type");
        field.set("maxlength", &quiz.limit.to_string());
        field.set("autocomplete", "off");
        field.set("autocapitalize", "off");
        // What is typed before the board starts would be lost.
        field.flag("readonly", !self.is_started);
        el("label", "").text(&label).child(field)
    }

    /// What the status line says under a quiz.
    pub(super) fn quiz_status(&self, quiz: &Quiz) -> String {
        let (answer, typed) = (self.answer(), self.draft.encode_utf16().count());
        let signs = quiz.chosen(answer).into_iter().map(|it| Quiz::sign(quiz.kind, it).to_string());
        match quiz.kind {
            _ if quiz.kind.is_typed() && typed >= quiz.limit => {
                format!(
                    "{}자를 다 써서 더는 들어가지 않습니다. 끝이 잘리지 않았는지 보세요.",
                    quiz.limit
                )
            }
            QuizKind::Written => "선생님이 직접 읽는 답입니다. 넘어가면 고칠 수 없습니다.".into(),
            QuizKind::Short => "답을 적으세요. 넘어가면 고칠 수 없습니다.".into(),
            QuizKind::Many if answer.is_empty() => "답을 모두 고르세요.".into(),
            _ if answer.is_empty() => "하나를 고르세요.".into(),
            _ => format!(
                "고른 답: {}. 이대로 내려면 {}",
                Vec::from_iter(signs).join(", "),
                self.way_on()
            ),
        }
    }
}
