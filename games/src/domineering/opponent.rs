//! How the computer plays where it has no proved win to follow.

use super::{Domino, Position};
use crate::Random;

/// A beginner's move: anywhere, but not yet on one of its own private slots.
///
/// ```
/// use games::{Random, domineering::{Board, Side, opponent}};
/// let position = "..#./..#.".parse::<Board>().unwrap().position(Side::Vertical);
/// assert!(opponent::beginner(position, &mut Random::new(1)).unwrap().column() < 3);
/// ```
pub fn beginner(position: Position, random: &mut Random) -> Option<Domino> {
    let contested = position.reach(!position.turn);
    best(position, random, |domino| i32::from(position.turn.cover(domino.bit()) & contested != 0))
}

/// The guide's rule of thumb: a move that leaves the largest lead in placements.
///
/// ```
/// use games::{Random, domineering::{Board, Side, opponent}};
/// let position = "2x3".parse::<Board>().unwrap().position(Side::Vertical);
/// assert_eq!(opponent::by_thumb(position, &mut Random::new(1)).unwrap().column(), 2);
/// ```
pub fn by_thumb(position: Position, random: &mut Random) -> Option<Domino> {
    best(position, random, |domino| lead(position, domino))
}

/// The move that keeps the most room and private slots after the opponent's best reply.
///
/// ```
/// use games::{Random, domineering::{Board, Side, opponent}};
/// let lost = "..#.#../..#.###/####.../####.#.".parse::<Board>().unwrap();
/// let lost = lost.position(Side::Vertical);
/// let domino = opponent::resist(lost, &mut Random::new(1)).unwrap();
/// assert_eq!(domino.bit() & lost.private_slots(Side::Vertical), 0);
/// ```
pub fn resist(position: Position, random: &mut Random) -> Option<Domino> {
    let margin = |after: Position| {
        let [mine, theirs] = [position.turn, !position.turn].map(|side| after.counts(side));
        (mine.room + mine.private) as i32 - (theirs.room + theirs.private) as i32
    };
    best(position, random, |domino| {
        let next = position.play(domino);
        let worst = next.moves().map(|reply| margin(next.play(reply))).min();
        worst.map_or(i32::MAX, |worst| 64 * worst + margin(next))
    })
}

/// The mover's placements less the opponent's, after `domino`.
pub(super) fn lead(position: Position, domino: Domino) -> i32 {
    let next = position.play(domino);
    position.turn.starts(next.empty).count_ones() as i32 - next.moves().len() as i32
}

/// A random one of the moves with the highest score.
fn best(position: Position, random: &mut Random, score: impl Fn(Domino) -> i32) -> Option<Domino> {
    let (mut top, mut tied) = (i32::MIN, Vec::new());
    for domino in position.moves() {
        let score = score(domino);
        if score > top {
            top = score;
            tied.clear();
        }
        if score == top {
            tied.push(domino);
        }
    }
    random.pick(&tied)
}
