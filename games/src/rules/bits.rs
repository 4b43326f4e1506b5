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

/// A set for each point, kept so that the union for many points takes one look-up for every eight.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Unions(Vec<[u64; 256]>);

impl Unions {
    pub fn new(count: u8, set_of: &dyn Fn(Point) -> u64) -> Unions {
        let mut tables = vec![[0; 256]; count.div_ceil(8).into()];
        for point in 0..count {
            let (table, half) = (&mut tables[usize::from(point / 8)], 1 << (point % 8));
            let set = set_of(point);
            for byte in 0..half {
                table[half + byte] = table[byte] | set;
            }
        }
        Unions(tables)
    }

    /// The union of the sets of `points`, which must be on the board.
    #[inline(always)]
    pub fn of(&self, mut points: u64) -> u64 {
        let mut union = 0;
        for table in &self.0 {
            union |= table[usize::from(points as u8)];
            points >>= 8;
        }
        union
    }
}
