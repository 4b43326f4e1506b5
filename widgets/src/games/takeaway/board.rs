//! A position as it lies on a board, where what is taken keeps its place.

use crate::game::Player;
use games::takeaway::{Move as Step, Position, Rule, Variant, limits};

/// The most heaps on a board.
pub const MAX_HEAPS: usize = 10;
/// The most stones in a heap on a board.
pub const MAX_STONES: u64 = 100;
/// The most stones in all under `split`, where a move's code counts through them.
pub const MAX_SPLIT: u64 = 120;
/// The largest heap on a grid.
pub const MAX_GRID: u64 = 30;

/// How a game is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Stones,
    /// One heap, as numbers said upward from 1.
    Count,
    /// Two heaps, as the row and the column of a piece.
    Grid,
}

/// Where a stone lay at the start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Stone,
    TakenBy(Player),
    /// It was gone before this game began.
    Empty,
}

/// Neighbouring places of one row, counted from 0.
#[derive(Clone, Copy)]
pub struct Span {
    pub row: usize,
    pub start: usize,
    pub length: usize,
}

impl Span {
    pub fn holds(self, row: usize, index: usize) -> bool {
        row == self.row && (self.start..self.start + self.length).contains(&index)
    }
}

/// A take-away game.
#[derive(Clone)]
pub struct Takeaway {
    pub(super) rule: Rule,
    pub(super) look: Look,
    pub(super) rows: Vec<Vec<Place>>,
    pub(super) now: Position,
    /// Where each heap of `now` lies.
    pub(super) heaps: Vec<Span>,
    /// What the move before took.
    pub(super) last: Vec<Span>,
    pub(super) mover: Player,
}

impl Takeaway {
    /// A start, if it fits on a board of this look.
    pub(super) fn start(rule: &Rule, look: Look, heaps: &[u64]) -> Option<Takeaway> {
        let mut rows = Vec::new();
        for &size in heaps {
            if size > MAX_STONES {
                return None;
            }
            rows.push(vec![Place::Stone; size as usize]);
        }
        Takeaway::lay(rule, look, rows, 0)
    }

    /// The position with these rows, after a move that took `last_taken`, or 0 before any.
    pub(super) fn lay(
        rule: &Rule,
        look: Look,
        rows: Vec<Vec<Place>>,
        last_taken: u64,
    ) -> Option<Takeaway> {
        let heaps = runs(&rows);
        let sizes: Vec<u64> = heaps.iter().map(|span| span.length as u64).collect();
        let mut now = rule.start(&sizes).ok()?;
        if last_taken > 0 && matches!(rule.variant(), Variant::Limit(_)) {
            now = now.with_last_taken(last_taken);
        }
        let rule = rule.clone();
        let board = Takeaway { rule, look, rows, now, heaps, last: Vec::new(), mover: 0 };
        board.fits().then_some(board)
    }

    fn fits(&self) -> bool {
        let longest = self.longest() as u64;
        if self.rows.len() > MAX_HEAPS || longest > MAX_STONES {
            return false;
        }
        if self.splits() {
            let standing = self.heaps.iter().filter(|span| span.length > 0).count() as u64;
            let is_solved = self.rule.is_decided_by_grundy()
                || self.now.stones() + standing <= limits::SEARCH_SURE;
            let places = self.places_before(self.rows.len()) as u64;
            return self.look == Look::Stones && is_solved && places <= MAX_SPLIT;
        }
        let first = self.heaps[0];
        let is_whole = self.heaps.len() == self.rows.len();
        let lies_left = self.heaps.iter().all(|span| span.start == 0);
        is_whole
            && match self.look {
                Look::Stones => lies_left,
                Look::Count => {
                    self.rows.len() == 1
                        && (first.length == 0 || (first.start + first.length) as u64 == longest)
                }
                Look::Grid => lies_left && self.rows.len() == 2 && longest <= MAX_GRID,
            }
    }

    pub(super) fn splits(&self) -> bool {
        self.rule.variant() == Variant::Split
    }

    /// The places in the longest row: with [`Look::Count`], the last number.
    pub(super) fn longest(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The places in the rows above `row`.
    pub(super) fn places_before(&self, row: usize) -> usize {
        self.rows[..row].iter().map(Vec::len).sum()
    }

    /// The length of each row.
    pub(super) fn sizes(&self) -> Vec<u64> {
        self.rows.iter().map(|row| row.len() as u64).collect()
    }

    /// The stones that a legal move takes.
    pub(super) fn taken(&self, step: Step) -> Vec<Span> {
        let length = step.stones() as usize;
        let part = |heap: usize, left: usize| Span {
            start: self.heaps[heap].start + left,
            length,
            ..self.heaps[heap]
        };
        let end = |heap: usize| part(heap, self.heaps[heap].length - length);
        match step {
            Step::Row { heap, left, .. } => vec![part(heap, left as usize)],
            Step::Heap { heap, .. } if self.look == Look::Count => vec![part(heap, 0)],
            Step::Heap { heap, .. } => vec![end(heap)],
            _ => vec![end(0), end(1)],
        }
    }

    /// The heaps that a legal move leaves.
    pub(super) fn after(&self, step: Step) -> Position {
        self.rule.play(&self.now, step).unwrap_or_else(|_| self.now.clone())
    }
}

/// Each unbroken run of stones. An empty row counts as a heap of none.
fn runs(rows: &[Vec<Place>]) -> Vec<Span> {
    let mut runs = Vec::new();
    for (row, places) in rows.iter().enumerate() {
        let before = runs.len();
        let mut run = Span { row, start: 0, length: 0 };
        for index in 0..places.len() + 1 {
            if places.get(index) == Some(&Place::Stone) {
                run.length += 1;
                continue;
            }
            if run.length > 0 {
                runs.push(run);
            }
            run = Span { row, start: index + 1, length: 0 };
        }
        if runs.len() == before {
            runs.push(Span { row, start: 0, length: 0 });
        }
    }
    runs
}
