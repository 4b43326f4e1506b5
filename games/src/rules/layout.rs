//! The points of a board, and the lines drawn between them.

use super::bits::bit;

/// The most points that a board may have.
pub const MAX_POINTS: usize = 64;
/// The most rows or columns.
pub const MAX_SIDE: u8 = 32;

/// An index into [`Layout::points`].
pub type Point = u8;

/// What makes two points neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Squares, which step four ways and line up eight ways.
    Cells,
    /// Hexagons: a cell also touches those up-right and down-left of it.
    Hex,
    /// One row whose ends meet.
    Ring,
    /// Points joined by [`Layout::lines`].
    Lines,
}

/// A line between two points. Its direction is the signs of their differences in row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    /// One end.
    pub from: Point,
    /// The other end.
    pub to: Point,
    /// Whether pieces travel only from `from` to `to`.
    pub is_one_way: bool,
}

/// A board without its pieces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// What makes two points neighbours.
    pub shape: Shape,
    /// How many rows there are. A ring is one row.
    pub rows: u8,
    /// How many columns there are.
    pub columns: u8,
    /// Each point's row and column from 0, in reading order. Holes are absent.
    pub points: Vec<(u8, u8)>,
    /// The lines of a [`Shape::Lines`] board.
    pub lines: Vec<Line>,
}

impl Layout {
    /// A board with no holes and no lines.
    pub fn full(shape: Shape, rows: u8, columns: u8) -> Layout {
        let mut points = Vec::new();
        for row in 0..rows {
            for column in 0..columns {
                points.push((row, column));
            }
        }
        Layout { shape, rows, columns, points, lines: Vec::new() }
    }

    /// The point in that row and column, unless it is a hole or off the board.
    pub fn at(&self, row: u8, column: u8) -> Option<Point> {
        let index = self.points.iter().position(|&point| point == (row, column))?;
        Point::try_from(index).ok()
    }

    /// The points whose row and column pass `test`.
    pub(super) fn select(&self, test: &dyn Fn(u8, u8) -> bool) -> u64 {
        let mut set = 0;
        for (point, &(row, column)) in self.points.iter().enumerate() {
            if test(row, column) {
                set |= bit(point as Point);
            }
        }
        set
    }

    /// The top row, the right column, the bottom row and the left column that hold a point.
    pub(super) fn bounds(&self) -> [u8; 4] {
        let mut bounds = [u8::MAX, 0, 0, u8::MAX];
        for &(row, column) in &self.points {
            let [top, right, bottom, left] = bounds;
            bounds = [top.min(row), right.max(column), bottom.max(row), left.min(column)];
        }
        bounds
    }

    /// The points on the edge that an upright or level arrow points to.
    pub(super) fn edge(&self, arrow: u8) -> u64 {
        let bound = self.bounds()[usize::from(arrow / 2)];
        self.select(&|row, column| bound == if arrow.is_multiple_of(4) { row } else { column })
    }
}
