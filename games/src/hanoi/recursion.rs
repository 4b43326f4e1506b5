//! A way to the goal, read as tasks within tasks.

use super::position::{Move, Position};
use std::ops::Range;

/// A task: to carry the discs up to some size to where they are wanted. Its largest disc moves at
/// `pivot`. What comes before clears the way for it, and what comes after follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// The moves that it takes, counting from 0.
    pub moves: Range<usize>,
    /// The largest disc that it moves.
    pub disc: u8,
    /// The first move of that disc.
    pub pivot: usize,
    /// The position just before that move.
    pub cleared: Position,
    /// The position when it is done.
    pub done: Position,
}

/// The tasks that move number `ply` belongs to, the whole first. That move is the last one's pivot.
///
/// ```
/// use games::hanoi::{Position, nesting};
/// let start = Position::tower(3, 3).unwrap();
/// let stages = nesting(start, &start.solution(), 0);
/// assert_eq!(stages.iter().map(|stage| stage.pivot).collect::<Vec<_>>(), [3, 1, 0]);
/// ```
pub fn nesting(start: Position, moves: &[Move], ply: usize) -> Vec<Stage> {
    let (mut line, mut discs, mut position) = (vec![start], Vec::new(), start);
    for &played in moves {
        let Ok(after) = position.play(played) else { break };
        discs.push(position.top(played.from).unwrap_or(0));
        line.push(after);
        position = after;
    }
    let (mut stages, mut moves) = (Vec::new(), 0..discs.len());
    while moves.contains(&ply) {
        let mut pivot = moves.start;
        for other in moves.clone() {
            if discs[other] > discs[pivot] {
                pivot = other;
            }
        }
        let (cleared, done) = (line[pivot], line[moves.end]);
        stages.push(Stage { moves: moves.clone(), disc: discs[pivot], pivot, cleared, done });
        moves = if ply < pivot { moves.start..pivot } else { pivot + 1..moves.end };
    }
    stages
}
