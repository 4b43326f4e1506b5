//! What a hint has to go on.

use super::moves::Move;
use games::Strength;

/// What the search found for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice<M = Move> {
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

    /// The same advice, with its move in another form.
    pub fn map<N>(self, convert: impl FnOnce(M) -> N) -> Advice<N> {
        match self {
            Advice::Win(played) => Advice::Win(convert(played)),
            Advice::Draw(played) => Advice::Draw(convert(played)),
            Advice::Loss => Advice::Loss,
            Advice::Guess(played) => Advice::Guess(convert(played)),
        }
    }
}

/// A hint to put into words.
#[derive(Clone, Copy, Debug)]
pub struct Hint<M = Move> {
    /// What the search found.
    pub advice: Advice<M>,
    /// The computer, or none where two people play.
    pub opponent: Option<Strength>,
}

impl<M> Hint<M> {
    /// A hint in a game against `opponent`.
    pub fn new(advice: Advice<M>, opponent: Option<Strength>) -> Hint<M> {
        Hint { advice, opponent }
    }
}

/// [`Advice`] in a game with no draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// This move wins.
    Win(Move),
    /// No move wins.
    Loss,
    /// Nothing was proved in time, and this move looks best.
    Guess(Move),
}

impl Outlook {
    /// The move to mark.
    pub fn suggestion(self) -> Option<Move> {
        match self {
            Outlook::Win(suggested) | Outlook::Guess(suggested) => Some(suggested),
            Outlook::Loss => None,
        }
    }
}

impl From<Outlook> for Advice {
    fn from(outlook: Outlook) -> Advice {
        match outlook {
            Outlook::Win(played) => Advice::Win(played),
            Outlook::Loss => Advice::Loss,
            Outlook::Guess(played) => Advice::Guess(played),
        }
    }
}

impl From<Advice> for Outlook {
    fn from(advice: Advice) -> Outlook {
        match advice {
            Advice::Win(played) => Outlook::Win(played),
            Advice::Loss => Outlook::Loss,
            Advice::Draw(played) | Advice::Guess(played) => Outlook::Guess(played),
        }
    }
}
