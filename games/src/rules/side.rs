//! One side's ways to move, compiled to masks.

use super::bits::{Points, bit};
use super::ways::{Run, Ways};
use super::{Capture, Definition, Directions, Fault, Layout, Motion, Move, Player, Point, Shape};

/// A way for a piece to leave a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub to: Point,
    /// Whether it takes the enemy.
    pub takes: bool,
    /// The points that must be empty.
    pub clear: u64,
    /// The point that must hold an enemy, if any.
    pub enemy: u64,
}

/// What one side may do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Side {
    /// The index of its pieces in a position.
    pub own: usize,
    /// The index of the pieces that it jumps and takes.
    pub enemy: usize,
    /// The points that it may fill one at a time.
    pub singles: u64,
    /// The columns that it may drop into.
    pub columns: Vec<u64>,
    /// The rectangles and runs that it may fill.
    pub blocks: Vec<(Move, u64)>,
    /// By point, what a bite there fills. Empty if it doesn't bite.
    pub bites: Vec<u64>,
    /// By point, with the captures first. Empty if its pieces stay put.
    pub routes: Vec<Vec<Route>>,
    /// By point, each neighbour that may be closed in and the point beyond. Empty with no sandwich.
    pub sandwiches: Vec<Vec<(u64, u64)>>,
}

/// How far a piece goes, and what it must meet.
#[derive(Clone, Copy, PartialEq)]
enum Gait {
    Step,
    Slide,
    Jump,
    Land,
    JumpAndTake,
}

impl Side {
    pub fn new(
        definition: &Definition,
        ways: &Ways,
        player: Player,
        is_shared: bool,
        forward: Option<u8>,
    ) -> Result<Side, Fault> {
        let (own, enemy) = if is_shared { (2, 2) } else { (player, 1 - player) };
        let mut side = Side { own, enemy, ..Side::default() };
        let arrows = |directions: Directions| ways.arrows(directions, forward);
        for &capture in &definition.captures {
            match capture {
                Capture::Land(to) => side.add_routes(ways, Gait::Land, arrows(to)?),
                Capture::Jump(to) => side.add_routes(ways, Gait::JumpAndTake, arrows(to)?),
                Capture::Sandwich(to) => side.add_sandwiches(ways, arrows(to)?),
            }
        }
        let (layout, motions) = (&definition.layout, &definition.motions[player]);
        for &motion in motions {
            match motion {
                Motion::Step(to) => side.add_routes(ways, Gait::Step, arrows(to)?),
                Motion::Slide(to) => side.add_routes(ways, Gait::Slide, arrows(to)?),
                Motion::Jump(to) => side.add_routes(ways, Gait::Jump, arrows(to)?),
                Motion::Place { rows: 1, columns: 1 } | Motion::PlaceRun(1) => {
                    side.singles = u64::MAX;
                }
                Motion::PlaceRun(length) => {
                    side.add_blocks(&ways.runs(length, ways.usual), true, definition.in_hand)?;
                }
                _ if layout.shape != Shape::Cells => return Err(Fault::NeedsCells(motion)),
                Motion::Place { rows, columns } => {
                    let fills = |other: Motion| other.is_placing() || other == Motion::Bite;
                    let has_rival = motions.iter().any(|&other| other != motion && fills(other));
                    side.add_blocks(
                        &rectangles(layout, rows, columns),
                        has_rival,
                        definition.in_hand,
                    )?;
                }
                Motion::Drop => side.columns = columns(layout),
                Motion::Bite => side.bites = bites(layout),
            }
        }
        if !side.bites.is_empty() && (side.singles != 0 || !side.columns.is_empty()) {
            return Err(Fault::BiteAndPlace);
        }
        if definition.in_hand > 0 && !side.places() {
            side.singles = u64::MAX;
        }
        Ok(side)
    }

    /// Whether it places or drops.
    pub fn places(&self) -> bool {
        self.singles != 0 || !self.columns.is_empty() || !self.blocks.is_empty()
    }

    fn add_blocks(&mut self, runs: &[Run], names_both_ends: bool, hand: u8) -> Result<(), Fault> {
        let size = runs.first().ok_or(Fault::PlaceTooLarge)?.points.count_ones();
        if hand > 0 && size > hand.into() {
            return Err(Fault::PlaceTooLarge);
        }
        for run in runs {
            let played = match names_both_ends {
                true => Move { from: Some(run.first), to: run.last },
                false => Move { from: None, to: run.first },
            };
            if self.blocks.iter().all(|&(_, known)| known != run.points) {
                self.blocks.push((played, run.points));
            }
        }
        Ok(())
    }

    fn add_routes(&mut self, ways: &Ways, gait: Gait, arrows: u8) {
        self.routes.resize_with(ways.count.into(), Vec::new);
        for (from, routes) in (0..).zip(&mut self.routes) {
            let takes = matches!(gait, Gait::Land | Gait::JumpAndTake);
            let mut add = |to, clear, enemy| {
                let route = Route { to, takes, clear, enemy };
                if !routes.contains(&route) {
                    routes.push(route);
                }
            };
            for arrow in Points(arrows.into()) {
                let Some(next) = ways.travel(from, arrow) else { continue };
                match gait {
                    Gait::Step => add(next, bit(next), 0),
                    Gait::Land => add(next, 0, bit(next)),
                    Gait::Jump | Gait::JumpAndTake => {
                        if let Some(beyond) = ways.travel(next, arrow) {
                            add(beyond, bit(beyond), bit(next));
                        }
                    }
                    Gait::Slide => {
                        let (mut reached, mut path) = (Some(next), 0);
                        while let Some(to) = reached.filter(|&to| to != from) {
                            path |= bit(to);
                            add(to, path, 0);
                            reached = ways.travel(to, arrow);
                        }
                    }
                }
            }
        }
    }

    fn add_sandwiches(&mut self, ways: &Ways, arrows: u8) {
        self.sandwiches.resize_with(ways.count.into(), Vec::new);
        for (point, sandwiches) in (0..).zip(&mut self.sandwiches) {
            for arrow in Points(arrows.into()) {
                if let Some(next) = ways.next(point, arrow)
                    && let Some(beyond) = ways.next(next, arrow)
                    && beyond != point
                {
                    sandwiches.push((bit(next), bit(beyond)));
                }
            }
        }
    }
}

fn rectangles(layout: &Layout, rows: u8, columns: u8) -> Vec<Run> {
    let mut rectangles = Vec::new();
    for (first, &(top, left)) in (0..).zip(&layout.points) {
        let points = layout.select(&|row, column| {
            row >= top && row - top < rows && column >= left && column - left < columns
        });
        if points != 0 && points.count_ones() == u32::from(rows) * u32::from(columns) {
            rectangles.push(Run { first, last: super::bits::last(points), points });
        }
    }
    rectangles
}

fn columns(layout: &Layout) -> Vec<u64> {
    let columns = (0..layout.columns).map(|wanted| layout.select(&|_, column| column == wanted));
    columns.filter(|&points| points != 0).collect()
}

fn bites(layout: &Layout) -> Vec<u64> {
    let bite = |&(top, left): &(u8, u8)| layout.select(&|row, column| row >= top && column >= left);
    layout.points.iter().map(bite).collect()
}
