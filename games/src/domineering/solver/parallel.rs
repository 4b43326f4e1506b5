//! Labelling moves on several threads, which share the table.

use super::state::State;
use super::{Budget, Labels, Solver, ranked_moves};
use crate::domineering::{Domino, Dominoes, Position};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// A position that this many nodes settle is done before threads would pay off.
const NODES_ALONE: u64 = 5_000;

/// What the threads share.
struct Work<'a> {
    /// One move of each set of twins, with the set.
    tasks: Vec<(Domino, Dominoes)>,
    labels: Labels,
    budget: &'a mut Budget,
}

impl Solver {
    /// Labels every legal move, or returns `None` if the budget ran out.
    ///
    /// `progress` hears of the labels so far, whenever there are more. Each thread may use what
    /// was left of the budget when it took up its move, so the budget limits the wait.
    ///
    /// ```
    /// use games::domineering::solver::{Budget, Solver};
    /// use games::domineering::{Board, Side};
    /// let start = "4x4".parse::<Board>().unwrap().position(Side::Vertical);
    /// let labels = Solver::new(16).label_on_all_cores(start, &mut Budget::unlimited(), &|_| {});
    /// assert_eq!(labels.unwrap().winning.len(), 4);
    /// ```
    pub fn label_on_all_cores(
        &self,
        position: Position,
        budget: &mut Budget,
        progress: &(dyn Fn(Labels) + Sync),
    ) -> Option<Labels> {
        let mut labels = Labels::default();
        let mut glance = Budget::new(budget.left().min(NODES_ALONE));
        let done = self.label(position, &mut labels, &mut glance);
        budget.charge(glance.spent());
        progress(labels);
        if !done {
            labels = self.finish_on_threads(position, labels, budget, progress);
        }
        labels.open(position).is_empty().then_some(labels)
    }

    fn finish_on_threads(
        &self,
        position: Position,
        labels: Labels,
        budget: &mut Budget,
        progress: &(dyn Fn(Labels) + Sync),
    ) -> Labels {
        let tasks = tasks(position, labels.open(position));
        let threads = thread::available_parallelism().map_or(1, usize::from).min(tasks.len());
        let work = Mutex::new(Work { tasks, labels, budget });
        thread::scope(|scope| {
            for _ in 1..threads {
                // If no thread can be had, this one does its share.
                let spawned = thread::Builder::new();
                let _ = spawned.spawn_scoped(scope, || self.work_on(position, &work, progress));
            }
            self.work_on(position, &work, progress);
        });
        work.into_inner().unwrap_or_else(PoisonError::into_inner).labels
    }

    fn work_on(&self, position: Position, work: &Mutex<Work>, progress: &dyn Fn(Labels)) {
        let lock = || work.lock().unwrap_or_else(PoisonError::into_inner);
        let mut shared = lock();
        while let Some((domino, twins)) = shared.tasks.pop() {
            let mut budget = Budget::new(shared.budget.left());
            drop(shared);
            let loses = self.mover_wins(position.play(domino), &mut budget);
            shared = lock();
            shared.budget.charge(budget.spent());
            if let Some(loses) = loses {
                shared.labels.add(twins, !loses);
                progress(shared.labels);
            }
        }
    }
}

/// Groups the `open` moves that lead to mirror images, lest two threads prove the same thing.
fn tasks(position: Position, open: Dominoes) -> Vec<(Domino, Dominoes)> {
    let outcome = |domino| {
        let state = State::new(position.play(domino));
        (state.key(), state.spare)
    };
    let mut tasks: Vec<(Domino, Dominoes)> = Vec::new();
    for domino in ranked_moves(position).into_iter().filter(|&domino| open.contains(domino)) {
        match tasks.iter_mut().find(|(first, _)| outcome(*first) == outcome(domino)) {
            Some((_, twins)) => twins.0 |= domino.bit(),
            None => tasks.push((domino, Dominoes(domino.bit()))),
        }
    }
    tasks.reverse();
    tasks
}
