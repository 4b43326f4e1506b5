//! The wood, the lines and the stones, as a few SVG paths. Neighbouring points are ten units apart.

use super::game::id_of;
use super::window::{Span, Window};
use crate::html::{Node, el};
use games::omok::{Point, Position, SIZE, Stone};

/// How far a line runs past the last point on show, where the board goes on.
const OVERRUN: i32 = 5;

/// Where the coordinates stand, outside the first column and the last row.
const GUTTER: i32 = 9;

pub fn place(point: Point) -> (i32, i32) {
    (10 * point.column() as i32, 10 * point.row() as i32)
}

pub fn path(class: &str, outline: &str) -> Node {
    el("path", class).attr("d", outline)
}

/// A path that draws `shape` from each of `points`.
pub fn stamps(class: &str, points: &[Point], shape: &str) -> Node {
    let mut outline = String::new();
    for &point in points {
        let (x, y) = place(point);
        outline += &format!("M{x} {y}{shape}");
    }
    path(class, &outline)
}

pub fn text((x, y): (i32, i32), content: &str) -> Node {
    el("text", "").attr("x", &x.to_string()).attr("y", &y.to_string()).text(content)
}

/// The empty board.
pub fn board(window: Window) -> Node {
    let Window { rows, columns } = window;
    let (left, bottom) = place(window.corners()[0]);
    let (top, size) = (10 * rows.first as i32, |span: Span| 10 * span.count() + 10);
    let frame = format!("{} {} {} {}", left - 13, top - 7, size(columns), size(rows));
    let (mut lines, mut edges) = (String::new(), String::new());
    let (mut names, mut stars) = (el("g", "omok-names"), Vec::new());
    for point in window.points() {
        let (x, y) = place(point);
        if x == left {
            let (from, to) = ends(columns);
            *(if is_edge(point.row()) { &mut edges } else { &mut lines }) +=
                &format!("M{from} {y}H{to}");
            names.push(text((left - GUTTER, y), &point.number().to_string()));
        }
        if y == bottom {
            let (from, to) = ends(rows);
            *(if is_edge(point.column()) { &mut edges } else { &mut lines }) +=
                &format!("M{x} {from}V{to}");
            names.push(text((x, bottom + GUTTER), &point.letter().to_string()));
        }
        if matches!((point.row(), point.column()), (3 | 11, 3 | 11) | (7, 7)) {
            stars.push(point);
        }
    }
    let svg = el("svg", "").attr("viewBox", &frame).attr("aria-hidden", "true");
    svg.child(path("omok-lines", &lines))
        .child(path("omok-edges", &edges))
        .child(stamps("omok-stars", &stars, "h0"))
        .child(names)
}

fn is_edge(line: usize) -> bool {
    line == 0 || line == SIZE - 1
}

/// Where a line across `span` starts and ends.
fn ends(span: Span) -> (i32, i32) {
    let overrun = |line| if is_edge(line) { 0 } else { OVERRUN };
    (10 * span.first as i32 - overrun(span.first), 10 * span.last as i32 + overrun(span.last))
}

/// Stones of one colour. Each is a dot with a round end, drawn three times over.
pub fn stones(class: &str, points: &[Point], stone: Stone) -> Node {
    let layers = ["omok-rim", "omok-face", "omok-shine"].map(|layer| stamps(layer, points, "h0"));
    el("g", class).attr("data-stone", id_of(stone)).with(layers.into())
}

/// The numbers from 1 on the stones of `order`.
pub fn numbers(board: &Position, order: &[Point]) -> Node {
    let mut numbers = el("g", "omok-numbers");
    for (index, &point) in order.iter().enumerate() {
        let mut number = text(place(point), &(index + 1).to_string());
        number.set("data-stone", board.at(point).map_or("", id_of));
        number.flag("data-newest", index + 1 == order.len());
        numbers.push(number);
    }
    numbers
}
