//! A plain search for short forced wins, for the puzzles of games that are not small.
//!
//! What a seed deals depends on the order and the cost of each step here, so unlike `search`
//! this must never be tuned.

use crate::rules::moves::Action;
use crate::rules::{Game, Outcome, Player, Position};

pub struct Prover<'a> {
    game: &'a Game,
    /// Each position visited costs one, and one more for every four of its moves.
    pub budget: u32,
    /// Whether some line was cut short, so that finding no win doesn't prove there is none.
    pub was_cut_short: bool,
    /// Lists to use again.
    spare: Vec<Vec<Action>>,
}

impl Prover<'_> {
    pub fn new(game: &Game, budget: u32) -> Prover<'_> {
        Prover { game, budget, was_cut_short: false, spare: Vec::new() }
    }

    /// Fills `actions` with the legal moves, at a cost. `None` once the budget has run out.
    pub fn visit(&mut self, position: &Position, actions: &mut Vec<Action>) -> Option<Outcome> {
        let outcome = self.game.actions(position, actions);
        self.budget = self.budget.saturating_sub(1 + actions.len() as u32 / 4);
        (self.budget > 0).then_some(outcome)
    }

    /// Whether `player` can force a win within `plies`. `None` once the budget has run out.
    pub fn wins(&mut self, position: &Position, player: Player, plies: u32) -> Option<bool> {
        let mut actions = self.spare.pop().unwrap_or_default();
        let wins = match self.visit(position, &mut actions)? {
            Outcome::Ongoing if plies == 0 => {
                self.was_cut_short = true;
                false
            }
            Outcome::Ongoing => {
                // The player needs one move that wins, and the other side one that doesn't lose.
                let wanted = position.mover == player;
                let mut wins = !wanted;
                for action in &actions {
                    wins = self.wins(&self.game.apply(position, action), player, plies - 1)?;
                    if wins == wanted {
                        break;
                    }
                }
                wins
            }
            outcome => outcome == Outcome::Won(player),
        };
        self.spare.push(actions);
        Some(wins)
    }
}
