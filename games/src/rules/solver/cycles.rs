//! Retrograde analysis of the moves within one tier, where play may go round.
//!
//! Positions are settled in order of distance. One is won as soon as a move leads to a lost one,
//! and lost once every move leads to a won one. What is never settled is a draw.

use super::block::{Block, State};
use super::score::{self, Score};

/// The longest win that a score has room for, with a move to spare for each tier above.
const MOST_PLIES: usize = 32_000;

impl State {
    /// Whether `best` is its score, unless a quicker win turns up.
    fn is_decided(self) -> bool {
        self.best > 0 || (self.best < 0 && self.open == 0)
    }
}

pub struct Cycles {
    states: Vec<State>,
    /// The positions with a move to position `n` are `parents[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    parents: Vec<u32>,
    /// By distance, the positions that were decided at it.
    queues: Vec<Vec<u32>>,
    plies: usize,
}

impl Cycles {
    /// Turns round the moves that are left in a tier's `blocks`, which hold `count` positions.
    pub fn new(blocks: Vec<Block>, count: usize) -> Cycles {
        let mut starts = vec![0; count + 1];
        for block in &blocks {
            for &child in &block.moves {
                starts[child as usize] += 1;
            }
        }
        let mut end = 0;
        for start in &mut starts {
            end += *start;
            *start = end;
        }
        let (states, parents) = (vec![State::default(); count], vec![0; end as usize]);
        let mut cycles = Cycles { states, starts, parents, queues: Vec::new(), plies: 0 };
        for block in blocks {
            let mut children = block.moves.iter();
            for (parent, &state) in (block.first..).zip(&block.states) {
                for &child in children.by_ref().take(state.open.into()) {
                    let start = &mut cycles.starts[child as usize];
                    *start -= 1;
                    cycles.parents[*start as usize] = parent;
                }
                cycles.states[parent as usize] = state;
                cycles.queue_if_decided(parent);
            }
        }
        cycles
    }

    fn queue_if_decided(&mut self, position: u32) {
        let state = self.states[position as usize];
        if state.is_decided() {
            let plies = score::plies(state.best);
            while self.queues.len() <= plies {
                self.queues.push(Vec::new());
            }
            self.queues[plies].push(position);
        }
    }

    pub fn is_done(&self) -> bool {
        self.plies == self.queues.len()
    }

    /// Settles up to `most` positions, and tells how many. `None` if a win is too long to store.
    pub fn advance(&mut self, most: usize, is_solo: bool) -> Option<usize> {
        let mut steps = 0;
        while steps < most && !self.is_done() {
            match self.queues[self.plies].pop() {
                Some(position) => {
                    self.settle(position as usize, is_solo);
                    steps += 1;
                }
                None if self.plies == MOST_PLIES => return None,
                None => {
                    self.queues[self.plies] = Vec::new();
                    self.plies += 1;
                }
            }
        }
        Some(steps)
    }

    fn settle(&mut self, position: usize, is_solo: bool) {
        let best = self.states[position].best;
        if score::plies(best) != self.plies {
            // A quicker win was found, and has been settled.
            return;
        }
        let offered = score::of_move(best, is_solo);
        for index in self.starts[position]..self.starts[position + 1] {
            let parent = self.parents[index as usize];
            let state = &mut self.states[parent as usize];
            let is_news =
                if offered > 0 { offered > state.best } else { state.best < 0 && state.open == 1 };
            *state = State { best: state.best.max(offered), open: state.open - 1 };
            if is_news {
                self.queue_if_decided(parent);
            }
        }
    }

    /// Writes the final score of each position.
    pub fn write(&self, scores: &mut [Score]) {
        for (score, state) in scores.iter_mut().zip(&self.states) {
            *score = if state.is_decided() { state.best } else { 0 };
        }
    }
}
