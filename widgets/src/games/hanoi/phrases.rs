//! Discs, pegs and moves in Korean.

use games::hanoi::{Illegal, Move, Position};
use korean::Particle;

/// `3번 기둥`.
pub fn peg(peg: u8) -> String {
    format!("{}번 기둥", peg + 1)
}

/// `원반 2`, with a particle.
pub fn disc(disc: u8, particle: Particle) -> String {
    particle.attach(&format!("원반 {disc}"))
}

/// `1번 → 3번`.
pub fn name(played: Move) -> String {
    format!("{}번 → {}번", played.from + 1, played.to + 1)
}

/// `원반 1을 1번 기둥에서 3번 기둥으로`.
pub fn route(position: Position, played: Move) -> String {
    let moved = disc(position.top(played.from).unwrap_or(1), Particle::OBJECT);
    format!("{moved} {}에서 {}으로", peg(played.from), peg(played.to))
}

/// Discs in rising order, as `2`, `1, 3` or `1~4`.
pub fn list(discs: &[u8]) -> String {
    if let [first, _, .., last] = *discs
        && usize::from(last - first) + 1 == discs.len()
    {
        return format!("{first}~{last}");
    }
    let mut text = String::new();
    for disc in discs {
        text += &format!("{}{disc}", if text.is_empty() { "" } else { ", " });
    }
    text
}

/// Each peg that holds any disc up to `largest`, with the list of those.
pub fn groups(position: Position, largest: u8) -> Vec<(u8, String)> {
    let mut groups = Vec::new();
    for peg in 0..position.pegs() {
        let discs: Vec<_> = position.stack(peg).filter(|&disc| disc <= largest).collect();
        if !discs.is_empty() {
            groups.push((peg, list(&discs)));
        }
    }
    groups
}

/// What a peg holds, for a screen reader.
pub fn contents(position: Position, at: u8) -> String {
    let discs: Vec<_> = position.stack(at).collect();
    let goal = if at == position.goal() { "(목표)" } else { "" };
    match discs[..] {
        [] => format!("{}{goal}: 비어 있음", peg(at)),
        _ => format!("{}{goal}: 위에서부터 원반 {}", peg(at), list(&discs)),
    }
}

/// Why `played` can't be made.
pub fn refusal(played: Move, illegal: Illegal) -> String {
    match illegal {
        Illegal::Covers { disc: moved, smaller } => format!(
            "큰 원반은 작은 원반 위에 놓을 수 없습니다. {} {}의 원반 {smaller}보다 큽니다.",
            disc(moved, Particle::TOPIC),
            peg(played.to)
        ),
        _ => format!("{}에는 옮길 원반이 없습니다.", peg(played.from)),
    }
}

/// What a move did to the fewest moves left.
pub fn change(before: u32, after: u32) -> String {
    if after == before {
        return format!("남은 최소 횟수가 {before}번에서 줄지 않았습니다.");
    }
    let verb = if after < before { "줄었습니다" } else { "늘었습니다" };
    format!("남은 최소 횟수가 {before}번에서 {after}번으로 {verb}.")
}
