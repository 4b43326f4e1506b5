//! A guess at how well a side stands, from the words of the rules.

use super::bits::Points;
use super::goals::Target;
use super::solver::score::Score;
use super::{Game, Goal, Player, Position};

/// No guess is farther from 0, so that none is taken for a proof.
pub const MOST: Score = 20_000;

impl Game {
    /// How well the mover stands, who has this many `moves`.
    pub(super) fn evaluate(&self, position: &Position, moves: usize) -> Score {
        let mover = position.mover;
        let guess = if self.definition.is_solo {
            moves as i32
        } else if self.is_shared {
            0
        } else {
            let freedom = if self.last_wins == Some(false) { 0 } else { moves as i32 };
            freedom + self.promise(position, mover) - self.promise(position, 1 - mover)
        };
        guess.clamp((-MOST).into(), MOST.into()) as Score
    }

    fn promise(&self, position: &Position, player: Player) -> i32 {
        let (own, enemy) = (position.pieces[player], position.pieces[1 - player]);
        let mut promise = 0;
        if self.has_captures() {
            let pieces = own.count_ones() as i32 + i32::from(position.hands[player]);
            let wants_few = self.last_wins == Some(false)
                || self
                    .targets
                    .iter()
                    .any(|target| matches!(target.goal, Goal::Leave(_)) && !target.wins);
            promise += if wants_few { -100 * pieces } else { 100 * pieces };
        }
        for target in &self.targets {
            let progress = match target.goal {
                Goal::Line(_) => open_lines(target, own, enemy),
                Goal::Reach | Goal::Swap => self.advance(own, target.ends[player]),
                Goal::Connect => -20 * self.gaps(target, player, own, enemy),
                Goal::Leave(_) | Goal::Last => 0,
            };
            promise += if target.wins { progress } else { -progress };
        }
        promise
    }

    /// More for each piece, the nearer it is to a point of `ends`.
    fn advance(&self, own: u64, ends: u64) -> i32 {
        let points = &self.definition.layout.points;
        let mut advance = 0;
        for piece in Points(own) {
            let (row, column) = points[usize::from(piece)];
            let mut nearest = u8::MAX;
            for end in Points(ends) {
                let end = points[usize::from(end)];
                nearest = nearest.min(row.abs_diff(end.0).saturating_add(column.abs_diff(end.1)));
            }
            advance += 60 / (1 + i32::from(nearest));
        }
        advance
    }

    /// How many more pieces the shortest chain needs.
    fn gaps(&self, target: &Target, player: Player, own: u64, enemy: u64) -> i32 {
        let mut reached = target.flood(own, target.beginnings[player]);
        let mut gaps = 0;
        while reached & target.ends[player] == 0 {
            let further = (reached | target.around(reached) | target.beginnings[player]) & !enemy;
            if further == reached {
                return self.point_count() as i32;
            }
            reached = target.flood(own | further, further);
            gaps += 1;
        }
        gaps
    }
}

/// More for each line that the enemy has not spoilt, the fuller it is.
fn open_lines(target: &Target, own: u64, enemy: u64) -> i32 {
    let mut worth = 0;
    for pattern in &target.patterns {
        let mut open = pattern.starts;
        for offset in Points(pattern.shape) {
            open &= !(enemy >> offset);
        }
        for start in Points(open) {
            let filled = (own >> start & pattern.shape).count_ones() as i32;
            worth += 2 * filled * filled;
        }
    }
    worth
}
