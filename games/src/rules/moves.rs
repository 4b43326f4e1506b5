//! The legal moves, and what each does.

use super::bits::{self, Points, bit};
use super::side::Side;
use super::{Game, Outcome, Player, Point, Position};

/// A move as a player names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where a piece leaves from, or the first point of a run or of one of several rectangles.
    pub from: Option<Point>,
    /// Where a piece arrives, or the last point of what `from` begins. Alone, it is the cell that
    /// is filled or bitten, or a rectangle's top left.
    pub to: Point,
}

/// What a move does to the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Effect {
    /// The points that gain a piece.
    pub filled: u64,
    /// The pieces that are taken.
    pub captured: u64,
}

/// A move with all that it changes.
#[derive(Clone, Copy)]
pub struct Action {
    pub played: Move,
    /// The index of the kind of piece that moves.
    kind: u8,
    vacated: u64,
    filled: u64,
    captured: u64,
}

impl Side {
    #[inline(always)]
    fn action(
        &self,
        position: &Position,
        played: Move,
        vacated: u64,
        filled: u64,
        taken: u64,
    ) -> Action {
        let mut captured = taken;
        if !self.sandwiches.is_empty() {
            let own = position.pieces[self.own] & !(vacated | taken) | filled;
            let enemy = position.pieces[self.enemy] & !(vacated | filled);
            for point in Points(filled) {
                for &(between, beyond) in &self.sandwiches[usize::from(point)] {
                    captured |= if own & beyond != 0 { enemy & between } else { 0 };
                }
            }
        }
        Action { played, kind: self.own as u8, vacated, filled, captured }
    }

    fn add_singles(&self, position: &Position, points: u64, actions: &mut Vec<Action>) {
        for to in Points(points) {
            actions.push(self.action(position, Move { from: None, to }, 0, bit(to), 0));
        }
    }

    fn add_journeys(&self, position: &Position, actions: &mut Vec<Action>) {
        let (occupied, enemy) = (position.occupied(), position.pieces[self.enemy]);
        for from in Points(position.pieces[self.own]) {
            // Two routes may end on one point, and then the first stands.
            let mut reached = 0;
            for route in &self.routes[usize::from(from)] {
                let to = bit(route.to);
                if (route.clear & occupied) | (route.enemy & !enemy) | (reached & to) == 0 {
                    reached |= to;
                    let played = Move { from: Some(from), to: route.to };
                    let taken = if route.takes { route.enemy } else { 0 };
                    actions.push(self.action(position, played, bit(from), to, taken));
                }
            }
        }
    }
}

impl Game {
    /// The legal moves, in a fixed order. There are none exactly when the game is over.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let mut actions = Vec::new();
        self.actions(position, &mut actions);
        actions.iter().map(|action| action.played).collect()
    }

    /// Whether the move would be legal but for a ban.
    pub fn is_banned(&self, position: &Position, played: Move) -> bool {
        position.opening > 0
            && self.find(position, played).is_some_and(|action| self.bans(position, &action))
    }

    /// The position after a legal move. What is no move at all changes nothing.
    #[must_use]
    pub fn play(&self, position: &Position, played: Move) -> Position {
        self.find(position, played).map_or(*position, |action| self.apply(position, &action))
    }

    /// What a legal move does to the board.
    pub fn effect(&self, position: &Position, played: Move) -> Effect {
        let effect = |action: Action| Effect { filled: action.filled, captured: action.captured };
        self.find(position, played).map(effect).unwrap_or_default()
    }

    fn find(&self, position: &Position, played: Move) -> Option<Action> {
        let mut actions = Vec::new();
        self.actions(&Position { opening: 0, ..*position }, &mut actions);
        actions.into_iter().find(|action| action.played == played)
    }

    /// Fills `actions` with the legal moves, and tells how the game stands.
    pub(super) fn actions(&self, position: &Position, actions: &mut Vec<Action>) -> Outcome {
        actions.clear();
        if let Some(outcome) = self.outcome_by_goal(position) {
            return outcome;
        }
        let side = &self.sides[position.mover];
        let hand = position.hands[position.mover];
        let empty = self.board & !position.occupied();
        if hand > 0 || self.definition.in_hand == 0 {
            side.add_singles(position, side.open_singles(empty), actions);
            for &(played, block) in &side.blocks {
                if block & !empty == 0 && (hand == 0 || block.count_ones() <= hand.into()) {
                    actions.push(side.action(position, played, 0, block, 0));
                }
            }
        }
        if hand == 0 {
            if !side.bites.is_empty() {
                for to in Points(empty) {
                    let filled = side.bites[usize::from(to)] & empty;
                    actions.push(side.action(position, Move { from: None, to }, 0, filled, 0));
                }
            }
            if !side.routes.is_empty() {
                side.add_journeys(position, actions);
            }
            if self.definition.is_solo && !self.is_shared && !self.sides[1].routes.is_empty() {
                self.sides[1].add_journeys(position, actions);
            }
        }
        if position.opening > 0 {
            actions.retain(|action| !self.bans(position, action));
        }
        if actions.is_empty() { self.outcome_when_stuck(position) } else { Outcome::Ongoing }
    }

    /// Whether a ban forbids `action`, in a position of the opening.
    fn bans(&self, position: &Position, action: &Action) -> bool {
        let Move { from, to } = action.played;
        let bites = from.is_none() && !self.sides[position.mover].bites.is_empty();
        let played_on = if bites { bit(to) } else { action.filled };
        let after = Position { opening: 0, ..self.apply(position, action) };
        (position.opening == self.opening && played_on & self.banned_points != 0)
            || (self.bans_winning && self.outcome(&after) == Outcome::Won(position.mover))
    }

    #[inline(always)]
    pub(super) fn next_mover(&self, position: &Position) -> Player {
        position.mover ^ usize::from(!self.definition.is_solo)
    }

    /// The position after one of [`Game::actions`].
    #[inline(always)]
    pub(super) fn apply(&self, position: &Position, action: &Action) -> Position {
        let kept = !(action.vacated | action.captured);
        let after = |kind: u8| {
            let filled = if kind == action.kind { action.filled } else { 0 };
            position.pieces[usize::from(kind)] & kept | filled
        };
        let mut hands = position.hands;
        if hands[position.mover] > 0 {
            hands[position.mover] -= action.filled.count_ones() as u8;
        }
        Position {
            pieces: [after(0), after(1), after(2)],
            mover: self.next_mover(position),
            hands,
            opening: position.opening.saturating_sub(1),
        }
    }
}

impl Side {
    /// The `empty` points that it may fill alone, by placing or by dropping.
    #[inline(always)]
    pub fn open_singles(&self, empty: u64) -> u64 {
        let mut open = self.singles;
        for column in &self.columns {
            open |= bit(bits::last(column & empty)) & column;
        }
        open & empty
    }
}
