//! The puzzles of a game that is not small: play at random to the end, and go back to a short win.

use super::are_few;
use super::proof::Prover;
use crate::rules::{Game, Move, Outcome, Position};
use crate::{Level, Random};

/// What dealing or marking one puzzle may cost, and what one position may take of that.
const BUDGET: u32 = 600_000;
const BUDGET_EACH: u32 = 60_000;
/// The longest game played, and how many of its last positions are tried.
const MOST_PLIES: usize = 300;
const TRIED: usize = 8;
/// A key also holds the wins that are two plies slower than the best, up to this length.
const SLOWER_WINS: u32 = 5;
/// How far marking looks.
const MARKING_PLIES: u32 = 64;

struct Found {
    position: Position,
    right: Vec<Move>,
    /// Whether the right moves are few, and then how many of its own moves the winner needs.
    merit: (bool, u32),
}

pub fn deal(
    game: &Game,
    from: &Position,
    level: Level,
    random: &mut Random,
) -> Option<(Position, Vec<Move>)> {
    let mut prover = Prover::new(game, BUDGET);
    let mut best: Option<Found> = None;
    'games: while let Some(history) = play_out(game, from, &mut prover, random) {
        for position in history.iter().rev().take(TRIED) {
            let kept = prover.budget.saturating_sub(BUDGET_EACH);
            prover.budget -= kept;
            let found = examine(game, position, level as u32, &mut prover);
            prover.budget += kept;
            let Some(found) = found else { continue };
            if best.as_ref().is_none_or(|best| found.merit > best.merit) {
                let is_wanted = found.merit == (true, level as u32);
                best = Some(found);
                if is_wanted {
                    break 'games;
                }
            }
        }
    }
    best.map(|found| (found.position, found.right))
}

/// The unfinished positions of one random game, or none if it was too long. `None` once the
/// budget has run out.
fn play_out(
    game: &Game,
    from: &Position,
    prover: &mut Prover,
    random: &mut Random,
) -> Option<Vec<Position>> {
    let (mut history, mut actions, mut position) = (Vec::new(), Vec::new(), *from);
    while prover.visit(&position, &mut actions)? == Outcome::Ongoing {
        if history.len() == MOST_PLIES {
            return Some(Vec::new());
        }
        history.push(position);
        position = game.apply(&position, &random.pick(&actions)?);
    }
    Some(history)
}

/// The puzzle in `position`, if its mover wins within `turns` moves of its own but not by any move.
fn examine(game: &Game, position: &Position, turns: u32, prover: &mut Prover) -> Option<Found> {
    let (mover, is_solo) = (position.mover, game.definition.is_solo);
    // Only where something loses can a game be won on the loser's move.
    let can_end_on_reply = !game.definition.losses.is_empty();
    let plies = |turn: u32| if is_solo { turn } else { 2 * turn - u32::from(!can_end_on_reply) };
    let mut quickest = 1;
    while !prover.wins(position, mover, plies(quickest))? {
        if quickest == turns {
            return None;
        }
        quickest += 1;
    }
    let looks_further = !is_solo && 2 * quickest < SLOWER_WINS;
    let (mut actions, mut right) = (Vec::new(), Vec::new());
    prover.visit(position, &mut actions)?;
    for turn in quickest..=quickest + u32::from(looks_further) {
        for action in &actions {
            let after = game.apply(position, action);
            if !right.contains(&action.played) && prover.wins(&after, mover, plies(turn) - 1)? {
                right.push(action.played);
            }
        }
    }
    let merit = (are_few(right.len(), actions.len()), quickest);
    (right.len() < actions.len()).then_some(Found { position: *position, right, merit })
}

pub fn grade(game: &Game, position: &Position, played: Move) -> Option<bool> {
    let (after, mover) = (game.play(position, played), position.mover);
    let mut prover = Prover::new(game, BUDGET);
    for plies in 0..MARKING_PLIES {
        prover.was_cut_short = false;
        if prover.wins(&after, mover, plies)? {
            return Some(true);
        }
        if !prover.was_cut_short {
            return Some(false);
        }
        let is_refuted = match game.definition.is_solo {
            true => prover.wins(position, mover, plies + 1)?,
            false => prover.wins(&after, 1 - mover, plies)?,
        };
        if is_refuted {
            return Some(false);
        }
    }
    None
}
