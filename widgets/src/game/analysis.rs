//! What a search is asked for, and what it has found: proofs, kept apart from a guess.

use super::moves::Move;
use super::outcome::Value;

/// How much a search should find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// One winning move, or else what the position is worth.
    Winner,
    /// What each move is worth.
    Moves,
}

/// How long a search may take.
#[derive(Clone, Copy)]
pub enum Effort {
    /// A few milliseconds in a small table, within an input event.
    Glance,
    /// One of many short turns in a large table.
    Slice,
    /// Up to this many nodes, on all cores.
    #[cfg(feature = "author")]
    Build(u64),
}

impl Effort {
    /// The nodes to spend, for an engine that takes these many in a glance and in a slice.
    pub fn nodes(self, glance: u64, slice: u64) -> u64 {
        match self {
            Effort::Glance => glance,
            Effort::Slice => slice,
            #[cfg(feature = "author")]
            Effort::Build(nodes) => nodes,
        }
    }
}

/// The moves of one position that are proved to win and to lose.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Knowledge {
    /// Moves that win against any defence.
    pub winning: Vec<Move>,
    /// Moves that lose to the best defence.
    pub losing: Vec<Move>,
}

impl Knowledge {
    /// Whether `played` wins, if that is known.
    pub fn label(&self, played: Move) -> Option<bool> {
        let wins = self.winning.contains(&played);
        (wins || self.losing.contains(&played)).then_some(wins)
    }

    /// Records whether `played` wins.
    pub fn learn(&mut self, played: Move, wins: bool) {
        if self.label(played).is_none() {
            if wins { &mut self.winning } else { &mut self.losing }.push(played);
        }
    }
}

/// All that is known about the moves of one position, each by its code.
///
/// ```
/// use widgets::game::{Analysis, Move, Value};
/// let mut analysis = Analysis::default();
/// analysis.prove(Move(1, 1), Value::Draw);
/// assert_eq!((analysis.value(2), analysis.value(1)), (None, Some(Value::Draw)));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The moves proved to win and to lose.
    pub decided: Knowledge,
    /// The moves proved to draw.
    pub drawing: Vec<Move>,
    /// The move that looks best so far. Nothing calls it a win, or another a mistake.
    pub guess: Option<Move>,
    /// How far the engine has got, by its own count, for the next slice to go on from.
    pub progress: u32,
    /// Whether the engine can find no more, though its goal is not met.
    pub is_exhausted: bool,
}

impl Analysis {
    /// What `played` is proved to be worth to the player who makes it.
    pub fn label(&self, played: Move) -> Option<Value> {
        let mut values = [Value::Win, Value::Draw, Value::Loss].into_iter();
        values.find(|&value| self.moves(value).contains(&played))
    }

    /// The moves proved to have this value, in the order that they were found.
    pub fn moves(&self, value: Value) -> &[Move] {
        match value {
            Value::Win => &self.decided.winning,
            Value::Draw => &self.drawing,
            Value::Loss => &self.decided.losing,
        }
    }

    /// Records what `played` is worth, unless that is known.
    pub fn prove(&mut self, played: Move, value: Value) {
        if self.label(played).is_none() {
            self.list(value).push(played);
        }
    }

    /// Records every move's value at once, in place of what was proved.
    pub fn prove_all(&mut self, moves: impl IntoIterator<Item = (Move, Value)>) {
        *self = Analysis::default();
        for (played, value) in moves {
            self.list(value).push(played);
        }
    }

    /// Whether all the position's `moves` are proved.
    pub fn is_complete(&self, moves: usize) -> bool {
        self.decided.winning.len() + self.drawing.len() + self.decided.losing.len() == moves
    }

    /// What a position with this many `moves` is proved to be worth to its mover.
    pub fn value(&self, moves: usize) -> Option<Value> {
        if !self.decided.winning.is_empty() {
            return Some(Value::Win);
        }
        let best = if self.drawing.is_empty() { Value::Loss } else { Value::Draw };
        self.is_complete(moves).then_some(best)
    }

    /// Whether `goal` is reached in a position with this many `moves`.
    pub fn meets(&self, goal: Goal, moves: usize) -> bool {
        match goal {
            Goal::Winner => self.value(moves).is_some(),
            Goal::Moves => self.is_complete(moves),
        }
    }

    /// Takes in a later search's findings.
    pub fn merge(&mut self, later: Analysis) {
        for value in [Value::Win, Value::Draw, Value::Loss] {
            later.moves(value).iter().for_each(|&played| self.prove(played, value));
        }
        self.guess = later.guess.or(self.guess);
        self.progress = later.progress;
        self.is_exhausted = later.is_exhausted;
    }

    fn list(&mut self, value: Value) -> &mut Vec<Move> {
        match value {
            Value::Win => &mut self.decided.winning,
            Value::Draw => &mut self.drawing,
            Value::Loss => &mut self.decided.losing,
        }
    }
}

impl From<Knowledge> for Analysis {
    fn from(decided: Knowledge) -> Analysis {
        Analysis { decided, ..Analysis::default() }
    }
}
