//! The three looks of a board, under its rule.

use super::board::{Look, Place, Span, Takeaway};
use super::game::BOTH_ROW;
use super::phrases;
use crate::controls::stepper;
use crate::game::{Choices, Input, Reply, Rules, Scene, Spot, Value, View, Words};
use crate::html::{Node, el};
use games::takeaway::{Ending, Move as Step, Rule, Variant};
use itertools::Itertools;

/// The places in one line of a wide screen.
const LINE: usize = 10;

impl View for Takeaway {
    /// Under `split`, the stone at which a move has been begun.
    type Hand = Option<Spot>;

    const HOW_TO_EDIT: &str = "처음 개수를 정합니다.";

    fn draw(&self, scene: &Scene<Takeaway>) -> Node {
        let ending = phrases::ending(&self.rule, self.look, self.longest() as u64);
        let rule = el("p", "take-rule")
            .text(&(phrases::moving(&self.rule, self.look, self.rows.len()) + " "))
            .child(el("strong", "").text(&ending));
        let lines: usize = self.rows.iter().map(|row| row.len().div_ceil(LINE).max(1)).sum();
        let label = format!("{}개가 남은 판", self.now.heaps().iter().join("개, "));
        let class = ["take-stones", "take-track", "take-grid"][self.look as usize];
        let mut board = scene.frame(class, &label, lines.min(8), 8).attr("data-wide", "");
        board.children =
            if self.look == Look::Grid { grid(self, scene) } else { rows(self, scene) };
        el("div", "take").child(rule).child(board)
    }

    fn spots(&self) -> Vec<Spot> {
        let mut buttons = Vec::new();
        let mut add = |row: usize, start: usize, length: usize| {
            (start..start + length).for_each(|at| buttons.push(Spot(row as u8 + 1, at as u8 + 1)));
        };
        if self.look == Look::Grid {
            (0..self.longest() + 1).for_each(|row| add(row, 0, self.longest() + 1));
        } else {
            self.heaps.iter().for_each(|span| add(span.row, span.start, span.length));
            add(usize::from(BOTH_ROW) - 1, 0, shared(self));
        }
        buttons
    }

    fn input(&self, held: &mut Option<Spot>, input: Input) -> Reply<Step> {
        let at = match input {
            Input::Press(at) => at,
            // A half-made move goes with the notice that asked for its other half.
            Input::Key("Escape", _) if held.take().is_some() => return Reply::Say(String::new()),
            Input::Act(..) => {
                *held = None;
                return Reply::Ignored;
            }
            Input::Key(..) => return Reply::Ignored,
        };
        let Some(first) = *held else {
            if !self.splits() || !is_an_end(self, at) {
                return self
                    .find(at)
                    .filter(|_| !self.splits())
                    .map_or_else(|| Reply::Say(self.refuse(at)), Reply::Play);
            }
            *held = Some(at);
            let how = if self.rule.take().contains(1) {
                " 하나만 가져가려면 같은 돌을 누릅니다."
            } else {
                ""
            };
            return Reply::Say(format!("어디까지 가져갈지 끝 돌을 누르세요.{how}"));
        };
        let fault = match self.between(first, at).and_then(|code| self.meant(code)) {
            Some(step) => match phrases::fault(self, step) {
                Some(fault) => fault,
                None => return Reply::Play(step),
            },
            None => "이웃한 돌만 함께 가져갈 수 있습니다. 다시 고르세요.".into(),
        };
        *held = None;
        Reply::Say(fault)
    }

    fn editor(&self, _: &Scene<Takeaway>) -> Node {
        let mut steppers = el("div", "steppers");
        for row in 0..self.rows.len() {
            let name =
                if self.rows.len() > 1 { phrases::heap_name(self, row) } else { "개수".into() };
            steppers.push(self.size_stepper(&name, row));
        }
        // The buttons come first, since the board's height changes.
        el("div", "editor").child(steppers).child(self.draw(&Scene::still(self, 0)))
    }

