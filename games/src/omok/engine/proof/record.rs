//! A proof as it is found: moves, and what follows each. Transpositions share their steps.

use crate::omok::Point;
use crate::omok::engine::board::{Cell, point_of};

/// A step's place in the record.
pub type StepId = u32;

/// A move of either side, with all that follows it.
#[derive(Clone, Copy)]
struct Step {
    cell: Cell,
    /// How many moves the main line has from here.
    length: u8,
    /// What follows on the main line.
    next: Option<StepId>,
    /// For a defence, another that was tried in its place.
    alternative: Option<StepId>,
}

#[derive(Default)]
pub struct Record(Vec<Step>);

/// A winning move, with the answer to each defence that matters.
///
/// After a defence that is not listed, the winner makes five at once, or a four that can't be
/// stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// The winner's move.
    pub attack: Point,
    /// Defences, each with the win that follows. There are none after a five.
    pub defences: Vec<(Point, Tree)>,
}

impl Record {
    pub fn add(&mut self, cell: Cell, next: Option<StepId>) -> StepId {
        let length = next.map_or(0, |next| self.length(next)) + 1;
        self.0.push(Step { cell, length, next, alternative: None });
        self.0.len() as StepId - 1
    }

    pub fn length(&self, step: StepId) -> u8 {
        self.0[step as usize].length
    }

    /// Adds a new defence to those that `main` heads, and returns the head, which is the new one
    /// if it `leads`.
    pub fn join(&mut self, main: StepId, new: StepId, leads: bool) -> StepId {
        if leads {
            self.0[new as usize].alternative = Some(main);
            return new;
        }
        self.0[new as usize].alternative = self.0[main as usize].alternative.replace(new);
        main
    }

    pub fn main_line(&self, first: StepId) -> impl Iterator<Item = Point> {
        let steps = std::iter::successors(Some(first), |&step| self.0[step as usize].next);
        steps.filter_map(|step| point_of(self.0[step as usize].cell))
    }

    pub fn tree(&self, attack: StepId) -> Option<Tree> {
        let attack = self.0[attack as usize];
        let mut defences = Vec::new();
        let mut waiting = attack.next;
        while let Some(defence) = waiting.map(|step| self.0[step as usize]) {
            defences.push((point_of(defence.cell)?, self.tree(defence.next?)?));
            waiting = defence.alternative;
        }
        Some(Tree { attack: point_of(attack.cell)?, defences })
    }
}
