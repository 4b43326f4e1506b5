//! The game on a board: its settings and moves, and at each ply the position and what is known of it.

use super::setup::Setup;
use crate::game::{Analysis, Effort, Game, Goal, Outcome, Player};

/// How far the search for one goal has got.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    Untried,
    /// A glance did not settle it, so it is the worker's.
    Glanced,
    /// It ran out of time, or the engine can find no more.
    Abandoned,
}

/// What the search has found about one position.
pub struct Findings<M> {
    pub analysis: Analysis<M>,
    /// How the game ends with best play, where that is proved.
    pub result: Option<Outcome>,
    /// Whether every move is proved.
    pub is_complete: bool,
    /// By [`Goal`].
    attempts: [Attempt; 2],
}

impl<M> Findings<M> {
    fn new(outcome: Outcome) -> Findings<M> {
        Findings {
            analysis: Analysis::default(),
            result: Some(outcome).filter(|outcome| outcome.is_over()),
            is_complete: outcome.is_over(),
            attempts: [Attempt::Untried; 2],
        }
    }

    /// Whether `goal` is neither met nor abandoned.
    pub fn is_open(&self, goal: Goal) -> bool {
        let is_met = if goal == Goal::Winner { self.result.is_some() } else { self.is_complete };
        !is_met && self.attempts[goal as usize] != Attempt::Abandoned
    }
}

/// A setup and what follows from it, kept in step. Ply `n` is the position after `n` moves.
pub struct History<G: Game> {
    /// Its start and its moves change only through the methods below.
    pub setup: Setup<G>,
    pub line: Vec<G>,
    pub findings: Vec<Findings<G::Move>>,
}

impl<G: Game> History<G> {
    pub fn new(setup: Setup<G>) -> History<G> {
        let line = setup.line();
        let findings = line.iter().map(|position| Findings::new(position.outcome())).collect();
        History { setup, line, findings }
    }

    /// Becomes the game of `setup`, and keeps what is known of the positions that both open with.
    pub fn load(&mut self, setup: Setup<G>) {
        let old = std::mem::replace(self, History::new(setup));
        let (ours, theirs) = (&self.setup, old.setup);
        if (ours.start.mover(), ours.start.encode())
            == (theirs.start.mover(), theirs.start.encode())
        {
            let shared =
                1 + ours.moves.iter().zip(&theirs.moves).take_while(|(a, b)| a == b).count();
            for (ours, theirs) in self.findings.iter_mut().zip(old.findings).take(shared) {
                *ours = theirs;
            }
            self.retry();
        }
    }

    /// The ply of the last position.
    pub fn end(&self) -> usize {
        self.setup.moves.len()
    }

    pub fn last(&self) -> &G {
        &self.line[self.end()]
    }

    /// The player that the computer is, if it plays.
    pub fn computer(&self) -> Option<Player> {
        let first = self.setup.start.mover();
        let plays = self.setup.opponent.is_some() && self.setup.start.is_for_two();
        plays.then_some(if self.setup.computer_first { first } else { 1 - first })
    }

    /// Whether the move at `ply` is the computer's.
    pub fn is_computers(&self, ply: usize) -> bool {
        self.computer() == Some(self.line[ply].mover())
    }

    /// The last ply at which a person moved.
    pub fn last_own(&self) -> Option<usize> {
        (0..self.end()).rev().find(|&ply| !self.is_computers(ply))
    }

    pub fn play(&mut self, played: G::Move) {
        let position = self.last().play(played);
        self.findings.push(Findings::new(position.outcome()));
        self.line.push(position);
        self.setup.moves.push(played);
    }

    /// Drops the moves after `ply`.
    pub fn truncate(&mut self, ply: usize) {
        self.setup.moves.truncate(ply);
        self.line.truncate(ply + 1);
        self.findings.truncate(ply + 1);
    }

    /// Searches for a moment, unless that was tried. Returns whether it did.
    pub fn glance(&mut self, ply: usize, goal: Goal) -> bool {
        let findings = &mut self.findings[ply];
        let is_untried = findings.attempts[goal as usize] == Attempt::Untried;
        if is_untried {
            findings.attempts[goal as usize] = Attempt::Glanced;
            self.line[ply].analyse(goal, Effort::Glance, &mut findings.analysis);
            self.conclude(ply, goal);
        }
        is_untried
    }

    /// Takes in what the worker found.
    pub fn learn(&mut self, ply: usize, goal: Goal, found: Analysis<G::Move>) {
        self.findings[ply].analysis.merge(found);
        self.conclude(ply, goal);
    }

    pub fn abandon(&mut self, ply: usize, goal: Goal) {
        self.findings[ply].attempts[goal as usize] = Attempt::Abandoned;
    }

    /// Gives every search another chance.
    pub fn retry(&mut self) {
        self.findings.iter_mut().for_each(|findings| findings.attempts = [Attempt::Untried; 2]);
    }

    /// Draws the conclusions from a search for `goal`, so that reading them costs nothing.
    fn conclude(&mut self, ply: usize, goal: Goal) {
        let (position, findings) = (&self.line[ply], &mut self.findings[ply]);
        let moves = position.moves().len();
        let result = findings.analysis.value(moves).map(|it| Outcome::worth(it, position.mover()));
        findings.result = findings.result.or(result);
        findings.is_complete = findings.analysis.meets(Goal::Moves, moves);
        if std::mem::take(&mut findings.analysis.is_exhausted) {
            self.abandon(ply, goal);
        }
    }
}
