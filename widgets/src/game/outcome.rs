//! How a game stands, and what that is worth to a player.

/// A player: 0 or 1, an index into a game's `players`.
pub type Player = usize;

/// How a game stands, or how it ends with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There are moves to make.
    Ongoing,
    /// This player wins.
    Win(Player),
    /// Neither wins.
    Draw,
}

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

impl Outcome {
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

impl Value {
    /// The usual signs of a win, a draw and a loss.
    pub(crate) const SIGNS: [&str; 3] = ["○", "△", "×"];

    /// The end that is worth this to `player`.
    pub fn outcome(self, player: Player) -> Outcome {
        match self {
            Value::Win => Outcome::Win(player),
            Value::Draw => Outcome::Draw,
            Value::Loss => Outcome::Win(1 - player),
        }
    }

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
