//! The graph of positions on three pegs, with the reader's path on it.

use super::game::Hanoi;
use crate::game::Scene;
use crate::html::{Node, el};
use games::hanoi::Position;

/// The most discs whose graph can be made out on a phone.
pub const MAX_DISCS: u8 = 4;

/// The most discs whose positions all have room for their names.
const MAX_NAMED: u8 = 3;

/// The corners of the smallest triangle: the top, the left and the right.
const CORNERS: [(i32, i32); 3] = [(0, 0), (-14, 24), (14, 24)];

const MARGIN: i32 = 22;

pub fn can_draw(position: Position) -> bool {
    position.pegs() == 3 && position.discs() <= MAX_DISCS
}

/// The largest disc chooses a corner's triangle, in which the other two pegs change corners.
fn place(position: Position) -> (i32, i32) {
    let (mut corners, mut x, mut y) = (CORNERS, 0, 0);
    for disc in (1..position.discs() + 1).rev() {
        let peg = usize::from(position.peg(disc));
        x += corners[peg].0 << (disc - 1);
        y += corners[peg].1 << (disc - 1);
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    (x, y)
}

fn point(position: Position) -> String {
    let (x, y) = place(position);
    format!("{x} {y} ")
}

pub fn draw(scene: &Scene<Hanoi>) -> Node {
    let here = scene.line[scene.ply].0;
    if !can_draw(here) {
        let note = format!("그래프는 기둥이 3개이고 원반이 {MAX_DISCS}개 이하일 때 그립니다.");
        return el("p", "key").text(&note);
    }
    let (mut edges, mut trail, mut dots) = (String::new(), String::new(), el("g", ""));
    let path = &scene.line[..=scene.ply];
    for position in here.all() {
        for (played, after) in position.moves() {
            if played.from < played.to {
                edges += &format!("M{}{}", point(position), point(after));
            }
        }
        let mut dot = dot(position);
        dot.flag("data-seen", path.iter().any(|seen| seen.0 == position));
        dot.flag("data-here", position == here);
        dot.flag("data-goal", position.is_solved());
        dots.push(dot);
    }
    for position in path {
        trail += &point(position.0);
    }
    let side = (1 << here.discs()) - 1;
    let (half, height) = (side * CORNERS[2].0 + MARGIN, side * CORNERS[2].1 + 2 * MARGIN);
    let label = format!("배치 {}가지의 그래프. 지금 배치는 {here}입니다.", dots.children.len());
    let svg = el("svg", "hanoi-graph")
        .attr("viewBox", &format!("-{half} -{MARGIN} {} {height}", 2 * half))
        .attr("role", "img")
        .attr("aria-label", &label)
        .attr("data-discs", &here.discs().to_string())
        .child(el("path", "").attr("d", &edges))
        .child(el("polyline", "").attr("points", &trail))
        .child(dots);
    let key = format!("지금 배치 {here} · 목표는 오른쪽 아래 끝");
    el("div", "").child(svg).child(el("p", "key").text(&key))
}

fn dot(position: Position) -> Node {
    let is_named = position.discs() <= MAX_NAMED || position.is_tower();
    let radius = match is_named {
        true if position.discs() > MAX_NAMED => "18",
        true => "10",
        false => "6",
    };
    let mut dot = el("g", "").attr("transform", &format!("translate({})", point(position)));
    dot.push(el("circle", "").attr("r", radius));
    if is_named {
        dot.push(el("text", "").attr("dy", ".35em").text(&position.to_string()));
    }
    dot
}

#[cfg(test)]
mod tests {
    use super::{MAX_DISCS, Position, place};

    #[test]
    fn each_position_has_its_own_place_and_each_move_is_one_short_edge() {
        for discs in 1..=MAX_DISCS {
            let tower = Position::tower(discs, 3).unwrap();
            for position in tower.all() {
                let (x, y) = place(position);
                assert_eq!(tower.all().filter(|&other| place(other) == (x, y)).count(), 1);
                for (_, after) in position.moves() {
                    let step = ((place(after).0 - x).abs(), (place(after).1 - y).abs());
                    assert!([(28, 0), (14, 24)].contains(&step), "{position} to {after}");
                }
            }
        }
    }
}
