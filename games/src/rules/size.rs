//! How large a game is, told without solving it.

use super::bits::bit;
use super::solver::Limits;
use super::symmetry::image;
use super::{BROWSER_LIMIT, Game, Point, Position, Progress, Solver};
use std::sync::Arc;

/// The most positions of a small game, and the most moves among them, with no symmetry folded.
/// They decide how puzzles are dealt, so they must never change.
const SMALL_POSITIONS: u64 = 30_000;
const SMALL_MOVES: u64 = 300_000;

/// Where a game can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    /// Within an input event.
    Small,
    /// Surely within [`BROWSER_LIMIT`], so the worker solves it.
    Large,
    /// Perhaps nowhere.
    Unknown,
}

/// The solution of a game that is [`Size::Small`].
pub fn solve_if_small(game: Arc<Game>, from: &Position) -> Option<Solver> {
    let mut solver = Solver::new(game, *from, SMALL_POSITIONS);
    loop {
        let progress = solver.advance(500);
        let tally = solver.tally();
        if tally.positions > SMALL_POSITIONS || tally.moves > SMALL_MOVES {
            return None;
        }
        if progress != Progress::Working {
            return (progress == Progress::Solved).then_some(solver);
        }
    }
}

impl Game {
    /// How large the game is from `from`. It takes a few milliseconds, and is the same everywhere.
    pub fn size(&self, from: &Position) -> Size {
        if solve_if_small(Arc::new(self.clone()), from).is_some() {
            return Size::Small;
        }
        // Burnside's lemma: the orbits are the mean of what each symmetry leaves unchanged.
        let symmetries = self.symmetries(from);
        let (mut positions, mut moves) = (0.0, 0.0);
        for symmetry in &symmetries {
            let (fixed, their_moves) = self.count_fixed(from, symmetry);
            positions += fixed / symmetries.len() as f64;
            moves += their_moves / symmetries.len() as f64;
            if !Limits::new(self, BROWSER_LIMIT).allow(positions as u64, moves as u64) {
                return Size::Unknown;
            }
        }
        Size::Large
    }

    /// Bounds on the positions that `symmetry` leaves unchanged, and on their moves.
    fn count_fixed(&self, from: &Position, symmetry: &[Point]) -> (f64, f64) {
        let side = self.point_count() as usize + 1;
        let (mut positions, mut moves) = (0.0, 0.0);
        for (index, &boards) in self.count_boards(from, symmetry).iter().enumerate() {
            let counts = [(index / side) as u32, (index % side) as u32];
            if boards > 0.0 {
                for mover in 0..if self.definition.is_solo || self.is_impartial() { 1 } else { 2 } {
                    let states = boards * f64::from(self.count_states(from, counts, mover));
                    positions += states;
                    moves += states * f64::from(self.most_moves(counts, mover));
                }
            }
        }
        (positions, moves)
    }

    /// By the number of X's or shared pieces and then of O's, the boards that `symmetry` keeps.
    fn count_boards(&self, from: &Position, symmetry: &[Point]) -> Vec<f64> {
        let side = self.point_count() as usize + 1;
        let only_drops =
            self.only_adds_singles() && self.sides.iter().all(|side| side.singles == 0);
        let mut boards = vec![0.0; side * side];
        boards[0] = 1.0;
        let mut left = self.board;
        while left != 0 {
            // A stack is filled in order from one end: a column, or else a single point.
            let point = bit(left.trailing_zeros() as Point);
            let column = self.sides[0].columns.iter().find(|&&column| column & point != 0);
            let is_stacked = only_drops && from.occupied() == 0;
            let mut stack = column.copied().filter(|_| is_stacked).unwrap_or(point);
            let (height, mut copies) = (stack.count_ones(), 0);
            while left & stack != 0 {
                left &= !stack;
                stack = image(symmetry, stack);
                copies += 1;
            }
            let mut filled = boards.clone();
            for _ in 0..height {
                for index in (0..filled.len()).rev() {
                    let before = |step: usize| index.checked_sub(step).map_or(0.0, |at| filled[at]);
                    filled[index] =
                        before(copies * side) + if self.is_shared { 0.0 } else { before(copies) };
                    boards[index] += filled[index];
                }
            }
        }
        boards
    }

    /// A bound on the positions that one board with these `counts` of pieces and this `mover` gives.
    fn count_states(&self, from: &Position, counts: [u32; 2], mover: usize) -> u32 {
        let had = [from.pieces[0] | from.pieces[2], from.pieces[1]].map(u64::count_ones);
        let [x, o] = from.hands.map(u32::from);
        let hands = if self.is_shared { [x + o, 0] } else { [x, o] };
        for kind in 0..2 {
            let is_too_few = counts[kind] < had[kind] && !self.has_captures();
            if is_too_few || (counts[kind] > had[kind] + hands[kind] && !self.grows()) {
                return 0;
            }
        }
        if self.only_adds_singles() && !self.is_shared && !self.definition.is_solo {
            let added = |player: usize| counts[player] - had[player];
            return u32::from(
                added(from.mover) == added(1 - from.mover) + u32::from(mover != from.mover),
            );
        }
        let board_tells_hands = !self.has_captures() && !self.is_shared;
        let hand_states = if board_tells_hands { 1 } else { (x + 1) * (o + 1) };
        // The opening's positions are counted apart. Those of its first move are just one.
        hand_states * u32::from(from.opening).max(1)
    }

    fn most_moves(&self, counts: [u32; 2], mover: usize) -> u32 {
        let side = &self.sides[mover];
        let empty = self.point_count().saturating_sub(counts[0] + counts[1]);
        let fills_anywhere = side.singles != 0 || !side.bites.is_empty();
        let singles = if fills_anywhere { empty } else { empty.min(side.columns.len() as u32) };
        let mut journeys = 0;
        for (player, side) in self.sides.iter().enumerate() {
            if player == mover || self.definition.is_solo {
                let most = side.routes.iter().map(Vec::len).max().unwrap_or(0) as u32;
                journeys += most * counts[side.own % 2];
            }
        }
        singles + side.blocks.len() as u32 + journeys
    }
}
