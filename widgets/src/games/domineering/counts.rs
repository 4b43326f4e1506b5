//! The table of both sides' counts, the key to the overlay, and a review's graph.

use crate::game::Lens;
use crate::html::{self, Node, el, row};
use games::domineering::{Domino, Position, Side};

pub const MOVES_LENS: Lens = Lens { bit: 1, name: "moves", label: "놓을 곳" };
pub const PRIVATE_LENS: Lens = Lens { bit: 2, name: "private", label: "전용 자리" };

/// The counts, and what `preview` would make of them.
pub fn table(position: Position, preview: Option<Domino>) -> Node {
    let after = preview.map_or(position, |domino| position.play(domino));
    let change = |count: &dyn Fn(Position) -> u32| match (count(position), count(after)) {
        (before, after) if before == after => before.to_string(),
        (before, after) => format!("{before}→{after}"),
    };
    let mut rows = Vec::new();
    for (index, name) in ["놓을 곳", "최대 개수", "전용 자리"].into_iter().enumerate() {
        let [vertical, horizontal] = Side::BOTH.map(|side| {
            change(&|position| {
                let counts = position.counts(side);
                [counts.placements, counts.room, counts.private][index]
            })
        });
        rows.push(row(name, &[&vertical, &horizontal]));
    }
    let shared = change(&|position| position.shared_cells().count_ones()) + "칸";
    rows.push(row("공용 자리", &[]).child(el("td", "").attr("colspan", "2").text(&shared)));
    html::table("counts", &["세는 것", "세로", "가로"], rows)
}

/// What the overlay's marks mean.
pub fn key(lenses: u8) -> Node {
    let mut key = el("p", "key");
    let marks = [
        (MOVES_LENS, "bar", "놓을 곳"),
        (PRIVATE_LENS, "slot", "전용 자리"),
        (PRIVATE_LENS, "shared", "공용 자리"),
    ];
    for (lens, mark, name) in marks {
        if lens.is_in(lenses) {
            key.push(el("span", "").attr("data-key", mark).text(name));
        }
    }
    key
}

pub fn panel(position: Position, preview: Option<Domino>, lenses: u8) -> Node {
    el("div", "panel").child(key(lenses)).child(table(position, preview))
}

/// A line for each side, through its room in each of `positions`.
pub fn graph(positions: impl Iterator<Item = Position>) -> Vec<Node> {
    let rooms = Vec::from_iter(positions.map(|at| Side::BOTH.map(|side| at.counts(side).room)));
    let [first, second] = rooms[0];
    let top = first.max(second);
    let mut svg = el("svg", "rooms")
        .attr("viewBox", &format!("-1 -1 {} {}", 2 * rooms.len(), top + 2))
        .attr("preserveAspectRatio", "none");
    for (player, name) in ["0", "1"].into_iter().enumerate() {
        let mut points = String::new();
        for (ply, room) in rooms.iter().enumerate() {
            points += &format!("{},{} ", 2 * ply, top - room[player]);
        }
        svg.push(el("polyline", "").attr("data-player", name).attr("points", &points));
    }
    vec![el("p", "").text("최대 개수 (실선 세로, 점선 가로)"), svg]
}
