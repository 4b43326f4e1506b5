//! Positions and moves.

/// A move. Heaps are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Stones from one heap, under any rule but `split`.
    Heap {
        /// The heap.
        heap: usize,
        /// How many stones go.
        stones: u64,
    },
    /// Neighbouring stones from a row, under `split`.
    Row {
        /// The row.
        heap: usize,
        /// How many stones stay to their left.
        left: u64,
        /// How many stones go.
        stones: u64,
    },
    /// The same number from each of two heaps, under `both`.
    Both {
        /// How many stones go from each.
        stones: u64,
    },
}

impl Move {
    /// The number that is taken: for [`Move::Both`], from each heap.
    pub fn stones(self) -> u64 {
        match self {
            Move::Heap { stones, .. } | Move::Row { stones, .. } | Move::Both { stones } => stones,
        }
    }
}

/// The stones that are left. It comes from [`Rule::start`](super::Rule::start) and
/// [`Rule::play`](super::Rule::play), and belongs with that rule.
///
/// An emptied heap keeps its place. Where a move leaves stones on both sides of a gap, those on the
/// right become a new row straight after the old one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    heaps: Vec<u64>,
    last_taken: Option<u64>,
}

impl Position {
    pub(super) fn new(heaps: &[u64]) -> Position {
        Position { heaps: heaps.to_vec(), last_taken: None }
    }

    /// The stones in each heap or row.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// All the stones, or `u64::MAX` if there are more.
    pub fn stones(&self) -> u64 {
        self.heaps.iter().fold(0, |total, &heap| total.saturating_add(heap))
    }

    /// The number that the move before took, or `None` at the start. Only `limit` depends on it.
    pub fn last_taken(&self) -> Option<u64> {
        self.last_taken
    }

    /// These heaps in the middle of a game, just after a move that took `stones`.
    #[must_use]
    pub fn with_last_taken(self, stones: u64) -> Position {
        Position { last_taken: Some(stones), ..self }
    }

    /// Whether a legal move leaves more of its row on the left than on the right. Without these
    /// mirror images, a list of moves has each way to split a row once.
    pub fn is_mirror_image(&self, step: Move) -> bool {
        matches!(step, Move::Row { heap, left, stones } if left > self.heaps[heap] - left - stones)
    }

    /// The position after a move that is known to be legal.
    pub(super) fn after(&self, step: Move) -> Position {
        let mut heaps = self.heaps.clone();
        match step {
            Move::Heap { heap, stones } => heaps[heap] -= stones,
            Move::Both { stones } => heaps.iter_mut().for_each(|heap| *heap -= stones),
            Move::Row { heap, left, stones } => {
                heaps[heap] -= stones;
                let right = heaps[heap] - left;
                if left > 0 && right > 0 {
                    heaps[heap] = left;
                    heaps.insert(heap + 1, right);
                }
            }
        }
        Position { heaps, last_taken: Some(step.stones()) }
    }
}
