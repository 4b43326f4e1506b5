//! Sets of points.

use super::Point;

/// The set that holds only `point`.
#[inline(always)]
pub fn bit(point: Point) -> u64 {
    1 << point
}

/// The set of the first `count` points, or a mask of that many bits.
#[inline(always)]
pub fn first(count: u32) -> u64 {
    u64::MAX.checked_shr(64 - count).unwrap_or(0)
}

/// The last point of a set that is not empty.
#[inline(always)]
pub fn last(set: u64) -> Point {
    (63 - (set | 1).leading_zeros()) as Point
}

/// The points of a set, in reading order.
pub struct Points(pub u64);

impl Iterator for Points {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        if self.0 == 0 {
            return None;
        }
        let point = self.0.trailing_zeros() as Point;
        self.0 &= self.0 - 1;
        Some(point)
    }
}
