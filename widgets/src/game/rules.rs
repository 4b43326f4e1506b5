//! A game's positions, moves, search and puzzles.

use super::analysis::{Analysis, Effort, Goal, Value};
use games::{Level, Random, Strength};

/// A player: 0 or 1. In a game for one it is 0.
pub type Player = usize;

/// How a game stands, or how it ends with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There are moves to make.
    Ongoing,
    /// This player wins, or has solved a game for one.
    Win(Player),
    /// Neither wins, or a game for one has ended unsolved.
    Draw,
}

impl Outcome {
    /// The end that is worth `value` to `player`.
    pub fn worth(value: Value, player: Player) -> Outcome {
        match value {
            Value::Win => Outcome::Win(player),
            Value::Draw => Outcome::Draw,
            Value::Loss => Outcome::Win(1 - player),
        }
    }

    /// Whether the game has ended.
    pub fn is_over(self) -> bool {
        self != Outcome::Ongoing
    }

    /// Who wins, if anyone does.
    pub fn winner(self) -> Option<Player> {
        match self {
            Outcome::Win(winner) => Some(winner),
            Outcome::Ongoing | Outcome::Draw => None,
        }
    }

    /// What the end is worth to `player`, once there is one.
    ///
    /// ```
    /// use widgets::game::{Outcome, Value};
    /// assert_eq!(Outcome::Win(0).value(1), Some(Value::Loss));
    /// ```
    pub fn value(self, player: Player) -> Option<Value> {
        match self {
            Outcome::Ongoing => None,
            Outcome::Draw => Some(Value::Draw),
            Outcome::Win(winner) if winner == player => Some(Value::Win),
            Outcome::Win(_) => Some(Value::Loss),
        }
    }
}

/// A position in which to find a move.
#[derive(Clone)]
pub struct Puzzle<G: Rules> {
    /// The position.
    pub start: G,
    /// Its right moves. Hints lead to the first.
    pub key: Vec<G::Move>,
}

/// What an answer to a puzzle is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It does what the puzzle asks.
    Right,
    /// It is proved not to.
    Wrong,
    /// The engine can neither prove nor refute it.
    Unproved,
}

impl Verdict {
    /// What `played` is worth in the puzzle at `start`, whose right moves are `key`.
    pub fn of<G: Rules>(start: &G, key: &[G::Move], played: G::Move) -> Verdict {
        if key.contains(&played) { Verdict::Right } else { start.grade(played) }
    }

    /// Its name in `data-verdict` and in JSON.
    pub fn name(self) -> &'static str {
        ["right", "wrong", "unproved"][self as usize]
    }

    /// Its sign in a table.
    pub fn sign(self) -> &'static str {
        ["○", "×", "?"][self as usize]
    }

    /// What readers call it.
    pub fn label(self) -> &'static str {
        ["정답", "오답", "판정 보류"][self as usize]
    }
}

/// A position, with its rule's parameters and all that the game remembers.
pub trait Rules: Clone + 'static {
    /// A move.
    type Move: Copy + PartialEq + Send;

    /// The players in `data-turn` and `data-winner`.
    const PLAYERS: [&str; 2] = ["first", "second"];
    /// A position under the usual rule, encoded, where a homework may leave its rule unsaid.
    const USUAL: &str = "";
    /// Whether the game hides something. A puzzle's answer is then sealed in the page.
    const HAS_SECRET: bool = false;
    /// Whether hints and reviews come from [`Rules::analyse`]. A game that needs no search gives
    /// them in `Words::ready_hint` and `Words::ready_judgement`.
    const SEARCHES: bool = true;

    /// The game's name in blocks, values, links, `data-game` and the names of its files.
    fn game(&self) -> &'static str;
    /// Reads what [`Rules::encode`] wrote. The text may come from a damaged link.
    fn decode(text: &str) -> Option<Self>;
    /// The position with its rule, in letters, digits, `.` and `-`. Pages and links show this, so a
    /// secret is written as the seed that deals it.
    fn encode(&self) -> String;
    /// The position as `data-position` shows it.
    fn notation(&self) -> String;
    /// A move in letters, digits and `.`. Links store this.
    fn write_move(&self, played: Self::Move) -> String;
    /// The legal move that is written so.
    fn read_move(&self, text: &str) -> Option<Self::Move>;
    /// The position after a legal move. It may be one that came before.
    fn play(&self, played: Self::Move) -> Self;
    /// How the game stands.
    fn outcome(&self) -> Outcome;
    /// A puzzle under this position's rule. What a seed gives must never change.
    fn puzzle(&self, level: Level, random: &mut Random) -> Puzzle<Self>;

    /// Whether no move is left to make.
    fn is_over(&self) -> bool {
        self.outcome().is_over()
    }
    /// Whether two take turns, so that the computer can be one of them.
    fn is_for_two(&self) -> bool {
        true
    }
    /// The player to move, who may be the one who just moved.
    fn mover(&self) -> Player {
        0
    }
    /// Whether each move is a guess at a secret, which stays known when the move is dropped.
    fn is_guessing(&self) -> bool {
        false
    }

    /// Whether a game for two can end in a draw.
    fn has_draws(&self) -> bool {
        false
    }
    /// A random start under the same rule, in a game that has them.
    fn deal(&self, _random: &mut Random) -> Option<Self> {
        None
    }

    /// Every legal move, in a game that searches. There is none exactly when the game is over.
    fn moves(&self) -> Vec<Self::Move> {
        Vec::new()
    }
    /// Adds what `effort` can find toward `goal`, and returns the nodes spent.
    fn analyse(&self, _goal: Goal, _effort: Effort, found: &mut Analysis<Self::Move>) -> u64 {
        found.is_exhausted = true;
        0
    }
    /// Whether every position could be proved, given time. If not, the strongest opponent is not
    /// called perfect, and a review gives each position one slice.
    fn is_solvable(&self) -> bool {
        true
    }
    /// The computer's move. Only perfect play waits for a search, and `found` may still fall short.
    fn choose(
        &self,
        _strength: Strength,
        _found: &Analysis<Self::Move>,
        _random: &mut Random,
    ) -> Option<Self::Move> {
        None
    }

    /// What a puzzle at this position asks for: a win, or to hold the draw.
    fn aim(&self) -> Value {
        Value::Win
    }
    /// What a legal move is worth that is not in a puzzle's key. Marks rest on it, so it must not
    /// depend on the machine.
    fn grade(&self, _played: Self::Move) -> Verdict {
        Verdict::Wrong
    }
    /// What two puzzles share where one repeats the other, as do the same heaps in another order.
    /// It decides which problems a homework has, so it must never change.
    fn identity(&self) -> String {
        let notation = self.notation();
        let mut parts = Vec::new();
        for part in notation.split(' ') {
            parts.insert(parts.partition_point(|other| *other < part), part);
        }
        parts.join(" ")
    }
    /// The position that stands for a homework's `rule`: an encoded one, or nothing for the usual.
    fn under(rule: &str) -> Option<Self> {
        Self::decode(if rule.is_empty() { Self::USUAL } else { rule })
    }
}
