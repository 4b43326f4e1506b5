//! Positions packed into one word, or three for a large board.

use crate::rules::bits::first;
use crate::rules::{Game, Position};
use std::ops::BitXor;

/// Where a game's positions keep what.
#[derive(Clone, Copy)]
pub struct Packing {
    pub points: u32,
    /// The bits that the pieces take: one for each point, or two where the sides have their own.
    pub board_bits: u32,
    hand_bits: u32,
    opening_bits: u32,
    is_shared: bool,
    is_impartial: bool,
}

impl Packing {
    pub fn new(game: &Game) -> Packing {
        let points = game.point_count();
        Packing {
            points,
            board_bits: if game.is_shared { points } else { 2 * points },
            hand_bits: u8::BITS - game.definition.in_hand.leading_zeros(),
            opening_bits: u8::BITS - game.opening.leading_zeros(),
            is_shared: game.is_shared,
            is_impartial: game.is_impartial(),
        }
    }

    /// Whether one word holds a position, with a bit to spare for [`Key::NONE`].
    pub fn is_narrow(&self) -> bool {
        self.board_bits + 1 + 2 * self.hand_bits + self.opening_bits < 64
    }

    /// X's or the shared pieces, and O's.
    #[inline(always)]
    pub fn planes(position: &Position) -> [u64; 2] {
        [position.pieces[0] | position.pieces[2], position.pieces[1]]
    }

    /// All of a position but its pieces. In an impartial game the mover is always called X.
    #[inline(always)]
    pub fn rest(&self, position: &Position) -> u64 {
        let [x, o] = position.hands;
        let is_renamed = self.is_impartial && position.mover == 1;
        let (mover, x, o) = if is_renamed { (0, o, x) } else { (position.mover, x, o) };
        let hands = u64::from(x) | u64::from(o) << self.hand_bits;
        mover as u64 | hands << 1 | u64::from(position.opening) << (1 + 2 * self.hand_bits)
    }

    #[inline(always)]
    pub fn key<K: Key>(&self, position: &Position) -> K {
        K::pack(Packing::planes(position), self.rest(position), self)
    }

    #[inline(always)]
    pub fn position<K: Key>(&self, key: K) -> Position {
        let ([first, second], rest) = key.unpack(self);
        let hand = |shift: u32| (rest >> shift & ((1 << self.hand_bits) - 1)) as u8;
        Position {
            pieces: if self.is_shared { [0, 0, first] } else { [first, second, 0] },
            mover: (rest & 1) as usize,
            hands: [hand(1), hand(1 + self.hand_bits)],
            opening: (rest >> (1 + 2 * self.hand_bits)) as u8,
        }
    }
}

/// A packed position. Its lowest bits are the two planes of pieces, one after the other.
pub trait Key: Copy + Ord + BitXor<Output = Self> + Send + Sync + 'static {
    const ZERO: Self;
    /// No position's key.
    const NONE: Self;

    fn pack(planes: [u64; 2], rest: u64, packing: &Packing) -> Self;
    fn unpack(self, packing: &Packing) -> ([u64; 2], u64);
    fn byte(self, index: usize) -> u8;
    /// A number whose high bits depend on all of the key.
    fn hash(self) -> u64;
}

const ODD: u64 = 0x9E37_79B9_7F4A_7C15;

impl Key for u64 {
    const ZERO: u64 = 0;
    const NONE: u64 = u64::MAX;

    #[inline(always)]
    fn pack(planes: [u64; 2], rest: u64, packing: &Packing) -> u64 {
        planes[0] | planes[1] << packing.points | rest << packing.board_bits
    }

    #[inline(always)]
    fn unpack(self, packing: &Packing) -> ([u64; 2], u64) {
        let board = self & ((1 << packing.board_bits) - 1);
        ([board & ((1 << packing.points) - 1), board >> packing.points], self >> packing.board_bits)
    }

    #[inline(always)]
    fn byte(self, index: usize) -> u8 {
        (self >> (8 * index)) as u8
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        let mixed = self.wrapping_mul(ODD);
        (mixed ^ mixed >> 32).wrapping_mul(ODD)
    }
}

/// Two words of pieces, and one for the rest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wide(pub [u64; 3]);

impl BitXor for Wide {
    type Output = Wide;

    #[inline(always)]
    fn bitxor(self, other: Wide) -> Wide {
        Wide([self.0[0] ^ other.0[0], self.0[1] ^ other.0[1], self.0[2] ^ other.0[2]])
    }
}

impl Key for Wide {
    const ZERO: Wide = Wide([0; 3]);
    const NONE: Wide = Wide([u64::MAX; 3]);

    fn pack(planes: [u64; 2], rest: u64, packing: &Packing) -> Wide {
        let board = u128::from(planes[0]) | u128::from(planes[1]) << packing.points;
        Wide([board as u64, (board >> 64) as u64, rest])
    }

    fn unpack(self, packing: &Packing) -> ([u64; 2], u64) {
        let board = u128::from(self.0[0]) | u128::from(self.0[1]) << 64;
        ([self.0[0] & first(packing.points), (board >> packing.points) as u64], self.0[2])
    }

    #[inline(always)]
    fn byte(self, index: usize) -> u8 {
        self.0[index / 8].byte(index % 8)
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        (self.0[0].hash() ^ self.0[1] ^ self.0[2].rotate_right(24)).hash()
    }
}
