//! Looking ahead in a game that is too large to solve: alpha-beta, deeper and deeper.

use super::moves::Action;
use super::solver::score::{self, Score, WON};
use super::{Game, MAX_POINTS, Move, Outcome, Position, Worth, evaluation};

/// The deepest look. It bounds the stack.
const MOST_PLIES: u32 = 64;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Findings {
    /// The moves whose worth to the mover is certain. The move itself counts among the plies.
    pub proved: Vec<(Move, Worth)>,
    /// The move that looks best, unless the game is over.
    pub guess: Option<Move>,
    /// How many positions were visited.
    pub nodes: u64,
}

/// A legal move, and what the deepest look so far made of it.
pub struct Candidate {
    pub played: Move,
    after: Position,
    pub score: Score,
    is_proved: bool,
}

/// Searches up to `nodes` positions. The same call always gives the same findings.
pub fn search(game: &Game, position: &Position, nodes: u64) -> Findings {
    let (candidates, nodes) = rate(game, position, MOST_PLIES, nodes);
    let best = candidates.iter().rev().max_by_key(|candidate| candidate.score);
    let mut proved = Vec::new();
    for candidate in candidates.iter().filter(|candidate| candidate.is_proved) {
        proved.push((candidate.played, score::worth(candidate.score, game.definition.is_solo)));
    }
    Findings { proved, guess: best.map(|candidate| candidate.played), nodes }
}

/// Scores each legal move, looking up to `plies` ahead, and tells how many of `nodes` that took.
pub fn rate(game: &Game, position: &Position, plies: u32, nodes: u64) -> (Vec<Candidate>, u64) {
    let mut actions = Vec::new();
    game.actions(position, &mut actions);
    let mut candidates = Vec::new();
    for action in &actions {
        let after = game.apply(position, action);
        candidates.push(Candidate { played: action.played, after, score: 0, is_proved: false });
    }
    let mut search = Search {
        game,
        nodes_left: nodes,
        has_guessed: false,
        spare: Vec::new(),
        cutoffs: [[0; MAX_POINTS]; 2],
    };
    for depth in 0..plies {
        // Guesses from different depths don't compare, so they are kept only when all are in.
        let mut guesses = Vec::new();
        for candidate in &mut candidates {
            if !candidate.is_proved {
                search.has_guessed = false;
                let Some(score) = search.score_move(&candidate.after, depth, 1, -WON, WON) else {
                    return (candidates, nodes);
                };
                candidate.is_proved = !search.has_guessed || score.abs() > evaluation::MOST;
                if candidate.is_proved {
                    candidate.score = score;
                } else {
                    guesses.push(score);
                }
            }
        }
        let open = candidates.iter_mut().filter(|candidate| !candidate.is_proved);
        for (candidate, guess) in open.zip(guesses) {
            candidate.score = guess;
        }
    }
    (candidates, nodes - search.nodes_left)
}

struct Search<'a> {
    game: &'a Game,
    nodes_left: u64,
    /// Whether some line was cut short, so that a score short of a win or loss is no proof.
    has_guessed: bool,
    /// Lists to use again.
    spare: Vec<Vec<Action>>,
    /// By player and point, how often a move there has refuted a line. Those are tried first.
    cutoffs: [[u32; MAX_POINTS]; 2],
}

impl Search<'_> {
    /// The score of the move that led to `after`, which is the `ply`th. `None` once nodes run out.
    fn score_move(
        &mut self,
        after: &Position,
        depth: u32,
        ply: Score,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let sign = if self.game.definition.is_solo { 1 } else { -1 };
        let (alpha, beta) = if sign == 1 { (alpha, beta) } else { (-beta, -alpha) };
        let mut actions = self.spare.pop().unwrap_or_default();
        let score = match self.game.actions(after, &mut actions) {
            Outcome::Ongoing if depth == 0 => {
                self.has_guessed = true;
                self.game.evaluate(after, actions.len())
            }
            Outcome::Ongoing => self.best_of(after, &mut actions, depth, ply, alpha, beta)?,
            outcome => score::of_outcome(outcome, after.mover).signum() * (WON - ply),
        };
        self.spare.push(actions);
        Some(sign * score)
    }

    fn best_of(
        &mut self,
        position: &Position,
        actions: &mut Vec<Action>,
        depth: u32,
        ply: Score,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let mut best = -WON;
        loop {
            let cutoffs = &self.cutoffs[position.mover];
            let next =
                (0..actions.len()).max_by_key(|&at| cutoffs[usize::from(actions[at].played.to)]);
            let Some(next) = next else { return Some(best) };
            let action = actions.swap_remove(next);
            let after = self.game.apply(position, &action);
            best = best.max(self.score_move(&after, depth - 1, ply + 1, alpha.max(best), beta)?);
            if best >= beta.min(WON - ply - 1) {
                let count = &mut self.cutoffs[position.mover][usize::from(action.played.to)];
                *count = count.saturating_add(depth * depth);
                return Some(best);
            }
        }
    }
}
