//! The Tower of Hanoi's board: what presses and keys do, its lenses, its editor and its settings.

use super::game::{Hanoi, peg_of};
use super::picture::{self, spot_of};
use super::recursion::Plan;
use super::{graph, phrases};
use crate::controls::{choice, start_button};
use crate::game::{Choices, Input, Lens, Reply, Scene, Spot, View};
use crate::html::{Node, el};
use games::hanoi::{Illegal, MAX_DISCS, Move, PEGS, Position};
use korean::Particle;

pub const GRAPH: Lens = Lens { bit: 1, name: "graph", label: "그래프" };
pub const RECURSION: Lens = Lens { bit: 2, name: "recursion", label: "재귀" };
pub const DISTANCE: Lens = Lens { bit: 4, name: "distance", label: "남은 횟수" };

impl View for Hanoi {
    /// The peg whose top disc is lifted.
    type Hand = Option<u8>;

    const LENSES: &[Lens] = &[GRAPH, RECURSION, DISTANCE];
    const CHOICES_ARE_RULES: bool = true;
    const OFFERS_DEALING: bool = true;
    const HOW_TO_EDIT: &str = "원반마다 놓을 기둥을 고르세요.";

    fn draw(&self, scene: &Scene<Hanoi>) -> Node {
        picture::draw(self.0, scene)
    }

    fn spots(&self) -> Vec<Spot> {
        (0..self.0.pegs()).map(spot_of).collect()
    }

    fn input(&self, held: &mut Option<u8>, input: Input) -> Reply<Move> {
        let peg = match input {
            Input::Press(Spot(1, peg)) => peg.checked_sub(1),
            Input::Key("Escape", _) => *held,
            Input::Key(key, _) if key.len() == 1 => peg_of(key.as_bytes()[0]),
            _ => None,
        };
        match peg.filter(|&peg| peg < self.0.pegs()) {
            Some(peg) => self.press(held, peg),
            None => Reply::Ignored,
        }
    }

    fn panel(&self, scene: &Scene<Hanoi>) -> Option<Node> {
        let mut panel = el("div", "panel hanoi-panel");
        if scene.shows(RECURSION) {
            panel.push(match scene.is_asking {
                true => el("p", "key").text("재귀는 문제를 푼 뒤에 보여 줍니다."),
                false => Plan::following(scene).panel(),
            });
        }
        if scene.shows(GRAPH) {
            panel.push(graph::draw(scene));
        }
        if scene.shows(DISTANCE) && scene.focus.is_none() {
            panel.push(el("p", "key").text(&format!("여기서부터 최소 {}번", self.0.distance())));
        }
        (!panel.children.is_empty()).then_some(panel)
    }

    fn editor(&self, _: &Scene<Hanoi>) -> Node {
        let mut rows = el("div", "steppers");
        for disc in 1..self.0.discs() + 1 {
            let mut pegs = Vec::new();
            for peg in 0..self.0.pegs() {
                let button =
                    start_button(&format!("{}번", peg + 1), Some(Hanoi(self.0.with(disc, peg))));
                pegs.push(button.state("aria-pressed", self.0.peg(disc) == peg));
            }
            rows.push(choice(&format!("원반 {disc}"), pegs));
        }

        el("div", "editor").child(rows).child(self.draw(&Scene::still(self, 0)))
    }

    fn score(&self, scene: &Scene<Hanoi>) -> String {
        let mut score =
            format!("옮긴 횟수 {}번 · 최소 {}번", scene.ply, scene.line[0].0.distance());
        if scene.shows(DISTANCE) {
            score += &format!(" · 여기서부터 {}번", self.0.distance());
        }
        score
    }

    fn choices(&self) -> Vec<Choices<Hanoi>> {
        let sized = |count: u8, discs, pegs| {
            let is_same = (discs, pegs) == (self.0.discs(), self.0.pegs());
            let start = Position::tower(discs, pegs).filter(|_| !is_same).unwrap_or(self.0);
            (format!("{count}개"), Hanoi(start))
        };
        let (mut by_discs, mut by_pegs) = (Vec::new(), Vec::new());
        for discs in 1..=MAX_DISCS {
            by_discs.push(sized(discs, discs, self.0.pegs()));
        }
        for pegs in PEGS {
            by_pegs.push(sized(pegs, self.0.discs(), pegs));
        }
        vec![("원반", by_discs), ("기둥", by_pegs)]
    }
}

impl Hanoi {
    /// Lifts the top disc of `peg`, or puts the lifted one there.
    fn press(&self, held: &mut Option<u8>, peg: u8) -> Reply<Move> {
        let played = Move::new(held.unwrap_or(peg), peg);
        let Some(disc) = self.0.top(played.from) else {
            return Reply::Say(phrases::refusal(played, Illegal::Empty));
        };
        let disc = phrases::disc(disc, Particle::OBJECT);
        if held.take().is_none() {
            *held = Some(peg);
            return Reply::Say(format!("{disc} 들었습니다. 놓을 기둥을 고르세요."));
        }
        match self.0.play(played) {
            Ok(_) => Reply::Play(played),
            Err(Illegal::Pegs) => Reply::Say(format!("{disc} 제자리에 내려놓았습니다.")),
            Err(illegal) => Reply::Say(phrases::refusal(played, illegal)),
        }
    }
}
