//! What is drawn over the stones: rows, forbidden points, and the marks of a scene.

use super::game::{Omok, id_of};
use super::idea::Attack;
use super::picture::{self, path, place, stamps};
use super::window::Window;
use super::words;
use crate::game::{Scene, Value};
use crate::html::{Node, el};
use games::omok::{Point, Position, Row, Shape, Stone};

const CROSS: &str = "m-2-2l4 4m0-4l-4 4";

/// What one side could do on an empty point.
pub struct Tag {
    pub point: Point,
    pub stone: Stone,
    /// What is drawn there.
    sign: &'static str,
    /// What a screen reader says.
    pub meaning: &'static str,
}

/// For both sides, the points that complete a four or a three, and those that are forbidden.
pub fn tags(board: &Position) -> Vec<Tag> {
    let mut tags = Vec::new();
    for stone in Stone::BOTH {
        let rows = board.rows(stone);
        for point in Point::all() {
            let extends =
                |shape| rows.iter().any(|row| row.shape == shape && row.keys.contains(&point));
            let (sign, meaning) = if extends(Shape::Four) || extends(Shape::StraightFour) {
                let is_long = Attack::at(board, point, stone) == Some(Attack::Overline);
                if is_long { ("6", "장목으로 이기는 자리") } else { ("5", "5목 자리") }
            } else if extends(Shape::Three) {
                ("4", "열린 4 자리")
            } else if board.foul(point, stone).is_some() {
                ("×", "금수")
            } else {
                continue;
            };
            tags.push(Tag { point, stone, sign, meaning });
        }
    }
    tags
}

/// What the marking view's signs mean. A still figure names only those that it has.
pub fn key(board: &Position, scene: &Scene<Omok>) -> String {
    let tags = tags(board);
    let meanings = [
        ("5", "실선은 4, 네모 속 5는 5목이 되는 자리입니다. "),
        ("4", "점선은 열린 3, 네모 속 4는 열린 4가 되는 자리입니다. "),
        ("×", "네모 속 ×는 그 색 돌의 금수입니다."),
    ];
    let is_needed = |sign| scene.focus.is_some() || tags.iter().any(|tag| tag.sign == sign);
    let long = tags
        .iter()
        .any(|tag| tag.sign == "6")
        .then_some(" 네모 속 6은 장목으로 이기는 자리입니다.");
    let needed = meanings.into_iter().filter(|meaning| is_needed(meaning.0));
    needed.map(|meaning| meaning.1).chain(long).collect()
}

/// Each tag as a small square. Two on one point stand corner to corner.
pub fn draw_tags(tags: &[Tag]) -> Node {
    let mut group = el("g", "omok-tags");
    for tag in tags {
        let is_shared =
            tags.iter().any(|other| other.point == tag.point && other.stone != tag.stone);
        let shift = if is_shared { [-2, 2][tag.stone as usize] } else { 0 };
        let (x, y) = place(tag.point);
        let square = path("", &format!("M{} {}h6v6h-6z", x + shift - 3, y + shift - 3));
        let sign = picture::text((x + shift, y + shift), tag.sign);
        group.push(el("g", "").attr("data-stone", id_of(tag.stone)).child(square).child(sign));
    }
    group
}

/// A band under each row, from its first stone to its last.
pub fn bands(rows: &[Row], stone: Stone) -> Vec<Node> {
    let mut bands = Vec::new();
    for row in rows {
        let (Some(&first), Some(&last)) = (row.stones.first(), row.stones.last()) else { continue };
        let ((x, y), (to_x, to_y)) = (place(first), place(last));
        let shape = match row.shape {
            Shape::FalseThree => "false",
            Shape::Three => "three",
            Shape::Four | Shape::StraightFour => "four",
            Shape::Five => "five",
            Shape::Overline => "overline",
        };
        let band = path("omok-row", &format!("M{x} {y}L{to_x} {to_y}"));
        bands.push(band.attr("data-shape", shape).attr("data-side", id_of(stone)));
    }
    bands
}

/// The rows that every board marks, which are its fives, or with `threats` its threes and fours too.
pub fn rows(board: &Position, threats: bool) -> Node {
    let mut group = el("g", "omok-rows");
    for stone in Stone::BOTH {
        let mut rows = board.rows(stone);
        rows.retain(|row| match row.shape {
            Shape::Five => true,
            Shape::Three | Shape::Four | Shape::StraightFour => threats,
            Shape::FalseThree | Shape::Overline => false,
        });
        group.children.extend(bands(&rows, stone));
    }
    group
}

/// Why `stone` may or may not go on `point`: the rows that it would make, with a cross on the
/// point if it is forbidden, and on each point that makes a three false.
pub fn explanation(board: &Position, point: Point, stone: Stone) -> Node {
    let (mut rows, mut crossed) = (board.rows_forbidding(point, stone), vec![point]);
    if rows.is_empty() {
        rows = board.rows_made(point, stone);
        crossed.clear();
        for row in rows.iter().filter(|row| row.shape == Shape::FalseThree) {
            crossed.extend(&row.keys);
        }
    }
    el("g", "omok-why")
        .child(picture::stones("omok-ghost", &[point], stone))
        .with(bands(&rows, stone))
        .child(stamps("omok-halo", &crossed, CROSS))
        .child(stamps("omok-cross", &crossed, CROSS))
}

/// The three rows and columns in which a puzzle's answer lies. They follow a fixed grid, so the
/// answer may be anywhere among them.
pub fn region(scene: &Scene<Omok>) -> Option<Node> {
    let point = scene.region?;
    let corner = Point::at(point.row() / 3 * 3, point.column() / 3 * 3)?;
    Some(stamps("omok-region", &[corner], "m-5-5h30v30h-30z"))
}

/// The stone about to be played, the move that was played, the hint, and the winning lens.
pub fn marks(board: &Position, window: Window, scene: &Scene<Omok>) -> Node {
    let mut group = el("g", "omok-marks");
    let ring = |class, point| {
        let (x, y) = place(point);
        el("circle", class).attr("cx", &x.to_string()).attr("cy", &y.to_string()).attr("r", "5")
    };
    for (value, class, shape) in
        [(Value::Loss, "omok-loses", CROSS), (Value::Win, "omok-wins", "m-3 0a3 3 0 1 0 0-.1z")]
    {
        let mut points = window.points();
        points.retain(|&point| scene.value(point) == Some(value));
        group.children.extend((!points.is_empty()).then(|| stamps(class, &points, shape)));
    }
    if let Some(point) = scene.played {
        group.push(picture::stones("omok-ghost", &[point], board.turn()));
        group.push(ring("omok-played", point));
    }
    if let Some(point) = scene.preview {
        group.push(picture::stones("omok-ghost", &[point], board.turn()));
    }
    group.children.extend(scene.hint.map(|point| ring("omok-hint", point)));
    group
}

/// The row and the column of the stone about to be played, which a finger can't hide.
pub fn sights(window: Window, scene: &Scene<Omok>) -> Option<Node> {
    let (x, y) = place(scene.preview?);
    let [(left, bottom), (right, top)] = window.corners().map(place);
    Some(path("omok-sights", &format!("M{left} {y}H{right}M{x} {top}V{bottom}")))
}

impl Tag {
    pub fn spoken(&self) -> String {
        format!(", {}의 {}", words::side(self.stone), self.meaning)
    }
}
