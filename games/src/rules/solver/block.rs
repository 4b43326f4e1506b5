//! The game's graph, as the pass forward leaves it for the pass back.

use super::score::Score;

/// How many of a hash's highest bits choose one of a tier's tables.
pub const SHARD_BITS: u32 = 5;
/// How many tables a tier is spread over, so that threads can fill them apart.
pub const SHARDS: usize = 1 << SHARD_BITS;
/// How many of an [`Id`]'s lowest bits number a position within its table.
pub const INDEX_BITS: u32 = 20;

/// A position's tier, shard and place in that table, from the highest bits down.
pub type Id = u32;

/// What the rules say of one position.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// How many moves it has.
    pub moves: u16,
    /// How many positions it stands for.
    pub orbit: u8,
    /// If it has no move: 1 where its mover has won, and -1 where it has lost.
    pub sign: i8,
}

/// Positions that lie together in one table, with their moves.
#[derive(Default)]
pub struct Block {
    /// The first position. The pass back turns this into its place within the tier.
    pub first: Id,
    pub entries: Vec<Entry>,
    /// Where the moves lead, one position's after another's. The pass back keeps only those that
    /// stay in the tier, as places within it.
    pub moves: Vec<Id>,
    /// What the pass back has made of each position.
    pub states: Vec<State>,
}

/// What is known of a position so far.
#[derive(Clone, Copy, Default)]
pub struct State {
    /// The score of its best move to a settled position.
    pub best: Score,
    /// How many of its moves lead to positions not yet settled.
    pub open: u16,
}
