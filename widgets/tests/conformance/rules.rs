//! Positions, held against a plain search.

use super::support::{each_game, starts};
use crate::support::presses;
use games::{Level, Random, Strength};
use std::collections::{HashMap, HashSet};
use widgets::game::{Analysis, Effort, Game, Goal, Puzzle, Scene, Value, Verdict};

/// How many moves of a game are tried, since one that repeats positions need not end.
const MAX_MOVES: usize = 120;

/// The most positions that the plain search visits for one answer.
const MAX_VISITS: usize = 400;

/// What each position that `start` leads to is worth to its mover, unless they are too many.
///
/// It sweeps over them until nothing changes. What is then unsettled goes on for ever, and is drawn.
fn worths<G: Game>(start: &G) -> Option<impl Fn(&G, usize) -> Value + use<G>> {
    let key = |position: &G| format!("{} {}", position.mover(), position.encode());
    let (mut positions, mut seen) = (vec![start.clone()], HashSet::from([key(start)]));
    for index in 0.. {
        let Some(position) = positions.get(index).cloned() else { break };
        let next = position.moves().into_iter().map(|played| position.play(played));
        positions.extend(next.filter(|next| seen.insert(key(next))));
        if positions.len() > MAX_VISITS {
            return None;
        }
    }
    let mut winners = HashMap::new();
    loop {
        let known = winners.len();
        for position in positions.iter().rev() {
            let (mover, moves) = (position.mover(), position.moves());
            let after: Vec<_> =
                moves.iter().map(|&it| winners.get(&key(&position.play(it)))).collect();
            let winner = match position.outcome().winner() {
                None if after.contains(&Some(&mover)) => Some(mover),
                None if !after.is_empty() && after.iter().all(Option::is_some) => Some(1 - mover),
                winner => winner,
            };
            winners.extend(winner.map(|winner| (key(position), winner)));
        }
        if winners.len() == known {
            break;
        }
    }
    Some(move |position: &G, player| match winners.get(&key(position)) {
        Some(&winner) if winner == player => Value::Win,
        Some(_) => Value::Loss,
        None => Value::Draw,
    })
}

/// A move at random, unless the game is over or has had enough `plies`. In a game too large to
/// solve it is a beginner's, since chance would take a hundred moves to end the game.
pub fn any_move<G: Game>(position: &G, plies: usize, random: &mut Random) -> Option<G::Move> {
    match position.is_solvable() {
        _ if position.is_over() || plies >= MAX_MOVES => None,
        true => random.pick(&position.moves()),
        false => position.choose(Strength::Easy, &Analysis::default(), random),
    }
}

/// Every position of a random game from each start.
fn games<G: Game>(like: &G) -> Vec<G> {
    let (mut random, mut positions) = (Random::new(1), Vec::new());
    // A small game's puzzles are all near its end.
    let own = Some(like.clone()).filter(|like| like.is_solvable());
    for mut position in starts(like, &mut random).into_iter().chain(own) {
        for ply in 0.. {
            positions.push(position.clone());
            let Some(played) = any_move(&position, ply, &mut random) else { break };
            position = position.play(played);
        }
    }
    positions
}

#[test]
fn every_move_can_be_made_and_stored() {
    each_game!(check);
    fn check<G: Game>(like: G) {
        for position in games(&like) {
            let (code, moves) = (position.encode(), position.moves());
            let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '.' || c == '-';
            assert!(code.chars().all(is_plain), "{code}");
            let decoded = G::decode(&code).unwrap();
            assert!(decoded.encode() == code && decoded.moves() == moves, "{code}");
            assert_eq!(position.is_over(), moves.is_empty(), "{code}");
            let written: HashSet<_> = moves.iter().map(|&it| position.write_move(it)).collect();
            assert_eq!(written.len(), moves.len(), "{code}");
            for &played in moves.iter().take(3).chain(moves.last()) {
                assert!(position.read_move(&position.write_move(played)) == Some(played), "{code}");
                assert!(presses(&position, played).is_some(), "{code}");
            }
            for strength in [Strength::Easy, Strength::Medium, Strength::Perfect] {
                let reply = || position.choose(strength, &Analysis::default(), &mut Random::new(2));
                assert!(moves.is_empty() || moves.contains(&reply().unwrap()), "{code}");
            }
        }
    }
}

#[test]
fn what_an_engine_proves_is_true_and_perfect_play_follows_it() {
    each_game!(check);
    fn check<G: Game>(like: G) {
        if !like.is_solvable() {
            // No plain search ends here, so such a game checks its proofs in `games/tests`.
            return;
        }
        let mut checked = 0;
        for position in games(&like).iter().filter(|position| !position.is_over()) {
            let (Some(worth), mover) = (worths(position), position.mover()) else { continue };
            let truth = |played| worth(&position.play(played), mover);
            let mut analysis = Analysis::default();
            position.analyse(Goal::Moves, Effort::Glance, &mut analysis);
            for played in position.moves() {
                if let Some(label) = analysis.label(played) {
                    assert_eq!(label, truth(played), "{}", position.encode());
                    checked += 1;
                }
            }
            if analysis.value(position.moves().len()).is_some() {
                let reply = position.choose(Strength::Perfect, &analysis, &mut Random::new(3));
                assert_eq!(truth(reply.unwrap()), worth(position, mover), "{}", position.encode());
            }
        }
        assert!(checked > 10, "{}: only {checked} moves were checked", like.game());
    }
}

#[test]
fn a_puzzles_key_is_every_move_that_reaches_its_aim() {
    each_game!(check);
    fn check<G: Game>(like: G) {
        for Puzzle { start, key } in Level::ALL.map(|it| like.puzzle(it, &mut Random::new(4))) {
            let mut analysis = Analysis::default();
            start.analyse(Goal::Moves, Effort::Build(1_000_000), &mut analysis);
            let right: Vec<_> = analysis.moves(start.aim()).collect();
            let is_taken = |&played: &G::Move| Verdict::of(&start, &key, played) == Verdict::Right;
            assert!(!key.is_empty() && key.len() <= right.len(), "{}", start.encode());
            assert!(right.iter().all(is_taken), "{}", start.encode());
            assert!(key.iter().all(|played| right.contains(played)), "{}", start.encode());
        }
    }
}

#[test]
fn a_damaged_position_is_refused_or_playable() {
    each_game!(check);
    fn check<G: Game>(like: G) {
        let code = like.puzzle(Level::One, &mut Random::new(5)).start.encode();
        for at in 0..code.len() {
            for slip in ["", "0", "999", ".", "-", "x", "가"] {
                let text = [&code[..at], slip, &code[at + 1..]].concat();
                let Some(position) = G::decode(&text) else { continue };
                position.draw(&Scene::still(&position, 0));
                assert_eq!(position.is_over(), position.moves().is_empty(), "{text}");
            }
        }
    }
}
