//! The positions one move away, kept in parallel arrays so that they are judged together.

use super::bounds::{lead_moving_first, lead_moving_second};
use super::grid::{beside, cover, transpose, within};
use super::lanes::{self, CAPACITY};
use super::order::{PASS_PRIORITY, SHORTLIST_MARGIN, priority, promise};
use super::state::State;
use super::table::Tier;

/// The score of a child that needs no search.
const DONE: i64 = i32::MIN as i64;

/// The children of one state. They are in the mover's view until [`Children::hand_over`].
#[repr(align(64))]
pub struct Children {
    cells: [u64; CAPACITY],
    spare: [i64; CAPACITY],
    scores: [i64; CAPACITY],
    /// The lead, spare moves included, of the side whose bound was last asked for.
    leads: [i64; CAPACITY],
    keys: [u64; CAPACITY],
    len: usize,
}

impl Children {
    /// An empty list.
    #[inline(always)]
    pub fn new() -> Children {
        Children {
            cells: [0; CAPACITY],
            spare: [0; CAPACITY],
            scores: [0; CAPACITY],
            leads: [0; CAPACITY],
            keys: [0; CAPACITY],
            len: 0,
        }
    }

    /// Lists enough moves that, if all of them lose, so does every move.
    pub fn list(&mut self, State { cells, spare }: State) {
        let mut moves = within(cells);
        let mut len = 0;
        if spare > 0 {
            // A spare move is at least as good as one on private cells.
            moves &= !within(cells & !beside(cells));
            (self.cells[0], self.spare[0], self.scores[0]) = (cells, spare - 1, PASS_PRIORITY);
            len = 1;
        }
        while moves != 0 {
            let (top, at) = (moves & moves.wrapping_neg(), len % CAPACITY);
            (self.cells[at], self.spare[at]) = (cells & !cover(top), spare);
            self.scores[at] = priority(top);
            moves ^= top;
            len += 1;
        }
        self.len = len;
    }

    /// Adds each child's promise to its score.
    pub fn score(&mut self) {
        lanes::each(
            self,
            self.len,
            #[inline(always)]
            |all, at| {
                all.scores[at] += promise(all.cells[at]);
            },
        );
    }

    /// Keeps only the children that score nearly as well as the best.
    pub fn shortlist(&mut self) {
        let least = self.best_score() - SHORTLIST_MARGIN;
        self.retain(|all, at| all.scores[at] >= least);
    }

    /// Whether the bounds prove that one of the moves wins.
    pub fn any_sure_win(&mut self) -> bool {
        // Areas are packed greedily from the top left, so the board upside down may give more.
        // The second turn brings it back.
        (0..2).any(|_| {
            lanes::until(
                self,
                self.len,
                #[inline(always)]
                |all, at| {
                    all.leads[at] = lead_moving_second(all.cells[at]) + all.spare[at];
                    all.cells[at] = all.cells[at].reverse_bits();
                },
                |all, at| all.leads[at] >= 0,
            )
        })
    }

    /// Drops the moves that the bounds prove to lose.
    pub fn drop_sure_losses(&mut self) {
        for _ in 0..2 {
            lanes::each(
                self,
                self.len,
                #[inline(always)]
                |all, at| {
                    all.leads[at] = lead_moving_first(transpose(all.cells[at])) - all.spare[at];
                    all.cells[at] = all.cells[at].reverse_bits();
                },
            );
            self.retain(|all, at| all.leads[at] <= 0);
        }
    }

    /// Turns each child to the opponent's view.
    pub fn hand_over(&mut self) {
        lanes::each(
            self,
            self.len,
            #[inline(always)]
            |all, at| {
                let state = State { cells: all.cells[at], spare: all.spare[at] }.hand_over();
                (all.cells[at], all.spare[at], all.keys[at]) =
                    (state.cells, state.spare, state.key());
            },
        );
    }

    /// Whether the table knows one of the moves to win. Those known to lose are set aside.
    pub fn any_known_win(&mut self, tier: &Tier) -> bool {
        // With no early exit, the cache misses overlap.
        let mut found = false;
        for at in (0..self.len).map(|at| at % CAPACITY) {
            let known = tier.get(self.keys[at], self.spare[at]);
            found |= known == Some(false);
            // The low bits of a score hold its place, so that the best score leads to its child.
            let score = self.scores[at] * CAPACITY as i64 + (CAPACITY - 1 - at) as i64;
            self.scores[at] = if known.is_some() { DONE } else { score };
        }
        found
    }

    /// Takes the best child that [`Children::any_known_win`] left open, with its key.
    pub fn take_best(&mut self) -> Option<(State, u64)> {
        let score = Some(self.best_score()).filter(|&score| score != DONE)?;
        let at = !score as usize % CAPACITY;
        self.scores[at] = DONE;
        Some((State { cells: self.cells[at], spare: self.spare[at] }, self.keys[at]))
    }

    fn best_score(&self) -> i64 {
        (0..self.len).fold(DONE, |best, at| best.max(self.scores[at % CAPACITY]))
    }

    #[inline(always)]
    fn retain(&mut self, keep: impl Fn(&Children, usize) -> bool) {
        let mut len = 0;
        for from in (0..self.len).map(|at| at % CAPACITY) {
            let to = len % CAPACITY;
            len += usize::from(keep(self, from));
            (self.cells[to], self.spare[to]) = (self.cells[from], self.spare[from]);
            self.scores[to] = self.scores[from];
        }
        self.len = len;
    }
}
