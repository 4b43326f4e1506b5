//! What has been proved about a position, and questions that travel to the worker and back.

use crate::game::{Family, Move, Position};
use crate::setup::{read_moves, write_moves};

/// How much a search should find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// One winning move, or that there is none.
    Winner,
    /// Whether each move wins.
    Moves,
}

/// How long a search may take.
#[derive(Clone, Copy)]
pub enum Effort {
    /// A few milliseconds in a small table, within an input event.
    Glance,
    /// One of many short turns in a large table.
    Slice,
    /// Up to this many nodes, on all cores.
    #[cfg(not(target_family = "wasm"))]
    Build(u64),
}

/// The moves of one position that are proved to win and to lose.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Knowledge {
    /// Moves that win against any defence.
    pub winning: Vec<Move>,
    /// Moves that lose to the best defence.
    pub losing: Vec<Move>,
}

/// What a hint can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// This move wins.
    Win(Move),
    /// No move wins.
    Loss,
    /// Nothing was proved in time, and this move looks best.
    Guess(Move),
}

impl Outlook {
    /// The move to mark.
    pub fn suggestion(self) -> Option<Move> {
        match self {
            Outlook::Win(suggested) | Outlook::Guess(suggested) => Some(suggested),
            Outlook::Loss => None,
        }
    }
}

impl Knowledge {
    /// Whether `played` wins, if that is known.
    pub fn label(&self, played: Move) -> Option<bool> {
        let wins = self.winning.contains(&played);
        (wins || self.losing.contains(&played)).then_some(wins)
    }

    /// Records whether `played` wins.
    pub fn learn(&mut self, played: Move, wins: bool) {
        if self.label(played).is_none() {
            if wins { &mut self.winning } else { &mut self.losing }.push(played);
        }
    }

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

/// A search in progress. As text it holds all that the next slice needs, so the worker keeps no
/// task of its own, and a search is cancelled by not asking again.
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
        let goal = if self.goal == Goal::Winner { "winner" } else { "moves" };
        [goal, self.position.family().name, &self.position.encode()].join(" ")
    }

    /// The question as text.
    pub fn write(&self) -> String {
        [self.topic(), write_moves(&self.known.winning), write_moves(&self.known.losing)].join(" ")
    }

    /// Reads what [`Question::write`] wrote.
    pub fn read(text: &str) -> Option<Question> {
        let mut words = text.split(' ');
        let goal = if words.next()? == "winner" { Goal::Winner } else { Goal::Moves };
        let position = (Family::named(words.next()?)?.decode)(words.next()?)?;
        let (winning, losing) = (read_moves(words.next()?)?, read_moves(words.next()?)?);
        Some(Question { position, goal, known: Knowledge { winning, losing } })
    }

    /// Searches for one slice.
    pub fn think(&mut self) {
        self.position.solve(self.goal, Effort::Slice, &mut self.known);
    }
}
