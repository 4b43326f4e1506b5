//! A review's graph of each player's room.

use crate::tree::{Node, el};

/// Adds a line for each player to `chart`, from their rooms at each ply.
pub fn add_graph(rooms: &[[u32; 2]], chart: &mut Node) {
    let Some(&[first, second]) = rooms.first() else { return };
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
    chart.push(el("p", "").text("최대 개수 (실선 세로, 점선 가로)"));
    chart.push(svg);
}
