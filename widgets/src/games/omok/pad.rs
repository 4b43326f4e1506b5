//! The arrows and the button that place a stone exactly, where a finger is wider than a point.

use super::game::{Omok, spot_of};
use crate::game::Scene;
use crate::html::{Node, button, el};
use games::omok::{Direction, Point};

const ARROWS: [(&str, &str, Direction, i32); 4] = [
    ("←", "왼쪽으로", Direction::Across, -1),
    ("↑", "위로", Direction::Down, -1),
    ("↓", "아래로", Direction::Down, 1),
    ("→", "오른쪽으로", Direction::Across, 1),
];

pub fn draw(game: &Omok, scene: &Scene<Omok>) -> Node {
    let previewed = scene.preview;
    let from = previewed.or(scene.hand.held).or(game.order.last().copied());
    let mut pad = el("div", "omok-pad");
    for (sign, name, direction, way) in ARROWS {
        let target = next_empty(game, from.unwrap_or(Point::CENTRE), direction, way);
        pad.push(tap(sign, target).attr("aria-label", name));
    }
    let label = previewed.map_or("놓기".into(), |point| format!("{point}에 놓기"));
    pad.child(tap(&label, previewed))
}

/// A button that counts as a tap on `point`: the first previews, and the second plays.
fn tap(label: &str, point: Option<Point>) -> Node {
    match point {
        Some(point) => button("tap", label).attr("data-value", &spot_of(point).to_string()),
        None => button("tap", label).state("aria-disabled", true),
    }
}

fn next_empty(game: &Omok, from: Point, direction: Direction, way: i32) -> Option<Point> {
    let next = from.step(direction, way).filter(|&next| game.window.contains(next))?;
    if game.board.at(next).is_none() { Some(next) } else { next_empty(game, next, direction, way) }
}