    fn choices(&self) -> Vec<Choices<Takeaway>> {
        let mut endings = Vec::new();
        let mut looks = Vec::new();
        for (label, ending) in [("보통", Ending::Normal), ("미제르", Ending::Misere)] {
            endings.extend(self.with_ending(ending).map(|start| (label.into(), start)));
        }
        for (label, look) in [("돌", Look::Stones), ("숫자", Look::Count), ("격자", Look::Grid)]
        {
            let start = Takeaway::start(&self.rule, look, &self.sizes());
            looks.extend(start.map(|start| (label.into(), start)));
        }
        let mut choices = vec![("규칙", endings)];
        if looks.len() > 1 {
            choices.push(("모양", looks));
        }
        choices
    }
}

impl Takeaway {
    /// The same start under another ending.
    pub fn with_ending(&self, ending: Ending) -> Option<Takeaway> {
        let rule = Rule::new(self.rule.take().clone(), ending, self.rule.variant()).ok()?;
        Takeaway::start(&rule, self.look, &self.sizes())
    }

    /// Buttons that start over with one stone less or more in `row`.
    pub fn size_stepper(&self, name: &str, row: usize) -> Node {
        stepper(name, self.rows[row].len(), &|size| {
            let mut sizes = self.sizes();
            sizes[row] = size as u64;
            let start = Takeaway::start(&self.rule, self.look, &sizes)?;
            (!start.is_over()).then_some(start)
        })
    }
}

/// How many stones both heaps have, where a move may take from both.
fn shared(board: &Takeaway) -> usize {
    match board.rule.variant() {
        Variant::Both => board.heaps[0].length.min(board.heaps[1].length),
        _ => 0,
    }
}

/// Under `split`, whether some legal move has the stone `at` at one end.
fn is_an_end(board: &Takeaway, at: Spot) -> bool {
    let least = board.rule.take().from_heap(u8::MAX.into()).next().unwrap_or(0) as u8;
    let reach = least.saturating_sub(1);
    [at.1.saturating_add(reach), at.1.saturating_sub(reach)]
        .into_iter()
        .any(|other| board.between(at, Spot(at.0, other)).and_then(|it| board.find(it)).is_some())
}

/// The legal move that a button makes. Before a first press under `split`, it is a winning move
/// that starts there, or else the shortest.
fn made_by(board: &Takeaway, scene: &Scene<Takeaway>, at: Spot) -> Option<Step> {
    if !board.splits() {
        return board.find(at);
    }
    let code = board.between(scene.hand.unwrap_or(at), at)?;
    if scene.hand.is_some() {
        return board.find(code);
    }
    let labels = scene.labels?;
    labels
        .moves(Value::Win)
        .chain(labels.moves(Value::Loss))
        .find(|&step| board.code(step).0 == code.0)
}

