//! The turns and mirrors of a board that change neither the rules nor a given position.
//!
//! Each is tried against the compiled masks, so no word needs its own account of what it allows.

use super::bits::{Points, bit};
use super::solver::{Table, Wide};
use super::{Game, Layout, Point, Position, Shape};

/// By point, where it goes.
pub type Symmetry = Vec<Point>;

/// The image of a set of points.
pub fn image(symmetry: &[Point], set: u64) -> u64 {
    Points(set).fold(0, |image, point| image | bit(symmetry[usize::from(point)]))
}

impl Game {
    /// The group that keeps the rules and `from`, with the identity first. What can be reached
    /// from `from` is then a union of whole orbits, which is what lets counts be unfolded.
    pub(super) fn symmetries(&self, from: &Position) -> Vec<Symmetry> {
        let mut group = candidates(&self.definition.layout);
        group.retain(|symmetry| from.pieces.iter().all(|&set| image(symmetry, set) == set));
        self.each_relation(&mut |relation| {
            let mut known = Table::default();
            for &sets in relation {
                known.insert(Wide(sets));
            }
            group.retain(|symmetry| {
                let moved = |sets: &[u64; 3]| Wide(sets.map(|set| image(symmetry, set)));
                relation.iter().all(|sets| known.find(moved(sets)).is_some())
            });
        });
        group
    }

    /// Tells `visit` all that the rules say about points, one list of like facts at a time.
    fn each_relation(&self, visit: &mut dyn FnMut(&[[u64; 3]])) {
        let mut relations: [Vec<[u64; 3]>; 6] = Default::default();
        for side in &self.sides {
            let [drops, blocks, bites, quiet, taking, sandwiches] = &mut relations;
            for &column in &side.columns {
                for point in Points(column) {
                    drops.push([bit(point), column >> point << point, 0]);
                }
            }
            for &(_, block) in &side.blocks {
                blocks.push([block, 0, 0]);
            }
            for (point, &bite) in (0..).zip(&side.bites) {
                bites.push([bit(point), bite, 0]);
            }
            for (from, routes) in (0..).zip(&side.routes) {
                for route in routes {
                    let list = if route.takes { &mut *taking } else { &mut *quiet };
                    // A jump is told from a slide by counting its start among the points passed.
                    let passed = (route.clear | route.enemy) & !bit(route.to);
                    let jumped = if route.enemy == 0 { 0 } else { bit(from) };
                    list.push([bit(from), passed | jumped, bit(route.to)]);
                }
            }
            for (point, pairs) in (0..).zip(&side.sandwiches) {
                for &(between, beyond) in pairs {
                    sandwiches.push([bit(point), between, beyond]);
                }
            }
            for relation in &mut relations {
                visit(relation);
                relation.clear();
            }
        }
        for target in &self.targets {
            let mut facts = Vec::new();
            for pattern in &target.patterns {
                for start in Points(pattern.starts) {
                    facts.push([pattern.shape << start, 0, 0]);
                }
            }
            for (point, &touching) in (0..).zip(&target.touching) {
                facts.push([bit(point), touching, 0]);
            }
            visit(&facts);
            for (&beginning, &end) in target.beginnings.iter().zip(&target.ends) {
                // A chain reads the same from either end.
                visit(&[[beginning, end, 0], [end, beginning, 0]]);
            }
        }
        visit(&[[self.banned_points, 0, 0]]);
    }
}

/// The turns and mirrors that take points to points, each once.
fn candidates(layout: &Layout) -> Vec<Symmetry> {
    let count = layout.points.len() as u8;
    let is_ring = layout.shape == Shape::Ring;
    let mut candidates = Vec::new();
    // On a ring of four, two jumps end on one point and the clockwise one stands.
    let ring_symmetries = if count == 4 { count } else { 2 * count };
    for index in 0..if is_ring { ring_symmetries } else { 8 } {
        let mut symmetry = Vec::new();
        for point in 0..count {
            let moved = match is_ring {
                true if index < count => Some((index + point) % count),
                true => Some((index - point) % count),
                false => turn(layout, point, index),
            };
            symmetry.extend(moved);
        }
        if symmetry.len() == layout.points.len() && !candidates.contains(&symmetry) {
            candidates.push(symmetry);
        }
    }
    candidates
}

/// Where `point` goes under one of the square's eight symmetries.
fn turn(layout: &Layout, point: Point, index: u8) -> Option<Point> {
    let [top, right, bottom, left] = layout.bounds();
    let (row, column) = layout.points[usize::from(point)];
    let down = if index & 1 == 0 { row - top } else { bottom - row };
    let across = if index & 2 == 0 { column - left } else { right - column };
    let (down, across) = if index & 4 == 0 { (down, across) } else { (across, down) };
    layout.at(top.checked_add(down)?, left.checked_add(across)?)
}
