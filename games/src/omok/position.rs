//! The stones on the board, whose turn it is, and how a game ends.

use super::{Foul, Point, Rule, SIZE, Stone};

/// A board under a rule, with a player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    points: [Option<Stone>; SIZE * SIZE],
    rule: Rule,
    turn: Stone,
}

/// Why a stone can't be put on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// A stone is there already.
    Taken(Point),
    /// The rule forbids it.
    Forbidden(Foul),
    /// Somebody has won.
    Over,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is a move to make.
    Ongoing,
    /// This colour has five in a row.
    Won(Stone),
    /// Nobody has five, and the mover has no legal point.
    Drawn,
}

impl Position {
    /// The empty board, with Black to move.
    pub fn empty(rule: Rule) -> Position {
        Position { points: [None; SIZE * SIZE], rule, turn: Stone::Black }
    }

    /// A board with any numbers of stones. It fails only where a point is given twice.
    pub fn with_stones(
        rule: Rule,
        black: &[Point],
        white: &[Point],
        turn: Stone,
    ) -> Result<Position, Illegal> {
        let mut position = Position::empty(rule).with_turn(turn);
        for (stone, points) in [(Stone::Black, black), (Stone::White, white)] {
            for &point in points {
                if position.at(point).is_some() {
                    return Err(Illegal::Taken(point));
                }
                position.put(point, Some(stone));
            }
        }
        Ok(position)
    }

    /// The same stones with `turn` to move.
    pub fn with_turn(mut self, turn: Stone) -> Position {
        self.turn = turn;
        self
    }

    /// The same stones under another rule.
    pub fn with_rule(mut self, rule: Rule) -> Position {
        self.rule = rule;
        self
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Who moves next.
    pub fn turn(&self) -> Stone {
        self.turn
    }

    /// The stone on a point.
    pub fn at(&self, point: Point) -> Option<Stone> {
        self.points[point.index()]
    }

    /// Sets or clears a point, whatever the rule says, and leaves the turn as it is.
    pub fn put(&mut self, point: Point, stone: Option<Stone>) {
        self.points[point.index()] = stone;
    }

    /// Where one colour's stones are, in reading order.
    pub fn stones(&self, stone: Stone) -> impl Iterator<Item = Point> {
        Point::all().filter(move |&point| self.at(point) == Some(stone))
    }

    /// How many stones are on the board.
    pub fn count(&self) -> usize {
        self.points.iter().flatten().count()
    }

    /// Who has five in a row.
    pub fn winner(&self) -> Option<Stone> {
        Point::all().find_map(|point| self.at(point).filter(|&stone| self.makes_five(point, stone)))
    }

    /// Whether the game goes on, and if not, how it ended.
    pub fn outcome(&self) -> Outcome {
        match self.winner() {
            Some(stone) => Outcome::Won(stone),
            None if Point::all().any(|point| self.is_open(point)) => Outcome::Ongoing,
            None => Outcome::Drawn,
        }
    }

    /// Every legal move, in reading order.
    pub fn moves(&self) -> Vec<Point> {
        if self.winner().is_some() {
            return Vec::new();
        }
        Point::all().filter(|&point| self.is_open(point)).collect()
    }

    /// The position after the mover puts a stone on `point`.
    pub fn play(&self, point: Point) -> Result<Position, Illegal> {
        if self.winner().is_some() {
            return Err(Illegal::Over);
        }
        if self.at(point).is_some() {
            return Err(Illegal::Taken(point));
        }
        if let Some(foul) = self.foul(point, self.turn) {
            return Err(Illegal::Forbidden(foul));
        }
        let mut next = self.with_turn(!self.turn);
        next.put(point, Some(self.turn));
        Ok(next)
    }

    fn is_open(&self, point: Point) -> bool {
        self.at(point).is_none() && self.foul(point, self.turn).is_none()
    }
}
