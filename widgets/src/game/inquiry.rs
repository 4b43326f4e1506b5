//! Searches that travel to the worker and back.

use super::analysis::{Analysis, Effort, Goal, Knowledge};
use super::moves::{Move, read_moves, write_moves};
use super::seam::{Family, Position};
use crate::text::number;

/// A search in progress. As text it holds all that the next slice needs, so the worker keeps no
/// task of its own, and a search is cancelled by not asking again.
pub struct Inquiry {
    /// The position to solve.
    pub position: Position,
    /// How much to find out.
    pub goal: Goal,
    /// What is found so far.
    pub analysis: Analysis,
}

/// What is asked about `position`.
fn topic(goal: Goal, position: &Position) -> String {
    let goal = if goal == Goal::Winner { "winner" } else { "moves" };
    format!("{goal} {} {}", position.family().name, position.encode())
}

impl Inquiry {
    /// What is asked, which stays the same from slice to slice.
    pub fn topic(&self) -> String {
        topic(self.goal, &self.position)
    }

    /// The search as text.
    pub fn write(&self) -> String {
        let Analysis { decided, drawing, guess, progress, is_exhausted } = &self.analysis;
        let mut text = self.topic();
        for moves in [&decided.winning, &decided.losing, drawing, guess.as_slice()] {
            text += &format!(" {}", write_moves(moves));
        }
        text + &format!(" {progress} {}", u8::from(*is_exhausted))
    }

    /// The name of the game that a written search is about.
    pub fn game(text: &str) -> Option<&str> {
        text.split(' ').nth(1)
    }

    /// Reads what [`Inquiry::write`] or [`Question::write`] wrote about a position of `family`.
    pub fn read_as(text: &str, family: &Family) -> Option<Inquiry> {
        let mut words = text.split(' ');
        let goal = if words.next()? == "winner" { Goal::Winner } else { Goal::Moves };
        let position = (family.decode)(words.nth(1)?)?;
        let decided =
            Knowledge { winning: read_moves(words.next()?)?, losing: read_moves(words.next()?)? };
        let mut next = || words.next().unwrap_or("");
        let analysis = Analysis {
            decided,
            drawing: read_moves(next())?,
            guess: Move::read(next()),
            progress: number(next()).unwrap_or(0),
            is_exhausted: next() == "1",
        };
        Some(Inquiry { position, goal, analysis })
    }

    /// Searches for one slice.
    pub fn think(&mut self) {
        self.position.analyse(self.goal, Effort::Slice, &mut self.analysis);
    }
}

/// An [`Inquiry`] with only its wins and losses.
pub struct Question {
    /// The position to solve.
    pub position: Position,
    /// How much to find out.
    pub goal: Goal,
    /// What is proved so far.
    pub known: Knowledge,
}

impl Question {
    /// What is asked, which stays the same from slice to slice.
    pub fn topic(&self) -> String {
        topic(self.goal, &self.position)
    }

    /// The question as text.
    pub fn write(&self) -> String {
        [self.topic(), write_moves(&self.known.winning), write_moves(&self.known.losing)].join(" ")
    }

    /// Searches for one slice.
    pub fn think(&mut self) {
        self.position.solve(self.goal, Effort::Slice, &mut self.known);
    }
}

impl From<Inquiry> for Question {
    fn from(Inquiry { position, goal, analysis }: Inquiry) -> Question {
        Question { position, goal, known: analysis.decided }
    }
}

impl From<Question> for Inquiry {
    fn from(Question { position, goal, known }: Question) -> Inquiry {
        Inquiry { position, goal, analysis: known.into() }
    }
}

impl Knowledge {
    /// Whether the mover wins `position`, if that is known.
    pub fn mover_wins(&self, position: &Position) -> Option<bool> {
        if let Some(winner) = position.winner() {
            return Some(winner == position.mover());
        }
        self.meets(Goal::Winner, position).then_some(!self.winning.is_empty())
    }

    /// Whether `goal` is reached for `position`.
    pub fn meets(&self, goal: Goal, position: &Position) -> bool {
        (goal == Goal::Winner && !self.winning.is_empty())
            || self.winning.len() + self.losing.len() == position.moves().len()
    }
}
