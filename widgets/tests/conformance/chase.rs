//! A whole game in one file, whose positions repeat, and whose board is points and lines.
//!
//! Two pieces step along a path of points. Whoever steps onto the other's piece wins.

use super::boards::{act, play, started};
use crate::support::{Paged, position};
use games::{Level, Random, Strength};
use widgets::game::*;
use widgets::html::Node;
use widgets::widget::Widget;

const POINTS: u8 = 7;

#[derive(Clone, Copy)]
pub struct Chase {
    /// Each player's point, from 1.
    pieces: [u8; 2],
    mover: Player,
}

impl Chase {
    /// Whether the mover can force a win within this many moves of both sides.
    fn wins_within(&self, plies: u32) -> bool {
        plies > 0 && self.moves().into_iter().any(|to| self.play(to).loses_within(plies - 1))
    }

    fn loses_within(&self, plies: u32) -> bool {
        self.moves().into_iter().all(|to| plies > 0 && self.play(to).wins_within(plies - 1))
    }
}

impl Rules for Chase {
    /// The point to step to.
    type Move = u8;

    const USUAL: &str = "2.5.0";

    fn game(&self) -> &'static str {
        "chase"
    }

    fn decode(text: &str) -> Option<Chase> {
        let numbers: Option<Vec<u8>> = text.split('.').map(|word| word.parse().ok()).collect();
        let [first @ 1..=POINTS, second @ 1..=POINTS, mover @ 0..=1] = numbers?[..] else {
            return None;
        };
        Some(Chase { pieces: [first, second], mover: mover.into() })
    }

    fn encode(&self) -> String {
        format!("{}.{}.{}", self.pieces[0], self.pieces[1], self.mover)
    }

    fn notation(&self) -> String {
        format!("{} {}", self.pieces[0], self.pieces[1])
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn moves(&self) -> Vec<u8> {
        let from = self.pieces[self.mover];
        (1..=POINTS).filter(|to| to.abs_diff(from) == 1 && !self.is_over()).collect()
    }

    fn write_move(&self, to: u8) -> String {
        Spot(1, to).write()
    }

    fn read_move(&self, text: &str) -> Option<u8> {
        self.moves().into_iter().find(|&to| self.write_move(to) == text)
    }

    fn play(&self, to: u8) -> Chase {
        let mut pieces = self.pieces;
        pieces[self.mover] = to;
        Chase { pieces, mover: 1 - self.mover }
    }

    fn outcome(&self) -> Outcome {
        let is_caught = self.pieces[0] == self.pieces[1];
        if is_caught { Outcome::Win(1 - self.mover) } else { Outcome::Ongoing }
    }

    fn analyse(&self, _: Goal, _: Effort, found: &mut Analysis<u8>) -> u64 {
        for to in self.moves() {
            // No chase is longer than the way along the path.
            match (0..2 * u32::from(POINTS)).find(|&plies| self.play(to).loses_within(plies)) {
                Some(plies) => found.prove_in(to, Value::Win, plies + 1),
                None => found.prove(to, Value::Loss),
            }
        }
        1
    }

    fn choose(&self, _: Strength, found: &Analysis<u8>, random: &mut Random) -> Option<u8> {
        found.best(Value::Win).or_else(|| random.pick(&self.moves()))
    }

    fn puzzle(&self, level: Level, _: &mut Random) -> Puzzle<Chase> {
        let start = Chase { pieces: [1, 2 * level as u8], mover: 0 };
        Puzzle { start, key: start.moves() }
    }
}

impl Words for Chase {
    fn title(&self) -> &str {
        "술래잡기"
    }

    fn goal(&self) -> String {
        "상대의 말을 잡으면 이깁니다.".into()
    }

    fn how(&self) -> &str {
        "옮겨 갈 점을 누르세요."
    }

    fn name(&self, to: u8) -> String {
        format!("{to}번 점")
    }
}

impl View for Chase {
    type Hand = ();

    fn draw(&self, scene: &Scene<Chase>) -> Node {
        let point = |at: Spot| {
            let mut point = scene.spot("point", at, &self.name(at.1), Some(at.1));
            point.flag("data-hint", scene.hint == Some(at.1));
            point.flag("data-piece", self.pieces.contains(&at.1));
            point
        };
        let points = self.spots().into_iter().map(point).collect();
        scene.frame("path", "술래잡기 판", 1, POINTS.into()).with(points)
    }

    fn spots(&self) -> Vec<Spot> {
        (1..=POINTS).map(|point| Spot(1, point)).collect()
    }
}

#[test]
fn following_the_hints_ends_a_game_that_could_go_on_for_ever() {
    // Stepping away wins too, and comes first among the moves.
    let mut board = started(&position::<Chase>("2.5.0"), Some(Strength::Perfect));
    while !board.shown().is_over() {
        act(&mut board, "hint", "");
        let view = board.view();
        let hinted =
            crate::support::all(&view).into_iter().find(|it| it.get("data-hint").is_some());
        let Spot(_, to) = Spot::read(hinted.unwrap().get("data-move").unwrap()).unwrap();
        play(&mut board, to);
        assert!(board.plies() < 2 * usize::from(POINTS));
    }
    assert_eq!(board.state("winner"), "first");
}

#[test]
fn a_review_judges_each_visit_to_a_position() {
    let mut board = started(&position::<Chase>("2.5.0"), None);
    for to in [3, 6, 2, 5, 3, 4, 4] {
        play(&mut board, to);
    }
    act(&mut board, "review", "");
    for ply in ["0", "4"] {
        act(&mut board, "step", ply);
        assert_eq!((board.state("position"), board.state("judged")), ("2 5".into(), "good".into()));
    }
}
