//! Fitting a teacher's own homework into a link that a messenger carries.

use crate::homework::{Assignment, Part, Quiz, QuizKind, Submission, shortened};

/// The most characters in a result link. A long text message holds 2,000 bytes.
pub const MAX_LINK: usize = 2000;
/// How many of them are left for the page's address.
const ADDRESS: usize = 250;
const MAX_TITLE: usize = 40;
const MAX_WRITTEN: usize = 300;
/// The longest that a move is written, as in `12.12.12.12`.
const MOVE: usize = 11;

/// How much of each question a link may carry, and the least that this must leave for each written
/// answer. The first that fits is taken.
const SHARES: [(usize, usize); 5] = [(60, 300), (40, 200), (24, 100), (12, 50), (0, 50)];

/// The assignment of these parts, with its quizzes' wording and written answers cut to what a link
/// holds. The error is the shortest that it can be made, which is still too long.
pub fn fit(title: &str, parts: &[Part]) -> Result<Assignment, Assignment> {
    let with = |wording: usize, written: usize| {
        let cut = |part: &Part| match part {
            Part::Quiz(quiz) => {
                Part::Quiz(Quiz { limit: limit(quiz, written), ..quiz.shortened(wording) })
            }
            _ => part.clone(),
        };
        Assignment { title: shortened(title, MAX_TITLE), parts: parts.iter().map(cut).collect() }
    };
    let mut ways = SHARES.into_iter().flat_map(|(wording, least)| {
        (least..=MAX_WRITTEN).rev().step_by(10).map(move |written| (wording, written))
    });
    let fitting =
        ways.find(|&(wording, written)| longest_link(&with(wording, written)) <= MAX_LINK);
    let (wording, written) = fitting.unwrap_or(SHARES[SHARES.len() - 1]);
    fitting.map(|_| with(wording, written)).ok_or_else(|| with(wording, written))
}

fn limit(quiz: &Quiz, written: usize) -> usize {
    let longest = quiz.key.iter().map(|right| right.chars().count()).max().unwrap_or(0);
    match quiz.kind {
        QuizKind::Written => written,
        // It is rounded, so as not to tell how long the answer is.
        QuizKind::Short => (longest + 8).next_multiple_of(16),
        QuizKind::One | QuizKind::Many | QuizKind::Ox => 0,
    }
}

/// The length of the link of a student who fills every field with Hangul.
fn longest_link(assignment: &Assignment) -> usize {
    let longest = |part: &Part| match part {
        Part::Quiz(quiz) if quiz.kind.is_typed() => "가".repeat(quiz.limit),
        Part::Quiz(quiz) if quiz.kind != QuizKind::Many => quiz.choices.len().to_string(),
        Part::Quiz(quiz) => Quiz::answer_of(&Vec::from_iter(1..=quiz.choices.len())),
        _ => "1".repeat(MOVE),
    };
    let submission = Submission {
        name: "가".repeat(Submission::MAX_NAME),
        assignment: assignment.clone(),
        device: Some(u32::MAX),
        round: 99,
        edition: 99,
        answers: assignment.parts.iter().flat_map(|it| vec![longest(it); it.count()]).collect(),
    };
    ADDRESS + submission.fragment().len()
}
