//! The evaluation's inputs, for the program that fits its weights: `games/examples/omok_fit`.

use super::board::worth::{self, TO_DENY, TO_MOVE, TO_TAKE, WAITING};
use super::board::{Board, Cell, Threat, cell_of};
use super::evaluation;
use super::search::candidates;
use crate::omok::{Point, Position, Rule};

/// How many weights there are.
pub const WEIGHTS: usize = worth::COUNT;

/// The weights before this one judge positions, and the rest judge moves.
pub const FIRST_MOVE_WEIGHT: usize = TO_TAKE;

/// The weights that are added up at one turn of a game, each as often as it is listed.
pub struct Features {
    /// For the position, or none where a three is on the board. The sum is 2,048 times a log-odds.
    pub position: Vec<usize>,
    /// For each move that the search would try. The sum is 256 times a log-probability.
    pub moves: Vec<Vec<usize>>,
    /// Which of them was played.
    pub played: Option<usize>,
}

/// The features before each move of a legal game, or `None` where the move is forced.
pub fn features(rule: Rule, game: &[Point]) -> Vec<Option<Features>> {
    let mut board = Board::new(&Position::empty(rule));
    let mut all = Vec::new();
    for &point in game {
        all.push(before(&mut board, cell_of(point)));
        board.play(cell_of(point));
    }
    all
}

fn before(board: &mut Board, played: Cell) -> Option<Features> {
    let mover = board.turn();
    if board.can_make(mover, Threat::Five)
        || board.can_make(!mover, Threat::Five)
        || board.unstoppable(mover).is_some()
    {
        return None;
    }
    let is_threatened = board.unstoppable(!mover).is_some();
    let of_cell = |cell: Cell, groups: [usize; 2]| {
        let sides = [mover, !mover].into_iter().zip(groups);
        let features = sides.flat_map(|(stone, group)| {
            worth::cross_features(board.entry(stone, cell).usable).map(|index| group + index)
        });
        features.collect::<Vec<usize>>()
    };
    let mut position = Vec::new();
    if !is_threatened {
        position.extend(board.empty().flat_map(|cell| of_cell(cell, [TO_MOVE, WAITING])));
        position.push(evaluation::standing_feature(board));
    }
    let mut cells = candidates(board, is_threatened);
    let moves = cells.map(|cell| {
        let mut features = of_cell(cell, [TO_TAKE, TO_DENY]);
        features.extend([0, 1].map(|age| evaluation::distance_feature(board, cell, age)));
        features
    });
    let moves = moves.collect();
    Some(Features { position, moves, played: cells.position(|cell| cell == played) })
}
