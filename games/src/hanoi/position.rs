//! Discs on pegs, and the moves between them.

use std::fmt;
use std::ops::RangeInclusive;

/// The most discs in a position.
pub const MAX_DISCS: u8 = 10;

/// How many pegs there may be.
pub const PEGS: RangeInclusive<u8> = 3..=4;

/// The top disc of one peg goes to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The peg that it leaves.
    pub from: u8,
    /// The peg that it goes to.
    pub to: u8,
}

impl Move {
    /// The move between these pegs.
    pub fn new(from: u8, to: u8) -> Move {
        Move { from, to }
    }
}

/// Why a move can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// It does not name two different pegs of the position.
    Pegs,
    /// The peg that it leaves has no disc.
    Empty,
    /// It would put a disc on a smaller one.
    Covers {
        /// The disc that would move.
        disc: u8,
        /// The disc that it would lie on.
        smaller: u8,
    },
}

/// The peg of each disc. A peg's discs lie in order of size, so every such list is legal.
///
/// ```
/// use games::hanoi::{Move, Position};
/// let start = Position::read("111", 3).unwrap();
/// assert_eq!(start.play(Move::new(0, 2)).unwrap().to_string(), "311");
/// assert_eq!(start.distance(), 7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Two bits a disc, the smallest lowest.
    packed: u32,
    discs: u8,
    pegs: u8,
}

impl Position {
    /// All discs on the first peg, if there may be so many discs and pegs.
    pub fn tower(discs: u8, pegs: u8) -> Option<Position> {
        let fits = (1..=MAX_DISCS).contains(&discs) && PEGS.contains(&pegs);
        fits.then_some(Position { packed: 0, discs, pegs })
    }

    /// Reads each disc's peg as a digit from 1, the smallest disc's first.
    pub fn read(digits: &str, pegs: u8) -> Option<Position> {
        let mut position = Position::tower(digits.len().try_into().ok()?, pegs)?;
        for (digit, disc) in digits.bytes().zip(1..) {
            position = position.with(disc, digit.checked_sub(b'1').filter(|&peg| peg < pegs)?);
        }
        Some(position)
    }

    /// Every position with as many discs and pegs.
    pub fn all(self) -> impl Iterator<Item = Position> {
        let pegs = u32::from(self.pegs);
        (0..pegs.pow(self.discs.into())).map(move |mut number| {
            let mut position = self;
            for disc in 1..=self.discs {
                position = position.with(disc, (number % pegs) as u8);
                number /= pegs;
            }
            position
        })
    }

    /// How many discs there are.
    pub fn discs(self) -> u8 {
        self.discs
    }

    /// How many pegs there are.
    pub fn pegs(self) -> u8 {
        self.pegs
    }

    /// The peg that all discs are to reach.
    pub fn goal(self) -> u8 {
        self.pegs - 1
    }

    /// The peg that `disc` is on.
    pub fn peg(self, disc: u8) -> u8 {
        (self.packed >> (2 * (disc - 1)) & 3) as u8
    }

    /// The same, with `disc` slipped into its place on `peg`.
    #[must_use]
    pub fn with(self, disc: u8, peg: u8) -> Position {
        debug_assert!(peg < self.pegs && (1..=self.discs).contains(&disc));
        let shift = 2 * (disc - 1);
        Position { packed: self.packed & !(3 << shift) | u32::from(peg) << shift, ..self }
    }

    /// The discs on `peg`, from the top down.
    pub fn stack(self, peg: u8) -> impl DoubleEndedIterator<Item = u8> {
        (1..self.discs + 1).filter(move |&disc| self.peg(disc) == peg)
    }

    /// The disc on top of `peg`.
    pub fn top(self, peg: u8) -> Option<u8> {
        self.stack(peg).next()
    }

    /// The largest disc that is not on the goal. No larger one need ever move.
    pub fn largest_astray(self) -> Option<u8> {
        (1..self.discs + 1).rfind(|&disc| self.peg(disc) != self.goal())
    }

    /// Whether all discs are on the goal.
    pub fn is_solved(self) -> bool {
        self.largest_astray().is_none()
    }

    /// Whether all discs are on one peg.
    pub fn is_tower(self) -> bool {
        self.stack(self.peg(1)).count() == self.discs.into()
    }

    /// The position after `played`.
    pub fn play(self, played: Move) -> Result<Position, Illegal> {
        if played.from == played.to || played.from.max(played.to) >= self.pegs {
            return Err(Illegal::Pegs);
        }
        let disc = self.top(played.from).ok_or(Illegal::Empty)?;
        match self.top(played.to) {
            Some(smaller) if smaller < disc => Err(Illegal::Covers { disc, smaller }),
            _ => Ok(self.with(disc, played.to)),
        }
    }

    /// Every legal move with the position that it leads to, in order of their pegs.
    pub fn moves(self) -> Vec<(Move, Position)> {
        let mut moves = Vec::new();
        for from in 0..self.pegs {
            for to in 0..self.pegs {
                if let Ok(after) = self.play(Move { from, to }) {
                    moves.push((Move { from, to }, after));
                }
            }
        }
        moves
    }

    /// Two bits a disc, the smallest lowest.
    pub(super) fn packed(self) -> u32 {
        self.packed
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (1..=self.discs).try_for_each(|disc| write!(f, "{}", self.peg(disc) + 1))
    }
}
