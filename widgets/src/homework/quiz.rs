//! A quiz as homework sets it and marking judges it.

use super::mark::Mark;
use super::meaning::means_same;
use super::text::{one_line, shortened};

/// How a quiz is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum QuizKind {
    /// With one of its choices.
    One,
    /// With every choice that is right.
    Many,
    /// With O, which is choice 1, or X.
    Ox,
    /// With a few typed words.
    Short,
    /// With sentences, which only the teacher judges.
    Written,
}

impl QuizKind {
    const ALL: [QuizKind; 5] =
        [QuizKind::One, QuizKind::Many, QuizKind::Ox, QuizKind::Short, QuizKind::Written];

    /// Its name in blocks, `data-quiz` and JSON. Links store the first two letters.
    pub fn name(self) -> &'static str {
        ["one", "many", "ox", "short", "written"][self as usize]
    }

    /// Whether the answer is typed, and not chosen.
    pub fn is_typed(self) -> bool {
        matches!(self, QuizKind::Short | QuizKind::Written)
    }
}

/// What marking needs of a quiz. Its whole text is only on its page.
///
/// An answer is what was typed, or the numbers of choices, in order and with `.` between them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quiz {
    /// A hash of all that it asks.
    pub id: u32,
    /// How it is answered.
    pub kind: QuizKind,
    /// As much of its question as a link has room for.
    pub question: String,
    /// The same of each choice.
    pub choices: Vec<String>,
    /// Each answer that is right.
    pub key: Vec<String>,
    /// The most characters that can be typed.
    pub limit: usize,
}

/// What parts the right answers in a link.
const OR: &str = "\u{1F}";

impl Quiz {
    /// The most choices, which is as many as there are numbers in circles.
    pub const MAX_CHOICES: usize = 20;

    /// What marks the choice of this number: `②`, or in an O/X quiz the letter.
    pub fn sign(kind: QuizKind, number: usize) -> char {
        match kind {
            QuizKind::Ox if number == 1 => 'O',
            QuizKind::Ox => 'X',
            _ => ('①'..='⑳').nth(number.wrapping_sub(1)).unwrap_or('○'),
        }
    }

    /// The same, with at most this many characters of its question, and half as many of a choice.
    #[must_use]
    pub fn shortened(&self, most: usize) -> Quiz {
        let choices = self.choices.iter().map(|choice| shortened(choice, most / 2)).collect();
        Quiz { question: shortened(&self.question, most), choices, ..self.clone() }
    }

    /// The numbers of the choices in `answer`.
    pub(super) fn chosen(&self, answer: &str) -> Vec<usize> {
        let is_in = |number: &usize| answer.split('.').any(|part| part.parse() == Ok(*number));
        (1..=self.choices.len()).filter(is_in).collect()
    }

    /// What `answer` becomes when the choice `number` is pressed.
    pub(super) fn pressed(&self, answer: &str, number: usize) -> String {
        let earlier = if self.kind == QuizKind::Many { self.chosen(answer) } else { Vec::new() };
        let is_in = |other: &usize| earlier.contains(other) != (*other == number);
        Quiz::answer_of(&Vec::from_iter((1..=self.choices.len()).filter(is_in)))
    }

    /// The answer that is these choices.
    pub fn answer_of(numbers: &[usize]) -> String {
        Vec::from_iter(numbers.iter().map(usize::to_string)).join(".")
    }

    pub(super) fn allows(&self, answer: &str) -> bool {
        let chosen = self.chosen(answer);
        let fits = match self.kind {
            QuizKind::Short => !answer.contains('\n'),
            QuizKind::Written => true,
            QuizKind::Many => Quiz::answer_of(&chosen) == answer,
            QuizKind::One | QuizKind::Ox => chosen.len() == 1 && Quiz::answer_of(&chosen) == answer,
        };
        fits && !answer.is_empty()
    }

    pub(super) fn judge(&self, answer: &str) -> Mark {
        let is_right = |right: &String| match self.kind {
            QuizKind::Short => means_same(answer, right),
            _ => answer == right,
        };
        match self.kind {
            QuizKind::Written => Mark::Written,
            _ if self.key.iter().any(is_right) => Mark::Right,
            _ => Mark::Wrong,
        }
    }

    /// An answer in words.
    pub(super) fn name(&self, answer: &str) -> String {
        if self.kind.is_typed() {
            return answer.into();
        }
        let named = |number: usize| {
            one_line(&format!("{} {}", Quiz::sign(self.kind, number), self.choices[number - 1]))
        };
        Vec::from_iter(self.chosen(answer).into_iter().map(named)).join(" / ")
    }

    /// Its fields, with a tab between them.
    pub(super) fn write(&self) -> String {
        let Quiz { id, kind, question, choices, key, limit } = self;
        let key = Vec::from_iter(key.iter().map(|right| one_line(right))).join(OR);
        let start = format!("{}\t{id:x}\t{limit}\t{key}", &kind.name()[..2]);
        [question].into_iter().chain(choices).fold(start, |line, it| line + "\t" + &one_line(it))
    }

    /// Reads what [`Quiz::write`] wrote, whose first field is `letters`.
    pub(super) fn read(letters: &str, fields: &mut dyn Iterator<Item = &str>) -> Option<Quiz> {
        let quiz = Quiz {
            kind: QuizKind::ALL.into_iter().find(|kind| kind.name()[..2] == *letters)?,
            id: u32::from_str_radix(fields.next()?, 16).ok()?,
            limit: fields.next()?.parse().ok()?,
            key: fields.next()?.split_terminator(OR).map(one_line).collect(),
            question: one_line(fields.next()?),
            choices: fields.map(one_line).collect(),
        };
        (quiz.choices.len() <= Quiz::MAX_CHOICES).then_some(quiz)
    }
}
