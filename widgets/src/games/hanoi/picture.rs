//! The pegs, the discs and the arrows of marked moves.
//!
//! The discs lie over the pegs, in order of size, so that a patch keeps each one's element and the
//! page can move it.

use super::game::Hanoi;
use super::phrases;
use crate::game::{Scene, Spot};
use crate::html::{Node, el};
use games::hanoi::{Move, Position};

pub fn spot_of(peg: u8) -> Spot {
    Spot(1, peg + 1)
}

pub fn draw(position: Position, scene: &Scene<Hanoi>) -> Node {
    let mut label = String::from("하노이의 탑");
    for peg in (0..position.pegs()).filter(|_| scene.focus.is_none()) {
        label += &format!(". {}", phrases::contents(position, peg));
    }
    let mut board = scene.frame("hanoi", &label, 2, position.pegs().into());
    board.set("data-discs", &position.discs().to_string());
    for at in 0..position.pegs() {
        board.push(peg(position, at, scene));
    }
    for size in 1..position.discs() + 1 {
        let peg = position.peg(size);
        let tier = position.stack(peg).filter(|&other| other > size).count();
        let mut disc = el("span", "hanoi-disc")
            .attr("aria-hidden", "true")
            .attr("data-size", &size.to_string())
            .attr("data-peg", &peg.to_string())
            .attr("data-tier", &tier.to_string());
        disc.flag("data-held", scene.hand == Some(peg) && position.top(peg) == Some(size));
        board.push(disc.text(&size.to_string()));
    }
    let better = scene.hint.filter(|&better| scene.played != Some(better));
    board.flag("data-marked", scene.played.or(better).is_some());
    board.children.extend(scene.played.map(|played| arrow("hanoi-arrow hanoi-played", played)));
    board.children.extend(better.map(|better| arrow("hanoi-arrow", better)));
    board
}

fn peg(position: Position, at: u8, scene: &Scene<Hanoi>) -> Node {
    let held = scene.hand;
    // A hint marks the peg to press next.
    let hinted = scene.hint.map(|it| if held == Some(it.from) { it.to } else { it.from });
    let is_hinted = hinted == Some(at) && scene.takes_moves;
    let label = phrases::contents(position, at) + if is_hinted { ", 힌트" } else { "" };
    let mut peg = scene.spot("hanoi-peg", spot_of(at), &label, None);
    if scene.focus.is_some() {
        peg = peg.state("aria-pressed", held == Some(at));
        peg.flag("data-hint", is_hinted);
        peg.flag("data-legal", held.is_some_and(|from| position.play(Move::new(from, at)).is_ok()));
        let height = position.stack(at).count();
        peg.push(el("span", "hanoi-grip").attr("data-tier", &height.to_string()));
    }
    let name = format!("{}번{}", at + 1, if at == position.goal() { " (목표)" } else { "" });
    peg.child(el("span", "hanoi-name").text(&name))
}

fn arrow(class: &str, played: Move) -> Node {
    let mut arrow = el("span", class)
        .attr("data-peg", &played.from.min(played.to).to_string())
        .attr("data-span", &played.from.abs_diff(played.to).to_string());
    arrow.flag("data-leftward", played.to < played.from);
    arrow
}
