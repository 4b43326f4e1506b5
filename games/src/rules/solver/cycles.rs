//! Retrograde analysis of the moves within one tier, where play may go round.
//!
//! Positions are settled in order of distance. One is won as soon as a move leads to a lost one,
//! and lost once every move leads to a won one. What is never settled is a draw.

use super::score::{self, Score};

/// The longest win that a score has room for, with a move to spare for each tier above.
const MOST_PLIES: usize = 32_000;

/// One table's positions, by slot, scored by their moves to lower tiers.
#[derive(Default)]
pub struct Draft {
    pub scores: Vec<Score>,
    /// How many positions each stands for, which is 0 in a free slot.
    pub orbits: Vec<u8>,
    /// Where the moves within the tier lead, one slot's after another's.
    pub inner: Vec<u32>,
    /// How many of those each has. Empty while there are none.
    inner_counts: Vec<u16>,
}

impl Draft {
    pub fn new(slots: usize) -> Draft {
        Draft { scores: vec![0; slots], orbits: vec![0; slots], ..Draft::default() }
    }

    #[inline(always)]
    pub fn note_inner_moves(&mut self, slot: usize, count: usize) {
        if count > 0 {
            self.inner_counts.resize(self.scores.len(), 0);
            self.inner_counts[slot] = count as u16;
        }
    }
}

#[derive(Clone, Copy)]
struct State {
    /// The score of its best move to a settled position.
    best: Score,
    /// How many of its moves lead to positions not yet settled.
    open: u16,
}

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
    pub fn new(drafts: &mut [Draft]) -> Cycles {
        let count: usize = drafts.iter().map(|draft| draft.scores.len()).sum();
        let mut starts = vec![0; count + 1];
        for draft in &*drafts {
            for &child in &draft.inner {
                starts[child as usize] += 1;
            }
        }
        let mut end = 0;
        for start in &mut starts {
            end += *start;
            *start = end;
        }
        let parents = vec![0; end as usize];
        let mut cycles = Cycles {
            states: Vec::with_capacity(count),
            starts,
            parents,
            queues: Vec::new(),
            plies: 0,
        };
        for draft in drafts {
            let (inner, mut first) = (std::mem::take(&mut draft.inner), 0);
            for (slot, &best) in draft.scores.iter().enumerate() {
                let open = draft.inner_counts.get(slot).copied().unwrap_or(0);
                let parent = cycles.states.len() as u32;
                for &child in &inner[first..first + usize::from(open)] {
                    cycles.starts[child as usize] -= 1;
                    cycles.parents[cycles.starts[child as usize] as usize] = parent;
                }
                first += usize::from(open);
                cycles.states.push(State { best, open });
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

    /// Puts the final scores into the drafts that this was made from.
    pub fn write_back(&self, drafts: &mut [Draft]) {
        let mut states = self.states.iter();
        for draft in drafts {
            for (score, state) in draft.scores.iter_mut().zip(&mut states) {
                *score = if state.is_decided() { state.best } else { 0 };
            }
        }
    }
}
