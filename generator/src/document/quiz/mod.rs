//! The `quiz` block: a question, choices or a short answer, and an explanation.
//!
//! Its texts are Markdown like any other, so it is made here and not among the games' blocks.

mod fields;
mod key;
mod markup;
pub mod plain;

pub use key::Key;
pub use markup::{
    ANSWER_LINE, Piece, is_outside, is_outside_answers, is_outside_prompts, sign, words,
};

use fields::Line;
use messages::tr;
use widgets::author::{Oracle, Problem};
use widgets::homework::QuizKind;

/// The quiz in these lines, or what must be mended.
pub fn read(lines: &[Line], oracle: &Oracle) -> Result<(Vec<Piece>, Key), Vec<Problem>> {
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
        return Err(vec![Problem::new(tr!("the quiz has no question"), fix).lacking_line(&[])]);
    }
    let key = key::find(&fields, oracle).map_err(|problem| vec![problem])?;
    Ok((markup::pieces(fields, &key), key))
}

pub fn has_question_and_answer(lines: &[Line]) -> bool {
    let fields = fields::read(lines);
    fields.problems.is_empty() && fields.answer.is_some() && !fields.question.is_empty()
}

/// A quiz's texts, as an editor shows them.
pub struct Parts {
    /// `ox`, `many` or `written`, or nothing where the choices tell the kind.
    pub kind: &'static str,
    /// Markdown.
    pub question: String,
    /// Each choice, and whether it is right.
    pub choices: Vec<(String, bool)>,
    /// The answer as it is written, unless the choices' ticks say all of it.
    pub answer: String,
    /// Markdown.
    pub explanation: String,
}

/// The parts of the quiz in these lines, which may still lack some. `None` if a line has no place.
pub fn parts(lines: &[Line], oracle: &Oracle) -> Option<Parts> {
    let read = fields::read(lines);
    let joined = |lines: &[Line]| Vec::from_iter(lines.iter().map(|it| &*it.value)).join("\n");
    let mut answer = read.answer.as_ref().map_or(String::new(), |(_, it)| it.value.clone());
    let mut choices =
        Vec::from_iter(read.choices.iter().map(|it| (it.text.value.clone(), it.is_ticked)));
    // A computed answer stays, so that the build goes on checking it.
    if !answer.contains(['{', '｛'])
        && let Ok(Key { kind, right, .. }) = key::find(&read, oracle)
    {
        match kind {
            QuizKind::Ox => answer = ["O", "X"][right[0]].into(),
            QuizKind::One | QuizKind::Many => {
                right.into_iter().for_each(|index| choices[index].1 = true);
                answer.clear();
            }
            QuizKind::Short | QuizKind::Written => {}
        }
    }
    let kind = read.kind.filter(|(_, kind)| !matches!(kind, QuizKind::One | QuizKind::Short));
    let kind = kind.map_or("", |(_, kind)| kind.name());
    let (question, explanation) = (joined(&read.question), joined(&read.explanation));
    let is_whole = read.has_key && read.problems.is_empty();
    is_whole.then_some(Parts { kind, question, choices, answer, explanation })
}
