//! Threats, forks, and what a move does about them.

use super::{Cell, Mark, Position, Value};

/// What a move does, in the words of a hint. The most pressing comes first.
///
/// A reason describes a move and doesn't judge it: a block may still lose. [`Value`] judges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// It completes a line.
    Win,
    /// It blocks the opponent's only threat, and makes two of its own.
    BlockAndFork,
    /// It takes a cell where the opponent would complete a line.
    Block,
    /// It makes two threats, and only one can be blocked.
    Fork,
    /// It makes a threat, and can fork once that is blocked.
    ForceThenFork,
    /// The opponent could have forked, and now has no cell for it.
    StopFork,
    /// The opponent still has a cell for a fork, but must block a threat somewhere else.
    StopForkByForcing,
    /// It makes one threat.
    Threat,
    /// None of these, or it leaves the opponent a line to complete.
    Quiet,
}

/// A best move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// What it does.
    pub reason: Reason,
    /// The result of best play for the player who makes it.
    pub value: Value,
}

impl Position {
    /// The empty cells where `mark` would complete a line, whoever is to move.
    pub fn threats(self, mark: Mark) -> Vec<Cell> {
        self.moves().filter(|&cell| self.with(mark, cell).has_line(mark)).collect()
    }

    /// The empty cells where `mark` would have two threats without yet winning, whoever is to move.
    pub fn forks(self, mark: Mark) -> Vec<Cell> {
        let forks = |&cell: &Cell| {
            let after = self.with(mark, cell);
            let completes = |&next: &Cell| after.with(mark, next).has_line(mark);
            !after.has_line(mark) && self.moves().filter(completes).count() >= 2
        };
        self.moves().filter(forks).collect()
    }

    /// What the move at `cell` does, or `None` where it is illegal.
    pub fn reason(self, cell: Cell) -> Option<Reason> {
        let after = self.play(cell).ok()?;
        let (mover, other) = (self.turn(), !self.turn());
        let threats = after.threats(mover);
        let is_safe = after.threats(other).is_empty();
        let is_fork = is_safe && threats.len() >= 2;
        let faced_fork = !self.forks(other).is_empty();
        let forks_left = after.forks(other);
        let forced = threats.first().copied();
        Some(if after.has_line(mover) {
            Reason::Win
        } else if self.threats(other).contains(&cell) {
            if is_fork { Reason::BlockAndFork } else { Reason::Block }
        } else if !is_safe {
            Reason::Quiet
        } else if is_fork {
            Reason::Fork
        } else if forced.is_some_and(|reply| after.after(reply).has_safe_fork()) {
            Reason::ForceThenFork
        } else if faced_fork && forks_left.is_empty() {
            Reason::StopFork
        } else if faced_fork && forced.is_some_and(|reply| !forks_left.contains(&reply)) {
            Reason::StopForkByForcing
        } else if forced.is_some() {
            Reason::Threat
        } else {
            Reason::Quiet
        })
    }

    /// The strongest move with the most pressing reason, or `None` where the game is over.
    /// Among equals it is the one on the most lines.
    pub fn hint(self) -> Option<Hint> {
        let rank = |cell: &Cell| (self.reason(*cell), 4 - cell.line_count());
        let cell = self.strongest_moves().into_iter().min_by_key(rank)?;
        Some(Hint { cell, reason: self.reason(cell)?, value: self.value() })
    }

    /// Whether the mover can fork without leaving the opponent a line to complete.
    fn has_safe_fork(self) -> bool {
        let is_safe = |cell| self.after(cell).threats(!self.turn()).is_empty();
        self.forks(self.turn()).into_iter().any(is_safe)
    }
}
