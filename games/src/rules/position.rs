//! All that decides how a game goes on.

use super::{Game, Piece};

/// 0 for X, who starts, and 1 for O.
pub type Player = usize;

/// The pieces, the side to move, and what else the rules remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The points that each [`Piece`] holds.
    pub pieces: [u64; 3],
    /// The side to move. It is always 0 in a puzzle for one.
    pub mover: Player,
    /// By player, the pieces still to place.
    pub(super) hands: [u8; 2],
    /// For how many more moves the opening's bans hold.
    pub(super) opening: u8,
}

impl Position {
    #[inline(always)]
    pub(super) fn occupied(&self) -> u64 {
        self.pieces[0] | self.pieces[1] | self.pieces[2]
    }
}

impl Game {
    /// The position before the first move.
    pub fn start(&self) -> Position {
        let definition = &self.definition;
        Position {
            pieces: definition.sets(&definition.start),
            mover: 0,
            hands: [definition.in_hand, if definition.is_solo { 0 } else { definition.in_hand }],
            opening: self.opening,
        }
    }

    /// These pieces, by point, with the hands less what is on the board and the opening over.
    /// `None` if they are of the wrong kind, are too many, or show that `mover` ended the game.
    pub fn position(&self, pieces: &[Option<Piece>], mover: Player) -> Option<Position> {
        if pieces.len() != self.definition.layout.points.len() || mover > 1 {
            return None;
        }
        let start = self.start();
        let mut position =
            Position { pieces: self.definition.sets(pieces), mover, opening: 0, ..start };
        let added = |kind: usize| {
            position.pieces[kind].count_ones().saturating_sub(start.pieces[kind].count_ones()) as u8
        };
        let mut placed = [added(0), added(1)];
        if self.is_shared {
            placed[mover] = if self.definition.is_solo { added(2) } else { added(2) / 2 };
            placed[1 - mover] = added(2) - placed[mover];
        }
        for (hand, placed) in position.hands.iter_mut().zip(placed) {
            if placed > *hand && self.definition.in_hand > 0 && !self.grows() {
                return None;
            }
            *hand = hand.saturating_sub(placed);
        }
        self.checked(position)
    }

    /// How many pieces `player` has still to place.
    pub fn in_hand(&self, position: &Position, player: Player) -> u8 {
        position.hands[player]
    }

    /// `position`, if it can be one of this game's.
    pub(super) fn checked(&self, position: Position) -> Option<Position> {
        let is_judged_apart = !self.is_shared && !self.definition.is_solo;
        let is_past_the_end = || is_judged_apart && self.has_met_goal(&position, position.mover);
        (self.holds(&position) && !is_past_the_end()).then_some(position)
    }

    /// Whether each part of `position` is in this game's range.
    pub(super) fn holds(&self, position: &Position) -> bool {
        let (hand, is_solo) = (self.definition.in_hand, self.definition.is_solo);
        let [x, o, shared] = position.pieces;
        (if self.is_shared { x | o } else { shared }) == 0
            && position.occupied() & !self.board == 0
            && position.mover <= usize::from(!is_solo)
            && position.hands[0] <= hand
            && position.hands[1] <= if is_solo { 0 } else { hand }
            && position.opening <= self.opening
    }
}
