//! Stepping through a proved line.

use super::game::{NUMBERS, Omok};
use super::idea::Idea;
use super::window::Window;
use super::{search, words};
use crate::controls;
use crate::game::{Rules, Scene, View, Words};
use crate::html::{Node, el};
use games::omok::Point;

/// The whole line that the reader has begun to step through.
pub fn line(game: &Omok, scene: &Scene<Omok>) -> Vec<Point> {
    let first = scene.proved.filter(|_| scene.hand.step > 0);
    first.map_or(Vec::new(), |first| search::line(&game.board, first))
}

/// The game after the steps taken so far, in which only those have numbers.
pub fn walked(game: &Omok, line: &[Point], steps: usize) -> Omok {
    let start = Omok { order: Vec::new(), ..game.clone() };
    line.iter().take(steps).fold(start, |game, &point| game.play(point))
}

/// The buttons, and what the latest step does.
pub fn panel(game: &Omok, scene: &Scene<Omok>) -> Option<Node> {
    scene.proved?;
    let line = line(game, scene);
    let step = scene.hand.step.min(line.len());
    let caption = match step.checked_sub(1) {
        Some(before) => caption(&walked(game, &line, before), &line, before),
        None if scene.hand.step > 0 => "이 수순은 너무 길어 여기서 보여 줄 수 없습니다.".into(),
        None => "증명된 수순 하나를 판 위에 놓아 봅니다.".into(),
    };
    let control = |label, target: usize, is_on| {
        controls::control("line", label, is_on).attr("data-value", &target.to_string())
    };
    let buttons = el("div", "pager")
        .child(control("수순 뒤로", step.saturating_sub(1), step > 0))
        .child(control("수순 앞으로", step + 1, scene.hand.step == 0 || step < line.len()));
    let caption = el("p", "key").attr("aria-live", "polite").text(&caption);
    let mut panel = el("div", "omok-stepper").child(buttons).child(caption);
    if !line.is_empty() {
        panel.push(copy(game, &line, step));
    }
    Some(panel)
}

/// The same steps once more, for a screen on which the board has scrolled away from the buttons.
fn copy(game: &Omok, line: &[Point], step: usize) -> Node {
    let window = Window::around(&[&game.stones(), line].concat(), 1);
    let game = Omok { window, ..walked(game, line, step) };
    let board = game.draw(&Scene::still(&game, NUMBERS.bit));
    el("div", "line-figure").attr("aria-hidden", "true").child(board)
}

fn caption(game: &Omok, line: &[Point], index: usize) -> String {
    let (point, side) = (line[index], words::side(game.board.turn()));
    let idea =
        Idea::of(&game.board, point).name().map_or(String::new(), |idea| format!("({idea})"));
    let result = if index + 1 == line.len() {
        format!("{side}이 이깁니다.")
    } else {
        game.play(point).remark()
    };
    format!("{}/{} {side} {point}{idea}. {result}", index + 1, line.len())
}
