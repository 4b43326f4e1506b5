//! A compiled game, and how it ends.

use super::bits::{self, bit};
use super::goals::Target;
use super::side::Side;
use super::ways::{self, Ways};
use super::{Ban, Definition, Fault, Goal, MAX_POINTS, MAX_SIDE, Motion, Player, Position};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// There are moves to make.
    Ongoing,
    /// This player has won. A puzzle for one is solved at `Won(0)`.
    Won(Player),
    /// It is over and nobody has won.
    Drawn,
}

/// A definition compiled to bit masks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) definition: Definition,
    /// Every point.
    pub(super) board: u64,
    pub(super) is_shared: bool,
    pub(super) sides: [Side; 2],
    /// The goals but the last move, with those that win first.
    pub(super) targets: Vec<Target>,
    /// Whether the last move wins, if the words say.
    pub(super) last_wins: Option<bool>,
    /// For how many moves some ban holds.
    pub(super) opening: u8,
    /// Whether the opening bans a move that wins at once.
    pub(super) bans_winning: bool,
    /// The points that the first move may not be played on.
    pub(super) banned_points: u64,
    forward: Option<u8>,
}

impl Definition {
    /// Checks that the words fit the board and each other, and compiles them.
    pub fn compile(&self) -> Result<Game, Fault> {
        let layout = &self.layout;
        if layout.points.is_empty() {
            return Err(Fault::NoPoints);
        }
        if layout.points.len() > MAX_POINTS || layout.rows.max(layout.columns) > MAX_SIDE {
            return Err(Fault::TooManyPoints);
        }
        let start = self.sets(&self.start);
        let bites = self.motions.iter().any(|motions| motions.contains(&Motion::Bite));
        let is_shared = self.is_shared || start[2] != 0 || bites;
        if is_shared && start[0] | start[1] != 0 {
            return Err(Fault::MixedPieces);
        }
        let ways = Ways::new(layout);
        let forward = ways::forward(layout, start);
        let mut game = Game {
            definition: self.clone(),
            board: bits::first(ways.count.into()),
            is_shared,
            sides: [
                Side::new(self, &ways, 0, is_shared, forward)?,
                Side::new(self, &ways, 1, is_shared, forward.map(ways::opposite))?,
            ],
            targets: Vec::new(),
            last_wins: None,
            opening: 0,
            bans_winning: false,
            banned_points: 0,
            forward,
        };
        game.check_pieces()?;
        game.add_goals(&ways)?;
        game.add_bans()?;
        Ok(game)
    }
}

impl Game {
    fn check_pieces(&self) -> Result<(), Fault> {
        let (definition, start) = (&self.definition, self.start());
        let (mut unmoving, mut unarmed) = (0, 0);
        for (side, motions) in self.sides.iter().zip(&definition.motions) {
            let fills = side.places() || !side.bites.is_empty();
            let gets_pieces = fills || (self.is_shared && self.adds_pieces());
            unmoving += u8::from(motions.is_empty() && side.routes.is_empty());
            unarmed += u8::from(start.pieces[side.own] == 0 && !gets_pieces);
        }
        // One player needs only one kind of piece that moves.
        let spared = u8::from(definition.is_solo);
        let in_hand = u32::from(start.hands[0]) + u32::from(start.hands[1]);
        if unmoving > spared {
            Err(Fault::NoMoves)
        } else if unarmed > spared {
            Err(Fault::NoPieces)
        } else if in_hand > (self.board & !start.occupied()).count_ones() {
            Err(Fault::HandTooLarge)
        } else {
            Ok(())
        }
    }

    fn add_goals(&mut self, ways: &Ways) -> Result<(), Fault> {
        let definition = &self.definition;
        if definition.is_solo && definition.wins.is_empty() {
            return Err(Fault::SoloNeedsGoal);
        }
        for &goal in definition.wins.iter().chain(&definition.losses) {
            let target = Target::new(definition, ways, goal, self.is_shared, self.forward)?;
            if target.wins && definition.losses.contains(&goal) {
                return Err(Fault::GoalTwice(goal));
            }
            match goal {
                Goal::Last => self.last_wins = Some(target.wins),
                _ => self.targets.push(target),
            }
        }
        let start = self.start();
        if (0..2).any(|player| self.has_met_goal(&start, player)) {
            return Err(Fault::GoalMet);
        }
        Ok(())
    }

