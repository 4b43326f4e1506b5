//! Opponents that need no table.

use super::search::rate;
use super::{Game, Move, Position, evaluation};
use crate::{Random, Strength};

/// How far the medium opponent looks, and at how many positions.
const MEDIUM_PLIES: u32 = 4;
const MEDIUM_NODES: u64 = 20_000;

/// The computer's move, unless the game is over. The easy opponent takes a win in sight and
/// otherwise plays at random. The others look a few moves ahead: perfect play needs a solver.
pub fn choose(
    game: &Game,
    position: &Position,
    strength: Strength,
    random: &mut Random,
) -> Option<Move> {
    let is_easy = strength == Strength::Easy;
    let (candidates, _) =
        rate(game, position, if is_easy { 1 } else { MEDIUM_PLIES }, MEDIUM_NODES);
    let best = candidates.iter().map(|candidate| candidate.score).max()?;
    let takes_any = is_easy && best <= evaluation::MOST;
    let choices = candidates.iter().filter(|candidate| takes_any || candidate.score == best);
    random.pick(&choices.map(|candidate| candidate.played).collect::<Vec<Move>>())
}
