//! The list of guesses and their answers.

use super::game::{Codes, Role};
use super::{phrases, pieces};
use crate::game::{Grade, Lens, Scene};
use crate::html::{Node, el};

pub const COUNT: Lens = Lens { bit: 1, name: "count", label: "후보 개수" };

/// How many rows a live board has room for. More scroll, so that the keypad holds still.
const ROWS: usize = 8;

pub fn draw(game: &Codes, scene: &Scene<Codes>) -> Node {
    let is_review = !scene.judgements.is_empty() && game.role != Role::Solver;
    // A review shows later guesses too, as long as the one under review stays in sight.
    let last = (scene.ply + 1).max(ROWS).min(scene.moves.len());
    let shown = if is_review { &scene.line[last] } else { game };
    let faulted = faulted_clues(game, scene);
    let (rule, mut list) = (game.rule(), el("ol", "codes-rows"));
    for (index, clue) in shown.known.clues().iter().enumerate() {
        let mut row = el("li", "")
            .child(pieces::code(rule, clue.guess, &scene.hand))
            .child(pieces::answer(rule, clue.answer));
        if is_review || scene.shows(COUNT) {
            row.push(el("span", "codes-left").text(&phrases::count(shown.counts[index + 1])));
        }
        let judgement = scene.judgements.get(index).filter(|_| is_review);
        row.flag("data-wasted", judgement.is_some_and(|it| it.grade == Grade::Mistake));
        row.flag("data-current", is_review && index == scene.ply);
        row.flag("data-conflict", faulted.contains(&index));
        row.flag("data-won", clue.answer == rule.win());
        list.push(row);
    }
    let mut log = el("div", "codes-log");
    if scene.focus.is_some() && game.role != Role::Solver {
        log.set("data-fixed", "");
        if list.children.len() > ROWS {
            log.set("tabindex", "0");
        }
    }
    log.child(list)
}

/// The clues that were answered wrongly, those that contradict each other, or the one that rules out the guess being discussed.
fn faulted_clues(game: &Codes, scene: &Scene<Codes>) -> Vec<usize> {
    let is_review = !scene.judgements.is_empty();
    let end = if is_review { &scene.line[scene.moves.len()] } else { game };
    if !end.slips().is_empty() {
        return end.slips();
    }
    let after = scene.line.get(scene.ply + 1).filter(|_| is_review).unwrap_or(game);
    let guess = match scene.played.filter(|_| is_review).and_then(|turn| game.clue(turn)) {
        Some(clue) => Some(clue.guess),
        None => game.attempt,
    };
    let mut faulted = after.known.conflict();
    if faulted.is_empty() {
        faulted.extend(guess.and_then(|guess| game.known.ruled_out_by(guess)));
    }
    faulted
}
