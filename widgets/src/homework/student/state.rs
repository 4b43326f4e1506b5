//! How far a student has come, and the text in which the browser keeps that.

use crate::base32;
use crate::homework::assignment::{Assignment, Dealer, Problems};
use crate::homework::link::Submission;
use crate::homework::task::Task;
use crate::html::Node;
use crate::link::field;
use crate::widget::Cursor;

/// Where a student is. Until `Done`, nothing says whether an answer is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A problem waits for its answer.
    Asking,
    /// A finger, which can't hover, has chosen an answer that may yet be changed.
    Chosen,
    /// The answer is final.
    Answered,
    /// All are answered, and the name is wanted.
    Naming,
    /// The score, the solutions and the link are on show.
    Done,
}

impl Stage {
    const ALL: [Stage; 5] =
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

/// The state of one `homework` block.
pub struct Homework {
    pub(super) problems: Problems,
    pub(super) deal: Dealer,
    /// The name as typed, and the answers so far, a chosen one included.
    pub(super) work: Submission,
    pub(super) stage: Stage,
    pub(super) cursor: Cursor,
    /// What the status line says in place of its own words.
    pub(super) notice: String,
    /// The page's address, less its query and fragment.
    pub(super) page: String,
    /// What there is to say of a result link in the address.
    pub(super) visit: String,
    /// The score and the solutions, kept since judging may be slow.
    pub(super) results: Option<[Node; 2]>,
    /// Whether it is asking if the work may really be cleared for another student.
    pub(super) is_handing_over: bool,
    pub(super) is_started: bool,
}

impl Homework {
    /// Its name in `data-kind`.
    pub const KIND: &str = "homework";

    /// The board at its first problem, if there is one.
    pub fn new(assignment: Assignment, deal: Dealer) -> Option<Homework> {
        let mut problems = Problems::new(assignment, deal);
        problems.make(1).then(|| Homework {
            work: Submission::new("", problems.assignment.clone(), Vec::new()),
            problems,
            stage: Stage::Asking,
            deal,
            cursor: Cursor::HOME,
            notice: String::new(),
            page: String::new(),
            visit: String::new(),
            results: None,
            is_handing_over: false,
            is_started: false,
        })
    }

    /// The board that a page's `data-setup` describes.
    pub fn read(setup: &str, deal: Dealer) -> Option<Homework> {
        let text = String::from_utf8(base32::decode(field(setup, "p")?)).ok()?;
        Homework::new(Assignment::read(&mut text.split('\n'))?, deal)
    }

    pub(super) fn setup(&self) -> String {
        let assignment = &self.problems.assignment;
        let code = base32::encode(assignment.write().as_bytes());
        format!("g={}&k={}&p={code}", assignment.game, Homework::KIND)
    }

    /// The index of the problem on show, unless all are behind.
    pub(super) fn index(&self) -> Option<usize> {
        match self.stage {
            Stage::Asking => Some(self.work.answers.len()),
            Stage::Chosen | Stage::Answered => self.work.answers.len().checked_sub(1),
            Stage::Naming | Stage::Done => None,
        }
    }

    pub(super) fn task(&self) -> Option<&dyn Task> {
        Some(self.problems.made().get(self.index()?)?.as_ref())
    }

    pub(super) fn takes_answers(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Chosen)
    }

    /// What the browser keeps: the version, the stage, and the work as a link would carry it.
    pub(super) fn saved(&self) -> String {
        format!("1 {} {}", self.stage.name(), self.work.encode())
    }

    /// Goes on from what [`Homework::saved`] gave, if that is whole and of this assignment.
    pub(super) fn restore(&mut self, saved: &str) {
        if let Some((stage, work)) = self.read_saved(saved) {
            self.work = work;
            self.enter(stage);
        }
    }

    fn read_saved(&mut self, saved: &str) -> Option<(Stage, Submission)> {
        let (stage, code) = saved.strip_prefix("1 ")?.split_once(' ')?;
        let stage = Stage::ALL.into_iter().find(|known| known.name() == stage)?;
        let work = Submission::decode(code).filter(|it| it.assignment == self.work.assignment)?;
        let (given, count) = (work.answers.len(), work.assignment.count);
        let fits = match stage {
            Stage::Asking => given < count && self.problems.make(given + 1),
            Stage::Chosen | Stage::Answered => given > 0,
            Stage::Naming | Stage::Done => given == count,
        };
        (fits && self.problems.allow(&work.answers)).then_some((stage, work))
    }

    pub(super) fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.cursor.pointer = None;
        self.is_handing_over = false;
        self.results = (stage == Stage::Done).then(|| self.draw_results());
    }
}
