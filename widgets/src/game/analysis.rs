//! What a search is asked for, and what it has found: proofs, kept apart from a guess.

/// What a position or a move is worth to one player, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// They lose to the best defence.
    Loss,
    /// They can hold a draw, and no more.
    Draw,
    /// They win against any defence.
    Win,
}

impl Value {
    /// From best to worst.
    pub const ALL: [Value; 3] = [Value::Win, Value::Draw, Value::Loss];

    /// Its name in `data-outcome`.
    pub fn name(self) -> &'static str {
        match self {
            Value::Win => "win",
            Value::Draw => "draw",
            Value::Loss => "loss",
        }
    }

    /// What readers call a move of this value.
    pub fn label(self) -> &'static str {
        match self {
            Value::Win => "이기는 수",
            Value::Draw => "비기는 수",
            Value::Loss => "지는 수",
        }
    }
}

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

/// What one move is proved to be worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Proof<M> {
    played: M,
    value: Value,
    /// How many moves best play then takes to the end, or 0 where the engine doesn't count them.
    plies: u32,
}

/// All that is known about the moves of one position.
///
/// ```
/// use widgets::game::{Analysis, Value};
/// let mut analysis = Analysis::default();
/// analysis.prove('a', Value::Draw);
/// assert_eq!((analysis.value(2), analysis.value(1)), (None, Some(Value::Draw)));
/// analysis.prove_in('b', Value::Win, 5);
/// analysis.prove_in('c', Value::Win, 3);
/// assert_eq!(analysis.best(Value::Win), Some('c'));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis<M> {
    /// In the order that they were found.
    proofs: Vec<Proof<M>>,
    /// The move that looks best so far. Nothing calls it a win, or another a mistake.
    pub guess: Option<M>,
    /// How far the engine has got, by its own count, for the next slice to go on from.
    pub progress: u32,
    /// Whether the engine can find no more, though its goal is not met.
    pub is_exhausted: bool,
}

impl<M> Default for Analysis<M> {
    fn default() -> Analysis<M> {
        Analysis { proofs: Vec::new(), guess: None, progress: 0, is_exhausted: false }
    }
}

impl<M: Copy + PartialEq> Analysis<M> {
    /// What `played` is proved to be worth to the player who makes it.
    pub fn label(&self, played: M) -> Option<Value> {
        self.proofs.iter().find(|proof| proof.played == played).map(|proof| proof.value)
    }

    /// How many moves best play takes from `played` to the end, or 0 where that is not known.
    pub fn plies(&self, played: M) -> u32 {
        self.proofs.iter().find(|proof| proof.played == played).map_or(0, |proof| proof.plies)
    }

    /// The moves proved to have this value, in the order that they were found.
    pub fn moves(&self, value: Value) -> impl Iterator<Item = M> {
        self.proofs.iter().filter(move |proof| proof.value == value).map(|proof| proof.played)
    }

    /// The quickest move of this value, or the first found. Where positions can repeat, any other
    /// winning move might go round in a circle.
    pub fn best(&self, value: Value) -> Option<M> {
        let fitting = self.proofs.iter().filter(|proof| proof.value == value);
        fitting.min_by_key(|proof| proof.plies).map(|proof| proof.played)
    }

    /// Records what `played` is worth, unless that is known.
    pub fn prove(&mut self, played: M, value: Value) {
        self.prove_in(played, value, 0);
    }

    /// The same, where best play ends the game in this many `plies`, that move included.
    pub fn prove_in(&mut self, played: M, value: Value, plies: u32) {
        if self.label(played).is_none() {
            self.proofs.push(Proof { played, value, plies });
        }
    }

    /// Records every move's value at once, in place of what was proved.
    pub fn prove_all(&mut self, moves: impl IntoIterator<Item = (M, Value)>) {
        let proofs = moves.into_iter().map(|(played, value)| Proof { played, value, plies: 0 });
        *self = Analysis { proofs: proofs.collect(), ..Analysis::default() };
    }

    /// What a position with this many `moves` is proved to be worth to its mover.
    pub fn value(&self, moves: usize) -> Option<Value> {
        let best = self.proofs.iter().map(|proof| proof.value).max().unwrap_or(Value::Loss);
        (best == Value::Win || self.proofs.len() == moves).then_some(best)
    }

    /// Whether `goal` is reached in a position with this many `moves`.
    pub fn meets(&self, goal: Goal, moves: usize) -> bool {
        match goal {
            Goal::Winner => self.value(moves).is_some(),
            Goal::Moves => self.proofs.len() == moves,
        }
    }

    /// Takes in a later search's findings.
    pub fn merge(&mut self, later: Analysis<M>) {
        for Proof { played, value, plies } in later.proofs {
            self.prove_in(played, value, plies);
        }
        self.guess = later.guess.or(self.guess);
        self.progress = later.progress;
        self.is_exhausted = later.is_exhausted;
    }

    /// As words for the worker, with each move as `write_move` has it.
    pub(crate) fn write(&self, write_move: impl Fn(M) -> String) -> String {
        let guess = self.guess.map(&write_move).unwrap_or_default();
        let mut text = format!("{} {} {guess}", self.progress, u8::from(self.is_exhausted));
        for &Proof { played, value, plies } in &self.proofs {
            text += &format!(" {} {} {plies}", write_move(played), value.name());
        }
        text
    }

    /// Reads what [`Analysis::write`] wrote.
    pub(crate) fn read<'a>(
        mut words: impl Iterator<Item = &'a str>,
        read_move: impl Fn(&str) -> Option<M>,
    ) -> Option<Analysis<M>> {
        let (progress, is_exhausted) = (words.next()?.parse().ok()?, words.next()? == "1");
        let (guess, mut proofs) = (read_move(words.next()?), Vec::new());
        while let Some(played) = words.next() {
            let name = words.next()?;
            let value = Value::ALL.into_iter().find(|value| value.name() == name)?;
            proofs.push(Proof {
                played: read_move(played)?,
                value,
                plies: words.next()?.parse().ok()?,
            });
        }
        Some(Analysis { proofs, guess, progress, is_exhausted })
    }
}

/// What the search found for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice<M> {
    /// This move is proved to win.
    Win(M),
    /// No move wins, and this one is proved to hold the draw.
    Draw(M),
    /// Every move is proved to lose.
    Loss,
    /// Nothing was proved in time, and this move looks best.
    Guess(M),
}

impl<M> Advice<M> {
    /// The move to mark.
    pub fn suggestion(self) -> Option<M> {
        match self {
            Advice::Win(played) | Advice::Draw(played) | Advice::Guess(played) => Some(played),
            Advice::Loss => None,
        }
    }
}
