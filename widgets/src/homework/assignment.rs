//! What a teacher has set, and the problems that follow from it.

use super::task::{Asked, Task};
use crate::game::{Game, Practice};
use games::Level;

/// A fixed set of problems. Two that are equal have the same problems, in every release.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Assignment {
    /// The game's name.
    pub game: String,
    /// An encoded position whose rule the problems keep, or nothing for the usual rule.
    pub rule: String,
    /// The name of the series.
    pub seed: String,
    /// How hard it is.
    pub level: Level,
    /// How many problems it has.
    pub count: usize,
}

impl Assignment {
    /// The most problems in one.
    pub const MAX_COUNT: usize = 60;

    /// The first `count` different problems of a series.
    pub fn new(game: &str, rule: &str, seed: &str, level: Level, count: usize) -> Assignment {
        Assignment { game: game.into(), rule: rule.into(), seed: seed.into(), level, count }
    }

    /// Its five fields, each on a line.
    pub(super) fn write(&self) -> String {
        let Assignment { game, rule, seed, level, count } = self;
        format!("{game}\n{rule}\n{seed}\n{}\n{count}\n", *level as u8)
    }

    /// Takes what [`Assignment::write`] wrote from `lines`.
    pub(super) fn read(lines: &mut dyn Iterator<Item = &str>) -> Option<Assignment> {
        let (game, rule, seed) = (lines.next()?, lines.next()?, lines.next()?);
        let level = Level::new(lines.next()?.parse().ok()?)?;
        let count = lines.next()?.parse().ok()?;
        (1..=Self::MAX_COUNT).contains(&count).then(|| Self::new(game, rule, seed, level, count))
    }
}

type Tasks = Box<dyn Iterator<Item = Box<dyn Task>>>;

/// Deals an assignment's problems, unless its rule, which may come from a damaged link, is none.
pub type Dealer = fn(&Assignment) -> Option<Tasks>;

/// Finds the dealer of the game of this name.
pub type Finder = fn(&str) -> Option<Dealer>;

/// The [`Dealer`] of the game `G`. Its problems are those of the worksheet with the same seed.
pub fn deal<G: Game>(assignment: &Assignment) -> Option<Tasks> {
    let like = G::under(&assignment.rule).filter(|like| like.game() == assignment.game)?;
    let puzzles = Practice::new(&assignment.seed, assignment.level).distinct(like);
    Some(Box::new(puzzles.map(|puzzle| Box::new(Asked::new(puzzle)) as Box<dyn Task>)))
}

/// An assignment's problems, made as they are needed.
pub struct Problems {
    /// What decides them.
    pub assignment: Assignment,
    pub(super) made: Vec<Box<dyn Task>>,
    rest: Option<Tasks>,
}

impl Problems {
    /// The problems of `assignment`, none of them made yet.
    pub fn new(assignment: Assignment, deal: Dealer) -> Problems {
        Problems { rest: deal(&assignment), assignment, made: Vec::new() }
    }

    /// Makes the first `count`, and says whether there are so many.
    pub fn make(&mut self, count: usize) -> bool {
        let lacking = count.saturating_sub(self.made.len());
        self.made.extend(self.rest.iter_mut().flatten().take(lacking));
        self.made.len() >= count
    }

    /// Those made so far.
    pub fn made(&self) -> &[Box<dyn Task>] {
        &self.made
    }

    /// Whether these are legal answers to the first problems, which it makes.
    pub(super) fn allow(&mut self, answers: &[String]) -> bool {
        answers.len() <= self.assignment.count
            && self.make(answers.len())
            && self.made.iter().zip(answers).all(|(task, answer)| task.allows(answer))
    }

    /// The game, for readers, once a problem is made.
    pub fn game_title(&self) -> &str {
        self.made.first().map_or("", |task| task.title())
    }

    /// The same, with the level.
    pub fn title(&self) -> String {
        format!("{} {}단계", self.game_title(), self.assignment.level as u8)
    }
}
