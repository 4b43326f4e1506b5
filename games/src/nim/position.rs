//! Heaps, moves, and Bouton's solution.

/// Who wins by taking the last stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Whoever takes it wins.
    Normal,
    /// Whoever takes it loses.
    Misere,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take {
    /// The heap's index, from 0.
    pub heap: usize,
    /// How many stones go.
    pub stones: u64,
}

/// Heaps of stones under a rule. An emptied heap keeps its place.
///
/// ```
/// use games::nim::{Position, Rule, Take};
/// let position = Position::new([3, 4, 5], Rule::Normal);
/// assert_eq!(position.sum(), 2);
/// assert_eq!(position.winning_moves(), [Take { heap: 0, stones: 2 }]);
/// assert!(!position.play(Take { heap: 0, stones: 2 }).mover_wins());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The stones in each heap.
    pub heaps: Vec<u64>,
    /// The rule in force.
    pub rule: Rule,
}

impl Position {
    /// These heaps under this rule.
    pub fn new(heaps: impl Into<Vec<u64>>, rule: Rule) -> Position {
        Position { heaps: heaps.into(), rule }
    }

    /// The nim-sum: all heaps joined by XOR.
    pub fn sum(&self) -> u64 {
        self.heaps.iter().fold(0, |sum, heap| sum ^ heap)
    }

    /// Whether no stone is left.
    pub fn is_over(&self) -> bool {
        self.heaps.iter().all(|&heap| heap == 0)
    }

    /// Whether no heap has more than one stone.
    pub fn only_singles(&self) -> bool {
        self.heaps.iter().all(|&heap| heap <= 1)
    }

    /// Whether the player to move wins with best play.
    pub fn mover_wins(&self) -> bool {
        (self.sum() != 0) != (self.rule == Rule::Misere && self.only_singles())
    }

    /// Every legal move, heap by heap.
    pub fn moves(&self) -> impl Iterator<Item = Take> + '_ {
        let heaps = self.heaps.iter().enumerate();
        heaps.flat_map(|(heap, &size)| (1..=size).map(move |stones| Take { heap, stones }))
    }

    /// Every winning move, heap by heap. A heap has at most one.
    pub fn winning_moves(&self) -> Vec<Take> {
        let sum = self.sum();
        let large = self.heaps.iter().filter(|&&size| size > 1).count();
        let mut moves = Vec::new();
        for (heap, &size) in self.heaps.iter().enumerate() {
            // With only single stones elsewhere, misère play wants the opposite parity.
            let flip = self.rule == Rule::Misere && large == usize::from(size > 1);
            let keep = size ^ sum ^ u64::from(flip);
            if keep < size {
                moves.push(Take { heap, stones: size - keep });
            }
        }
        moves
    }

    /// Whether taking the whole of a largest heap wins.
    pub fn emptying_largest_wins(&self) -> bool {
        self.winning_moves().iter().any(|take| Some(&take.stones) == self.heaps.iter().max())
    }

    /// The position after `take`, which must be legal.
    #[must_use]
    pub fn play(&self, take: Take) -> Position {
        let mut next = self.clone();
        next.heaps[take.heap] -= take.stones;
        next
    }
}