    fn add_bans(&mut self) -> Result<(), Fault> {
        for &ban in &self.definition.bans {
            match ban {
                Ban::WinWithin(moves) => {
                    self.opening = self.opening.max(moves);
                    self.bans_winning |= moves > 0;
                }
                Ban::First(row, column) => {
                    let point = self.definition.layout.at(row, column);
                    self.banned_points |= bit(point.ok_or(Fault::NoSuchPoint(row, column))?);
                    self.opening = self.opening.max(1);
                }
            }
        }
        Ok(())
    }

    /// What it was compiled from.
    pub fn definition(&self) -> &Definition {
        &self.definition
    }

    /// The index of the arrow that is forward to `player`, if the start tells.
    pub fn forward(&self, player: Player) -> Option<u8> {
        self.forward.map(|arrow| if player == 0 { arrow } else { ways::opposite(arrow) })
    }

    /// How the game stands.
    pub fn outcome(&self, position: &Position) -> Outcome {
        self.actions(position, &mut Vec::new())
    }

    /// The goal that ended the game, and the points that show it. `None` if the game goes on, or
    /// ended for want of a move.
    pub fn ending(&self, position: &Position) -> Option<(Goal, u64)> {
        let (target, points) = self.goal_met(position, 1 - position.mover)?;
        Some((target.goal, points))
    }

    pub(super) fn has_met_goal(&self, position: &Position, player: Player) -> bool {
        self.ending(&Position { mover: 1 - player, ..*position }).is_some()
    }

    /// The outcome if the side that has just moved met a goal.
    #[inline(always)]
    pub(super) fn outcome_by_goal(&self, position: &Position) -> Option<Outcome> {
        let (target, _) = self.goal_met(position, 1 - position.mover)?;
        Some(self.outcome_for_last_mover(position, target.wins))
    }

    /// The outcome where the side to move has no move.
    pub(super) fn outcome_when_stuck(&self, position: &Position) -> Outcome {
        let is_full = position.occupied() == self.board;
        match self.last_wins {
            Some(wins) => self.outcome_for_last_mover(position, wins),
            None if self.definition.is_solo => Outcome::Drawn,
            None if is_full && !self.targets.is_empty() => Outcome::Drawn,
            None => Outcome::Won(1 - position.mover),
        }
    }

    #[inline(always)]
    fn outcome_for_last_mover(&self, position: &Position, wins: bool) -> Outcome {
        match (self.definition.is_solo, wins) {
            (true, true) => Outcome::Won(0),
            (true, false) => Outcome::Drawn,
            (false, true) => Outcome::Won(1 - position.mover),
            (false, false) => Outcome::Won(position.mover),
        }
    }

    pub(super) fn point_count(&self) -> u32 {
        self.definition.layout.points.len() as u32
    }

    /// Whether any move puts a new piece on the board.
    fn adds_pieces(&self) -> bool {
        self.definition.in_hand > 0 || self.grows()
    }

    /// Whether pieces come onto the board other than from a hand.
    pub(super) fn grows(&self) -> bool {
        let has_hand = self.definition.in_hand > 0;
        self.sides.iter().any(|side| !side.bites.is_empty() || (side.places() && !has_hand))
    }

    /// Whether every move fills one point, and does nothing else.
    pub(super) fn only_adds_singles(&self) -> bool {
        let is_plain = |side: &Side| side.blocks.len() + side.bites.len() + side.routes.len() == 0;
        !self.has_captures() && self.definition.in_hand == 0 && self.sides.iter().all(is_plain)
    }

    pub(super) fn has_captures(&self) -> bool {
        !self.definition.captures.is_empty()
    }

    /// Whether both sides have the same pieces and moves, so that it is no matter who is to move.
    pub(super) fn is_impartial(&self) -> bool {
        let [x, o] = &self.definition.motions;
        let within = |some: &[Motion], all: &[Motion]| some.iter().all(|one| all.contains(one));
        self.is_shared && within(x, o) && within(o, x)
    }
}
