//! Why a definition is not a game.

use super::{Directions, Goal, Motion};

/// Words that don't fit the board or each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    /// The board has no point.
    NoPoints,
    /// The board has too many points, rows or columns.
    TooManyPoints,
    /// A side has no way to move.
    NoMoves,
    /// A side moves pieces, but has none and places none.
    NoPieces,
    /// No line on the board is as long as the goal's.
    LineTooLong {
        /// The goal's length.
        length: u8,
        /// The longest line on the board.
        longest: u8,
    },
    /// A rectangle or a run fits nowhere, or takes more pieces than the hand holds.
    PlaceTooLarge,
    /// A drop, a bite or a rectangle, on a board that is not of cells.
    NeedsCells(Motion),
    /// A word needs to know which way is forward, and the start doesn't tell.
    NoForward,
    /// The goal needs pieces of two sides, or a board with edges.
    NeedsSides(Goal),
    /// The goal is to leave few pieces, and nothing takes any.
    NeedsCapture,
    /// The goal both wins and loses.
    GoalTwice(Goal),
    /// A goal is met before the first move.
    GoalMet,
    /// A ban names a row and a column that hold no point.
    NoSuchPoint(u8, u8),
    /// Shared pieces together with X's or O's.
    MixedPieces,
    /// A puzzle for one has no goal that wins.
    SoloNeedsGoal,
    /// The pieces in hand don't fit on the board.
    HandTooLarge,
    /// A side may both bite a cell and fill it alone, and a move could not say which.
    BiteAndPlace,
    /// The sides are to swap places, but start with different numbers of pieces.
    UnevenSwap,
    /// Nothing on the board lies in these directions.
    NoSuchWay(Directions),
}
