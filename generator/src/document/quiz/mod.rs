//! The `quiz` block: a question, choices or a short answer, and an explanation.
//!
//! Its texts are Markdown like any other, so it is made here and not among the games' blocks.

mod fields;
mod key;
mod markup;

pub use markup::{Piece, is_outside_answers, is_outside_prompts, words};

use fields::Line;
use messages::tr;
use widgets::author::{Oracle, Problem};

/// The quiz in these lines, or what must be mended.
pub fn read(lines: &[Line], oracle: &Oracle) -> Result<Vec<Piece>, Vec<Problem>> {
    let fields = fields::read(lines);
    if !fields.has_key {
        let fix = tr!("write a line `question: …` and a line `answer: …`");
        return Err(vec![Problem::new(tr!("this has none of a quiz's keys"), fix)]);
    }
    if !fields.problems.is_empty() {
        return Err(fields.problems);
    }
    if fields.question.iter().all(|line| line.value.trim().is_empty()) {
        let fix = tr!("add a line such as `question: 3, 4, 5의 님 합은 얼마일까요?`");
        return Err(vec![Problem::new(tr!("the quiz has no question"), fix)]);
    }
    let key = key::find(&fields, oracle).map_err(|problem| vec![problem])?;
    Ok(markup::pieces(fields, &key))
}

pub fn has_question_and_answer(lines: &[Line]) -> bool {
    let fields = fields::read(lines);
    fields.problems.is_empty() && fields.answer.is_some() && !fields.question.is_empty()
}
