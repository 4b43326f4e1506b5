//! The problems that follow from an assignment.

use super::assignment::{Assignment, Dealt, Part};
use super::mark::Mark;
use super::quiz::{Quiz, QuizKind};
use super::task::{Asked, Task};
use crate::game::{Game, Practice, Puzzle, Verdict};
use std::iter;

/// One problem.
pub enum Problem {
    /// It is answered with a move.
    Board(Box<dyn Task>),
    /// It is answered with choices or words.
    Quiz(Quiz),
}

impl Problem {
    /// Its board, unless it is a quiz.
    pub fn task(&self) -> Option<&dyn Task> {
        match self {
            Problem::Board(task) => Some(task.as_ref()),
            Problem::Quiz(_) => None,
        }
    }

    /// Whether the teacher reads its answers herself.
    pub fn is_written(&self) -> bool {
        matches!(self, Problem::Quiz(quiz) if quiz.kind == QuizKind::Written)
    }

    /// What it asks. Of a quiz that may be only the start.
    pub fn question(&self) -> String {
        match self {
            Problem::Board(task) => task.question(),
            Problem::Quiz(quiz) => quiz.question.clone(),
        }
    }

    /// Whether `answer`, which may come from a damaged link, is one that a student can give.
    pub fn allows(&self, answer: &str) -> bool {
        match self {
            Problem::Board(task) => task.allows(answer),
            Problem::Quiz(quiz) => quiz.allows(answer),
        }
    }

    /// What such an answer is worth.
    pub fn judge(&self, answer: &str) -> Mark {
        match self {
            Problem::Board(task) => match task.judge(answer) {
                Verdict::Right => Mark::Right,
                Verdict::Wrong => Mark::Wrong,
                Verdict::Unproved => Mark::Unproved,
            },
            Problem::Quiz(quiz) => quiz.judge(answer),
        }
    }

    /// The answers known to be right.
    pub fn solutions(&self) -> Vec<String> {
        match self {
            Problem::Board(task) => task.solutions(),
            Problem::Quiz(quiz) => quiz.key.clone(),
        }
    }

    /// An answer in words.
    pub fn name(&self, answer: &str) -> String {
        match self {
            Problem::Board(task) => task.name(answer),
            Problem::Quiz(quiz) => quiz.name(answer),
        }
    }
}

type Tasks = Box<dyn Iterator<Item = Box<dyn Task>>>;

/// Makes the problems of a part, unless it is damaged or of another game.
pub type Dealer = fn(&Part) -> Option<Tasks>;

/// Finds the dealer of the game of this name.
pub type Finder = fn(&str) -> Option<Dealer>;

/// The [`Dealer`] of the game `G`. A series has the problems of the worksheet with the same seed.
pub fn deal<G: Game>(part: &Part) -> Option<Tasks> {
    let is_meant = |position: &G| Some(position.game()) == part.game();
    let asked = |puzzle| Box::new(Asked::<G>::new(puzzle)) as Box<dyn Task>;
    match part {
        Part::Dealt(Dealt { rule, seed, level, .. }) => {
            let like = G::under(rule).filter(is_meant)?;
            Some(Box::new(Practice::new(seed, *level).distinct(like).map(asked)))
        }
        Part::Puzzle { position, key, .. } => {
            let start = G::decode(position).filter(is_meant).filter(|it| !it.is_over())?;
            let key = key.iter().map(|played| start.read_move(played)).collect::<Option<_>>()?;
            Some(Box::new(iter::once(asked(Puzzle { start, key }))))
        }
        Part::Quiz(_) => None,
    }
}

/// An assignment's problems, made as they are needed.
pub struct Problems {
    /// What decides them.
    pub assignment: Assignment,
    pub(super) made: Vec<Problem>,
    /// What is left of the part that the last one came from.
    rest: Option<Tasks>,
    pub(super) find: Finder,
}

impl Problems {
    /// The problems of `assignment`, none of them made yet.
    pub fn new(assignment: Assignment, find: Finder) -> Problems {
        Problems { assignment, made: Vec::new(), rest: None, find }
    }

    /// Makes the first `count`, and says whether there are so many.
    pub fn make(&mut self, count: usize) -> bool {
        while self.made.len() < count {
            let Some(problem) = self.next() else { return false };
            self.made.push(problem);
        }
        true
    }

    fn next(&mut self) -> Option<Problem> {
        let index = Some(self.made.len()).filter(|&index| index < self.assignment.count())?;
        let place = self.assignment.part_of(index);
        let part = &self.assignment.parts[place];
        if let Part::Quiz(quiz) = part {
            return Some(Problem::Quiz(quiz.clone()));
        }
        if index == 0 || self.assignment.part_of(index - 1) != place {
            self.rest = (self.find)(part.game()?)?(part);
        }
        self.rest.as_mut()?.next().map(Problem::Board)
    }

    /// Those made so far.
    pub fn made(&self) -> &[Problem] {
        &self.made
    }

    /// Whether the problem at `index`, which it makes, takes this answer.
    pub(super) fn allows(&mut self, index: usize, answer: &str) -> bool {
        self.make(index + 1) && self.made[index].allows(answer)
    }

    /// Whether these answer every problem.
    pub(super) fn are_answered_by(&mut self, answers: &[String]) -> bool {
        answers.len() == self.assignment.count()
            && answers.iter().enumerate().all(|(index, answer)| self.allows(index, answer))
    }

    /// What each of a whole set of answers is worth.
    pub(super) fn judge(&self, answers: &[String]) -> Vec<Mark> {
        self.made.iter().zip(answers).map(|(problem, answer)| problem.judge(answer)).collect()
    }

    /// The first problem's game, for readers, once it is made.
    pub fn game_title(&self) -> &str {
        self.made.first().and_then(Problem::task).map_or("", |task| task.title())
    }

    /// The teacher's title, or else a series' game and level. It may be nothing.
    pub fn title(&self) -> String {
        match self.assignment.series().filter(|_| self.assignment.title.is_empty()) {
            Some(series) => format!("{} {}단계", self.game_title(), series.level as u8),
            None => self.assignment.title.clone(),
        }
    }
}
