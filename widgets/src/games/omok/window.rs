//! The part of the board that a figure shows.

use games::omok::{Point, SIZE};

/// How many empty lines a figure leaves around its stones.
pub const MARGIN: usize = 2;

/// The fewest lines that a figure shows each way, unless its author chooses.
const LEAST: usize = 7;

/// Some neighbouring rows or columns, from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub first: usize,
    pub last: usize,
}

/// A rectangle of points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Window {
    pub rows: Span,
    pub columns: Span,
}

impl Span {
    const WHOLE: Span = Span { first: 0, last: SIZE - 1 };

    pub fn count(self) -> usize {
        self.last - self.first + 1
    }

    fn contains(self, line: usize) -> bool {
        self.first <= line && line <= self.last
    }

    fn reaching(self, line: usize, margin: usize) -> Span {
        let first = self.first.min(line.saturating_sub(margin));
        Span { first, last: self.last.max(line + margin).min(SIZE - 1) }
    }

    /// This many lines, with these in the middle as far as the board allows.
    fn widened(self, count: usize) -> Span {
        let first = self.first.saturating_sub((count - self.count()) / 2).min(SIZE - count);
        Span { first, last: first + count - 1 }
    }
}

impl Window {
    pub const WHOLE: Window = Window { rows: Span::WHOLE, columns: Span::WHOLE };

    /// The rectangle with these opposite corners.
    pub fn between(one: Point, other: Point) -> Window {
        let only = |line| Span { first: line, last: line };
        Window { rows: only(one.row()), columns: only(one.column()) }.reaching(other, 0)
    }

    /// A square with this many lines around all of `points`.
    pub fn around(points: &[Point], margin: usize) -> Window {
        let first = points.first().copied().unwrap_or(Point::CENTRE);
        let mut window = Window::between(first, first);
        for &point in points {
            window = window.reaching(point, margin);
        }
        window.squared()
    }

    /// The same, grown until `point` has this many lines around it.
    pub fn reaching(self, point: Point, margin: usize) -> Window {
        let rows = self.rows.reaching(point.row(), margin);
        Window { rows, columns: self.columns.reaching(point.column(), margin) }
    }

    /// The same, or else a larger square, in which `point` and its neighbours show. A live board
    /// is always square, so that it takes the same room on the page as it grows.
    pub fn following(self, point: Point) -> Window {
        if self.reaching(point, 1) == self { self } else { self.reaching(point, MARGIN).squared() }
    }

    pub fn squared(self) -> Window {
        let count = self.rows.count().max(self.columns.count()).max(LEAST);
        Window { rows: self.rows.widened(count), columns: self.columns.widened(count) }
    }

    pub fn contains(self, point: Point) -> bool {
        self.rows.contains(point.row()) && self.columns.contains(point.column())
    }

    /// Its points, in reading order.
    pub fn points(self) -> Vec<Point> {
        Point::all().filter(|&point| self.contains(point)).collect()
    }

    /// Its bottom left and top right corners.
    pub fn corners(self) -> [Point; 2] {
        let at = |row, column| Point::at(row, column).unwrap_or(Point::CENTRE);
        [at(self.rows.last, self.columns.first), at(self.rows.first, self.columns.last)]
    }
}