/// The scene's marks, each with the stones that it covers.
fn marks(board: &Takeaway, scene: &Scene<Takeaway>) -> [(&'static str, Vec<Span>); 3] {
    let taken = |step: Option<Step>| step.map_or(Vec::new(), |step| board.taken(step));
    [("data-preview", scene.preview), ("data-hint", scene.hint), ("data-played", scene.played)]
        .map(|(name, step)| (name, taken(step)))
}

fn rows(board: &Takeaway, scene: &Scene<Takeaway>) -> Vec<Node> {
    let mut lines = Vec::new();
    let marks = marks(board, scene);
    for (row, places) in board.rows.iter().enumerate() {
        let mut line = el("div", "take-row");
        let mut left = 0;
        for (index, &place) in places.iter().enumerate() {
            let covers = |spans: &[Span]| spans.iter().any(|span| span.holds(row, index));
            let at = Spot(row as u8 + 1, index as u8 + 1);
            let mut node = match place {
                Place::Stone => stone(board, scene, at),
                _ => el("span", "take-gone"),
            };
            left += usize::from(place == Place::Stone);
            if let Place::TakenBy(player) = place {
                node.set("data-by", &player.to_string());
            }
            // Each button is a move of its own, so a hint marks only the one to be pressed.
            let is_choice = board.look == Look::Count || !board.splits() && scene.focus.is_some();
            let is_passed = is_choice && scene.hint.map(|step| board.code(step)) != Some(at);
            for (name, spans) in &marks {
                node.flag(name, covers(spans) && !(*name == "data-hint" && is_passed));
            }
            node.flag("data-last", covers(&board.last));
            let is_numbered = board.look == Look::Count || board.splits() && place == Place::Stone;
            line.push(if is_numbered { node.text(&at.1.to_string()) } else { node });
        }
        line.set("data-count", &left.to_string());
        lines.push(line);
    }
    if board.rule.variant() == Variant::Both && scene.focus.is_some() {
        lines.push(both_row(board, scene));
    }
    lines
}

fn stone(board: &Takeaway, scene: &Scene<Takeaway>, at: Spot) -> Node {
    let made = made_by(board, scene, at);
    let stones = board.meant(at).map_or(0, Step::stones);
    let heap = phrases::heap_name(board, usize::from(at.0) - 1);
    let label = match board.look {
        Look::Count => format!("{}까지 부르기", at.1),
        _ if board.splits() => format!("{heap}, {}번 돌", at.1),
        _ => format!("{heap}, {stones}개 가져가기"),
    };
    let is_first_press = board.splits() && scene.hand.is_none();
    let is_legal = if is_first_press { is_an_end(board, at) } else { made.is_some() };
    let mut node = spot(scene, "take-spot", at, &label, made, is_legal);
    node.flag("data-held", scene.hand == Some(at));
    let shows_amount = board.look == Look::Stones && !board.splits() && scene.focus.is_some();
    if is_legal && shows_amount { node.text(&stones.to_string()) } else { node }
}

/// A button that is marked where it is legal, and says so where it is not.
fn spot(
    scene: &Scene<Takeaway>,
    class: &str,
    at: Spot,
    label: &str,
    made: Option<Step>,
    is_legal: bool,
) -> Node {
    let label = format!("{label}{}", if is_legal { "" } else { ", 둘 수 없음" });
    let mut node = scene.spot(class, at, &label, made);
    node.flag("data-legal", is_legal && scene.focus.is_some());
    node
}

fn both_row(board: &Takeaway, scene: &Scene<Takeaway>) -> Node {
    let mut line = el("div", "take-row").attr("data-count", "양쪽");
    for index in 0..board.rows[0].len().min(board.rows[1].len()) {
        let at = Spot(BOTH_ROW, index as u8 + 1);
        line.push(match index < shared(board) {
            true => {
                marked(board, scene, "take-both", at, &format!("양쪽에서 {}개씩 가져가기", at.1))
                    .text(&at.1.to_string())
            }
            false => el("span", "take-gone"),
        });
    }
    line
}

/// A button that stands for its whole move.
fn marked(board: &Takeaway, scene: &Scene<Takeaway>, class: &str, at: Spot, label: &str) -> Node {
    let made = made_by(board, scene, at);
    let mut node = spot(scene, class, at, label, made, made.is_some());
    node.flag("data-preview", made.is_some() && scene.preview == made);
    node.flag("data-hint", made.is_some() && scene.hint == made);
    node.flag("data-played", made.is_some() && scene.played == made);
    node
}

fn grid(board: &Takeaway, scene: &Scene<Takeaway>) -> Vec<Node> {
    let side = board.longest() as u64;
    let before = |heap: usize| {
        let taken = board.last.iter().filter(|span| span.row == heap);
        board.now.heaps()[heap] + taken.map(|span| span.length as u64).sum::<u64>()
    };
    let came_from = [before(0), before(1)];
    ruled([side, side], &|heaps| {
        let at = Spot(heaps[0] as u8 + 1, heaps[1] as u8 + 1);
        let is_here = board.now.heaps() == heaps;
        let label =
            phrases::pair(&heaps) + if is_here { " 칸, 말이 있는 곳" } else { " 칸" };
        let mut cell = marked(board, scene, "take-cell", at, &label);
        cell.flag("data-last", came_from == heaps && !is_here);
        if is_here {
            cell.set("data-piece", if board.rule.variant() == Variant::Both { "♛" } else { "♜" });
        }
        cell
    })
}

/// The lines of a grid up to `last`, with the size of each heap along its edge.
pub fn ruled(last: [u64; 2], cell: &dyn Fn([u64; 2]) -> Node) -> Vec<Node> {
    let edge = |text: &str| el("span", "take-edge").attr("aria-hidden", "true").text(text);
    let mut head = el("div", "take-line").child(edge(""));
    (0..last[1] + 1).for_each(|second| head.push(edge(&second.to_string())));
    let mut lines = vec![head];
    for first in 0..last[0] + 1 {
        let mut line = el("div", "take-line").child(edge(&first.to_string()));
        (0..last[1] + 1).for_each(|second| line.push(cell([first, second])));
        lines.push(line);
    }
    lines
}
