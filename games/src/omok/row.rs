//! Threes, fours and fives as things to point at: what a move makes, and what is on the board.

use super::line::{Bits, Line};
use super::{Direction, Foul, Point, Position, Stone};

/// What stones in a line amount to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Looks like a three, but each point that would make it a straight four is forbidden or
    /// makes a five.
    FalseThree,
    /// One more stone makes a straight four.
    Three,
    /// One point makes a five.
    Four,
    /// Two points make a five, so it can't be stopped.
    StraightFour,
    /// A row that wins.
    Five,
    /// Six or more, where that doesn't win.
    Overline,
}

/// Stones of one colour in a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// What they amount to.
    pub shape: Shape,
    /// Which way they lie.
    pub direction: Direction,
    /// The stones, from one end to the other.
    pub stones: Vec<Point>,
    /// The points that make a four five, or a three a straight four. For a false three, the points
    /// that would have.
    pub keys: Vec<Point>,
}

impl Position {
    /// The rows that `stone` on `point` makes, or would make, whether or not it is allowed there.
    pub fn rows_made(&self, point: Point, stone: Stone) -> Vec<Row> {
        let mut after = *self;
        after.put(point, Some(stone));
        let mut rows = Vec::new();
        for line in after.lines(point, stone) {
            let fours = line.fours();
            if line.is_five() {
                rows.push(row(&line, Shape::Five, line.run(), 0));
            } else if line.is_overline() {
                rows.push(row(&line, Shape::Overline, line.run(), 0));
            } else if !fours.is_empty() {
                for four in fours {
                    let is_straight = four.keys.count_ones() > 1;
                    let shape = if is_straight { Shape::StraightFour } else { Shape::Four };
                    rows.push(row(&line, shape, four.stones, four.keys));
                }
            } else if let Some(three) = line.three() {
                let mut found = row(&line, Shape::FalseThree, three.stones, three.keys);
                let mut keys = found.keys.clone();
                keys.retain(|&key| after.may_extend(key, stone));
                if !keys.is_empty() {
                    found.shape = Shape::Three;
                    found.keys = keys;
                }
                rows.push(found);
            }
        }
        rows
    }

    /// Every row of `stone` on the board, each once.
    pub fn rows(&self, stone: Stone) -> Vec<Row> {
        let mut rows = Vec::new();
        for point in self.stones(stone) {
            for found in self.rows_made(point, stone) {
                if found.stones.first() == Some(&point) {
                    rows.push(found);
                }
            }
        }
        rows
    }

    /// The rows that forbid `point` to `stone`. There are none where it is allowed.
    pub fn rows_forbidding(&self, point: Point, stone: Stone) -> Vec<Row> {
        let shapes: &[Shape] = match self.foul(point, stone) {
            Some(Foul::DoubleThree) => &[Shape::Three],
            Some(Foul::DoubleFour) => &[Shape::Four, Shape::StraightFour],
            Some(Foul::Overline) => &[Shape::Overline],
            None => &[],
        };
        let mut rows = self.rows_made(point, stone);
        rows.retain(|row| shapes.contains(&row.shape));
        rows
    }

    /// Whether `point` looks like a forbidden double three, but is allowed since a three is false.
    pub fn is_false_foul(&self, point: Point, stone: Stone) -> bool {
        let is_three = |row: &&Row| matches!(row.shape, Shape::Three | Shape::FalseThree);
        self.rule().forbids_double_three(stone)
            && self.at(point).is_none()
            && !self.makes_five(point, stone)
            && self.foul(point, stone).is_none()
            && self.rows_made(point, stone).iter().filter(is_three).count() > 1
    }
}

fn row(line: &Line, shape: Shape, stones: Bits, keys: Bits) -> Row {
    Row { shape, direction: line.direction, stones: line.points(stones), keys: line.points(keys) }
}
