//! Which point lies next to which, in each of the eight directions.

use super::bits::{Points, bit};
use super::{Directions, Fault, Layout, MAX_POINTS, Point, Shape};

/// The change in row and column along ↑ ↗ → ↘ ↓ ↙ ← ↖.
const ARROWS: [(i8, i8); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// → ↘ ↓ ↙: each straight line once, in reading order.
const ONWARD: u8 = 0b0011_1100;

pub const UP: u8 = 0;
pub const RIGHT: u8 = 2;
pub const DOWN: u8 = 4;
pub const LEFT: u8 = 6;

pub fn opposite(arrow: u8) -> u8 {
    arrow ^ 4
}

/// A straight run of neighbours.
#[derive(Clone, Copy)]
pub struct Run {
    pub first: Point,
    pub last: Point,
    pub points: u64,
}

/// A board's neighbours.
pub struct Ways {
    pub count: u8,
    /// The arrows that a piece follows where none are stated.
    pub usual: u8,
    /// By point and arrow, whichever way a line runs.
    next: [[Option<Point>; 8]; MAX_POINTS],
    /// By point, the arrows that go against a one-way line.
    barred: [u8; MAX_POINTS],
}

impl Ways {
    pub fn new(layout: &Layout) -> Ways {
        let count = layout.points.len() as u8;
        let usual = if layout.shape == Shape::Cells { 0b0101_0101 } else { u8::MAX };
        let mut ways =
            Ways { count, usual, next: [[None; 8]; MAX_POINTS], barred: [0; MAX_POINTS] };
        match layout.shape {
            Shape::Cells => ways.join_cells(layout, ONWARD),
            Shape::Hex => ways.join_cells(layout, 0b0011_0100),
            Shape::Ring => {
                for point in 0..count {
                    ways.join(point, RIGHT, (point + 1) % count, false);
                }
            }
            Shape::Lines => ways.join_lines(layout),
        }
        ways
    }

    fn join_cells(&mut self, layout: &Layout, arrows: u8) {
        for (point, &(row, column)) in layout.points.iter().enumerate() {
            for arrow in Points(arrows.into()) {
                let (down, right) = ARROWS[usize::from(arrow)];
                let next =
                    layout.at(row.wrapping_add_signed(down), column.wrapping_add_signed(right));
                if let Some(next) = next {
                    self.join(point as Point, arrow, next, false);
                }
            }
        }
    }

    fn join_lines(&mut self, layout: &Layout) {
        for line in &layout.lines {
            let place = |point: Point| layout.points.get(usize::from(point));
            let (Some(from), Some(to)) = (place(line.from), place(line.to)) else { continue };
            let signs = (to.0.cmp(&from.0) as i8, to.1.cmp(&from.1) as i8);
            if let Some(arrow) = ARROWS.iter().position(|&arrow| arrow == signs) {
                self.join(line.from, arrow as u8, line.to, line.is_one_way);
            }
        }
    }

    /// A point has one neighbour in each direction, so a second line that way is left out.
    fn join(&mut self, from: Point, arrow: u8, to: Point, is_one_way: bool) {
        let back = opposite(arrow);
        if from == to || self.next(from, arrow).is_some() || self.next(to, back).is_some() {
            return;
        }
        self.next[usize::from(from)][usize::from(arrow)] = Some(to);
        self.next[usize::from(to)][usize::from(back)] = Some(from);
        self.barred[usize::from(to)] |= u8::from(is_one_way) << back;
    }

    /// The neighbour in a direction.
    pub fn next(&self, point: Point, arrow: u8) -> Option<Point> {
        self.next[usize::from(point)][usize::from(arrow)]
    }

    /// The neighbour in a direction, if a piece may travel there.
    pub fn travel(&self, point: Point, arrow: u8) -> Option<Point> {
        self.next(point, arrow).filter(|_| self.barred[usize::from(point)] >> arrow & 1 == 0)
    }

    /// The points that touch `point`.
    pub fn touching(&self, point: Point) -> u64 {
        let neighbours = Points(self.usual.into()).filter_map(|arrow| self.next(point, arrow));
        neighbours.fold(0, |set, next| set | bit(next))
    }

    /// The arrows that `directions` stand for, to a side with this `forward`.
    pub fn arrows(&self, directions: Directions, forward: Option<u8>) -> Result<u8, Fault> {
        if directions == Directions::default() {
            return Ok(self.usual);
        }
        let mut arrows = directions.arrows;
        if directions.forward || directions.diagonally_forward {
            let ahead = 1u8 << forward.ok_or(Fault::NoForward)?;
            if directions.forward {
                arrows |= ahead;
            }
            if directions.diagonally_forward {
                arrows |= ahead.rotate_left(1) | ahead.rotate_right(1);
            }
        }
        let leads_on = |arrow| (0..self.count).any(|point| self.next(point, arrow).is_some());
        if Points(arrows.into()).any(leads_on) {
            Ok(arrows)
        } else {
            Err(Fault::NoSuchWay(directions))
        }
    }

    /// Every different run of `length` points along `arrows`.
    pub fn runs(&self, length: u8, arrows: u8) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for first in 0..self.count {
            for arrow in Points((arrows & ONWARD).into()) {
                let mut run = Run { first, last: first, points: bit(first) };
                for _ in 1..length {
                    let Some(next) = self.next(run.last, arrow) else { break };
                    run.last = next;
                    run.points |= bit(next);
                }
                let is_whole = run.points.count_ones() == u32::from(length);
                if is_whole && runs.iter().all(|known| known.points != run.points) {
                    runs.push(run);
                }
            }
        }
        runs
    }
}

/// X's forward: toward the middle of O's pieces, along the axis on which they lie farther apart.
pub fn forward(layout: &Layout, start: [u64; 3]) -> Option<u8> {
    let (mut down, mut right) = (0, 0);
    for x in Points(start[0]) {
        for o in Points(start[1]) {
            let (from, to) = (layout.points[usize::from(x)], layout.points[usize::from(o)]);
            down += i32::from(to.0) - i32::from(from.0);
            right += i32::from(to.1) - i32::from(from.1);
        }
    }
    if down.abs() > right.abs() {
        Some(if down > 0 { DOWN } else { UP })
    } else if right.abs() > down.abs() {
        Some(if right > 0 { RIGHT } else { LEFT })
    } else {
        None
    }
}
