//! Where a board's points lie in its picture. Neighbours are about a hundred units apart.

use super::invention::points;
use games::rules::{Layout, Point, Shape};

/// The distance between two neighbours.
pub const UNIT: i32 = 100;

/// The height of a row of hexagons or of triangles.
const ROW_OF_TRIANGLES: i32 = 87;

/// The room above and to the left, for the numbers of the rows and the columns.
const GUTTER: i32 = 26;

pub type Place = (i32, i32);

pub struct Geometry {
    /// Each point's centre.
    pub places: Vec<Place>,
    /// The picture's top left corner and its size.
    pub frame: [i32; 4],
}

/// Whether the points are those of a lattice of triangles, whose columns count in half steps.
fn is_triangular(layout: &Layout) -> bool {
    let parity = |&(row, column): &(u8, u8)| (row + column) % 2;
    let steps = || layout.lines.iter().map(|line| step(layout, line.from, line.to));
    layout.shape == Shape::Lines
        && layout.points.iter().all(|it| parity(it) == parity(&layout.points[0]))
        && steps().all(|step| step.1 != 0)
        && steps().any(|step| step.0 != 0)
}

/// The rows and the columns from one point to another.
pub fn step(layout: &Layout, from: Point, to: Point) -> (i32, i32) {
    let (from, to) = (layout.points[usize::from(from)], layout.points[usize::from(to)]);
    (i32::from(to.0) - i32::from(from.0), i32::from(to.1) - i32::from(from.1))
}

/// The place on a circle, this many `turns` clockwise from its top.
pub fn on_circle(radius: i32, turns: f32) -> Place {
    let (sine, cosine) = (turns * std::f32::consts::TAU).sin_cos();
    ((radius as f32 * sine).round() as i32, -(radius as f32 * cosine).round() as i32)
}

/// The radius of a ring, on which neighbours don't touch.
pub fn ring_radius(layout: &Layout) -> i32 {
    (i32::from(layout.columns) * UNIT * 16 / 100).max(UNIT)
}

impl Geometry {
    pub fn of(layout: &Layout) -> Geometry {
        let is_triangular = is_triangular(layout);
        let place = |&(row, column): &(u8, u8)| {
            let (row, column) = (i32::from(row), i32::from(column));
            match layout.shape {
                Shape::Ring => {
                    on_circle(ring_radius(layout), column as f32 / f32::from(layout.columns))
                }
                Shape::Hex => (column * UNIT + row * UNIT / 2, row * ROW_OF_TRIANGLES),
                _ if is_triangular => (column * UNIT / 2, row * ROW_OF_TRIANGLES),
                Shape::Cells | Shape::Lines => (column * UNIT, row * UNIT),
            }
        };
        let places: Vec<Place> = layout.points.iter().map(place).collect();
        let (margin, gutter) = match layout.shape {
            Shape::Ring => (UNIT * 9 / 10, 0),
            Shape::Hex => (UNIT * 7 / 10, GUTTER),
            Shape::Cells | Shape::Lines => (UNIT * 6 / 10, GUTTER),
        };
        let span = |along: fn(&Place) -> i32| {
            let least = places.iter().map(along).min().unwrap_or(0) - margin - gutter;
            (least, places.iter().map(along).max().unwrap_or(0) + margin + gutter / 2 - least)
        };
        let ((left, width), (top, height)) = (span(|place| place.0), span(|place| place.1));
        Geometry { places, frame: [left, top, width, height] }
    }

    pub fn place(&self, point: Point) -> Place {
        self.places[usize::from(point)]
    }

    /// How far a place is from the picture's left and from its top, in hundredths of its size.
    pub fn percent(&self, (x, y): Place) -> [i32; 2] {
        let [left, top, width, height] = self.frame;
        [((x - left) * 100 + width / 2) / width, ((y - top) * 100 + height / 2) / height]
    }

    /// The point that an arrow key leads to: the nearest that way, as the board looks.
    pub fn toward(&self, layout: &Layout, from: Point, key: &str) -> Option<Point> {
        let count = self.places.len() as Point;
        let (dx, dy) = match key {
            "ArrowRight" if layout.shape == Shape::Ring => return Some((from + 1) % count),
            "ArrowLeft" if layout.shape == Shape::Ring => return Some((from + count - 1) % count),
            "ArrowRight" => (1, 0),
            "ArrowLeft" => (-1, 0),
            "ArrowDown" => (0, 1),
            "ArrowUp" => (0, -1),
            "Home" => return Some(0),
            "End" => return Some(count - 1),
            _ => return None,
        };
        let offset = |to: Point| {
            let (x, y) =
                (self.place(to).0 - self.place(from).0, self.place(to).1 - self.place(from).1);
            (x * dx + y * dy, (x * dy + y * dx).abs())
        };
        let ahead = points(layout).filter(|&to| offset(to).0 > 0);
        Some(ahead.min_by_key(|&to| offset(to).0 + 3 * offset(to).1 / 4).unwrap_or(from))
    }
}
