//! Proofs of wins by threats. Finding none proves nothing.

mod prover;
mod record;

use super::Budget;
use super::board::{Threat, point_of};
use crate::omok::{Point, Position};
use prover::{Prover, Question};
pub use record::Tree;

/// Which threats a proof may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threats {
    /// Every move of the winner is a four.
    Fours,
    /// Threes too.
    FoursAndThrees,
}

/// The main line of a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Legal moves by each side in turn, ending with the five. The loser plays the block that holds
    /// out longest, and wastes no fours.
    pub moves: Vec<Point>,
    /// `Fours` if fours were enough.
    pub threats: Threats,
}

/// What is proved about a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It wins. The line opens with the move.
    Wins(Line),
    /// The opponent then wins. The line opens with the move.
    Loses(Line),
    /// Nothing, or the move is not legal.
    Unknown,
}

/// A win for the mover. It is by fours alone if there is such a win, and then a shortest one.
pub fn prove_win(position: &Position, threats: Threats, budget: &mut Budget) -> Option<Line> {
    let mut prover = Prover::new(position, budget)?;
    let found = prover.solve(prover.wins(), threats, budget, 1)?;
    Some(prover.line(None, found))
}

/// A win for the opponent, whatever the mover plays. With `FoursAndThrees` the opponent need not
/// have a threat on the board yet, but then every legal move is tried, which takes far more nodes.
pub fn prove_loss(position: &Position, threats: Threats, budget: &mut Budget) -> Option<Line> {
    let mut prover = Prover::new(position, budget)?;
    let found = prover.solve(Question::LosesAnyhow, threats, budget, 1)?;
    Some(prover.line(None, found))
}

/// The whole proof behind [`prove_win`].
pub fn proof_tree(position: &Position, threats: Threats, budget: &mut Budget) -> Option<Tree> {
    let mut prover = Prover::new(position, budget)?;
    let found = prover.solve(prover.wins(), threats, budget, 1)?;
    prover.record.tree(found.step)
}

/// Whether a move is proved to win or to lose.
pub fn judge(position: &Position, point: Point, budget: &mut Budget) -> Verdict {
    let Ok(after) = position.play(point) else {
        return Verdict::Unknown;
    };
    let Some(mut prover) = Prover::new(&after, budget) else {
        return Verdict::Wins(Line { moves: vec![point], threats: Threats::Fours });
    };
    // Cheap questions come first. What one leaves unspent goes to the next, and what the first
    // round learnt is remembered in the second.
    let [wins, loses, quietly] = [Question::Wins, Question::Loses, Question::LosesAnyhow];
    for (question, share) in [(loses, 16), (wins, 16), (loses, 2), (wins, 2), (quietly, 1)] {
        if let Some(found) = prover.solve(question, Threats::FoursAndThrees, budget, share) {
            let line = prover.line(Some(point), found);
            return if question == wins { Verdict::Loses(line) } else { Verdict::Wins(line) };
        }
    }
    Verdict::Unknown
}

/// The moves that are proved to win, in reading order, among those that make five or leave a threat
/// on the board. They share the budget. A quiet move may win too, which [`judge`] can prove.
pub fn winning_moves(position: &Position, threats: Threats, budget: &mut Budget) -> Vec<Point> {
    let Some(mut prover) = Prover::new(position, budget) else {
        return Vec::new();
    };
    let mover = position.turn();
    let board = &prover.board;
    let mut winning = board.making(mover, Threat::Five);
    let has_threat = !board.making_at_least(mover, Threat::Unstoppable).is_empty();
    let weakest = if has_threat { Threat::None } else { Threat::Three };
    let mut undecided = board.making_at_least(mover, weakest) & !winning;
    // Most moves are settled at a glance, which leaves the nodes to the rest.
    for thrift in [8, 2, 1] {
        let mut waiting = undecided.count() as u64;
        for cell in undecided {
            if prover.board.allows(mover, cell) {
                prover.board.play(cell);
                if prover.solve(Question::Loses, threats, budget, waiting * thrift).is_some() {
                    winning.toggle(cell);
                }
                prover.board.undo();
            }
            if winning.contains(cell) || !prover.is_out_of_nodes() {
                undecided.toggle(cell);
            }
            waiting -= 1;
        }
    }
    winning.filter_map(point_of).collect()
}
