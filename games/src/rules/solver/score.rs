//! What a position is worth, as a number that the mover wants high.

use crate::rules::{Outcome, Player};

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The mover loses, or a puzzle for one has no solution.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The mover wins, or a puzzle for one can be solved.
    Win,
}

/// What a position or a move is worth to the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Worth {
    /// Who wins.
    pub value: Value,
    /// In how many moves, where the winner hurries and the loser delays. 0 if nobody wins.
    pub plies: u32,
}

/// A win in `n` moves is `WON - n`, a loss the negative of that, and a draw or no solution 0.
pub type Score = i16;

pub const WON: Score = Score::MAX;

/// The score of a finished game.
#[inline(always)]
pub fn of_outcome(outcome: Outcome, mover: Player) -> Score {
    match outcome {
        Outcome::Won(winner) if winner == mover => WON,
        Outcome::Won(_) => -WON,
        _ => 0,
    }
}

/// The score of a move to a position with this `score`.
#[inline(always)]
pub fn of_move(score: Score, is_solo: bool) -> Score {
    let later = score - score.signum();
    if is_solo { later } else { -later }
}

/// In how many moves a game that is not drawn ends.
pub fn plies(score: Score) -> usize {
    (WON - score.abs()) as usize
}

pub fn worth(score: Score, is_solo: bool) -> Worth {
    match score {
        0 => Worth { value: if is_solo { Value::Loss } else { Value::Draw }, plies: 0 },
        1.. => Worth { value: Value::Win, plies: plies(score) as u32 },
        _ => Worth { value: Value::Loss, plies: plies(score) as u32 },
    }
}
