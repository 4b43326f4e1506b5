//! How far a student has come.

use crate::base32;
use crate::homework::assignment::Assignment;
use crate::homework::link::Submission;
use crate::homework::packing::{pack, unpack};
use crate::homework::problems::{Finder, Problem, Problems};
use crate::html::Node;
use crate::link::field;
use crate::widget::Cursor;

/// Where a student is. Until `Done`, nothing says whether an answer is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A problem waits for its answer.
    Asking,
    /// An answer may yet be changed: a quiz's, or the move of a finger, which can't hover.
    Chosen,
    /// The answer is final.
    Answered,
    /// All are answered, and the name is wanted.
    Naming,
    /// The score, the solutions and the link are on show.
    Done,
}

impl Stage {
    pub const ALL: [Stage; 5] =
        [Stage::Asking, Stage::Chosen, Stage::Answered, Stage::Naming, Stage::Done];

    /// Its name in `data-stage` and in what the browser keeps.
    pub fn name(self) -> &'static str {
        match self {
            Stage::Asking => "asking",
            Stage::Chosen => "chosen",
            Stage::Answered => "answered",
            Stage::Naming => "naming",
            Stage::Done => "done",
        }
    }
}

/// One student's way through the problems.
pub struct Sitting {
    /// Which of the device's sittings it is, from 1.
    pub round: u32,
    pub stage: Stage,
    /// The problem on show, until all are behind.
    pub index: usize,
    /// How many times the student has gone back to the name.
    pub edition: u32,
    /// The name as typed.
    pub name: String,
    /// One for each problem, which is empty until it is chosen.
    pub answers: Vec<String>,
}

impl Sitting {
    pub fn new(round: u32, count: usize) -> Sitting {
        let (name, answers) = (String::new(), vec![String::new(); count]);
        Sitting { round, stage: Stage::Asking, index: 0, edition: 0, name, answers }
    }

    /// How many problems have an answer.
    pub fn answered(&self) -> usize {
        self.answers.iter().filter(|answer| !answer.is_empty()).count()
    }

    /// Takes up finished work again, whose next link will replace the one that may have been sent.
    pub fn reopen(&mut self) {
        self.edition = self.edition.saturating_add(1);
        self.go_on();
    }

    /// Goes to the first problem that has no answer, or else to the name.
    pub fn go_on(&mut self) {
        let open = self.answers.iter().position(String::is_empty);
        self.index = open.unwrap_or(0);
        self.stage = if open.is_some() { Stage::Asking } else { Stage::Naming };
    }
}

/// What the address says to a homework.
#[derive(Clone, PartialEq, Eq)]
pub enum Visit {
    None,
    /// It holds the link of the student who is here.
    Own,
    /// It holds someone's link, with this score.
    Score(String),
    /// It holds a link that is of no use here, for this reason.
    Refused(&'static str),
}

/// What is unfolded at the top.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Closed,
    /// The ways to give the device to another student.
    Handover,
    /// The question whether this student's work may really be erased.
    Erasing,
}

/// The state of one homework.
pub struct Homework {
    pub(super) problems: Problems,
    /// What tells this browser's links from others'.
    pub(super) device: u32,
    pub(super) sitting: Sitting,
    /// The work of those who have passed the device on.
    pub(super) others: Vec<Sitting>,
    /// What stands in a quiz's field, as it was typed.
    pub(super) draft: String,
    pub(super) cursor: Cursor,
    /// What the status line says in place of its own words.
    pub(super) notice: String,
    /// What has changed since the student was last here.
    pub(super) news: String,
    /// Where among the records that the browser offered the work was found.
    pub(super) source: Option<usize>,
    /// The page's address, less its query and fragment.
    pub(super) page: String,
    pub(super) visit: Visit,
    /// The score and the solutions, kept since judging may be slow.
    pub(super) results: Option<[Node; 2]>,
    pub(super) panel: Panel,
    pub(super) is_started: bool,
}

impl Homework {
    /// Its name in `data-kind`.
    pub const KIND: &str = "homework";
    /// Its `data-game` where it has only quizzes.
    pub const NO_GAME: &str = "quiz";

    /// The board at its first problem, if there is one.
    pub fn new(assignment: Assignment, find: Finder) -> Option<Homework> {
        let mut problems = Problems::new(assignment, find);
        problems.make(1).then(|| Homework {
            sitting: Sitting::new(1, problems.assignment.count()),
            problems,
            device: 0,
            others: Vec::new(),
            draft: String::new(),
            cursor: Cursor::HOME,
            notice: String::new(),
            news: String::new(),
            source: None,
            page: String::new(),
            visit: Visit::None,
            results: None,
            panel: Panel::Closed,
            is_started: false,
        })
    }

    /// The board that a page's `data-setup` describes.
    pub fn read(setup: &str, find: Finder) -> Option<Homework> {
        let text = unpack(&base32::decode(field(setup, "p")?));
        Homework::new(Assignment::read(&mut text.split('\n'))?, find)
    }

    /// What it sets.
    pub fn assignment(&self) -> &Assignment {
        &self.problems.assignment
    }

    pub(super) fn setup(&self) -> String {
        let code = base32::encode(&pack(&self.assignment().write()));
        format!("k={}&p={code}", Homework::KIND)
    }

    /// The index of the problem on show, unless all are behind.
    pub(super) fn index(&self) -> Option<usize> {
        let is_behind = matches!(self.sitting.stage, Stage::Naming | Stage::Done);
        (!is_behind).then_some(self.sitting.index)
    }

    pub(super) fn problem(&self) -> Option<&Problem> {
        self.problems.made().get(self.index()?)
    }

    /// The answer to the problem on show, or nothing.
    pub(super) fn answer(&self) -> &str {
        self.index().map_or("", |index| &self.sitting.answers[index])
    }

    pub(super) fn takes_answers(&self) -> bool {
        matches!(self.sitting.stage, Stage::Asking | Stage::Chosen)
    }

    pub(super) fn submission(&self) -> Submission {
        let Sitting { round, edition, name, answers, .. } = &self.sitting;
        Submission {
            name: name.clone(),
            assignment: self.assignment().clone(),
            device: Some(self.device),
            round: *round,
            edition: *edition,
            answers: answers.clone(),
        }
    }

    /// Shows what the sitting has come to.
    pub(super) fn show(&mut self) {
        self.problems.make(self.index().map_or(self.sitting.answers.len(), |index| index + 1));
        self.draft = self.answer().into();
        self.cursor = Cursor::HOME;
        self.panel = Panel::Closed;
        self.results = (self.sitting.stage == Stage::Done).then(|| self.draw_results());
    }

    /// Puts another sitting in place of this one, which it returns.
    pub(super) fn seat(&mut self, sitting: Sitting) -> Sitting {
        // A problem may still hold what was typed into it.
        self.problems = Problems::new(self.assignment().clone(), self.problems.find);
        let earlier = std::mem::replace(&mut self.sitting, sitting);
        self.news.clear();
        self.show();
        earlier
    }
}
