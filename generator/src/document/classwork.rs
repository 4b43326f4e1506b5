//! The fences that need no game: `quiz` and `grade`.

use messages::tr;
use widgets::ENTRIES;
use widgets::author::{Fence, Figure, Problem, names, tidy};
use widgets::homework::Desk;
use widgets::live::Live;
use widgets::task::Source;
use widgets::tree::el;

/// `quiz` or `grade`, where an info string is one of them, alone or after a game's name.
pub fn kind(info: &str) -> Option<&'static str> {
    let info = tidy(info).to_lowercase();
    let (game, word) = info.rsplit_once(' ').unwrap_or(("", &info));
    let is_game = ENTRIES.iter().any(|entry| {
        names::english(game.trim(), &[entry.family.name], entry.extras.korean).is_some()
    });
    names::english(word, &["quiz", Desk::KIND], &[]).filter(|_| game.is_empty() || is_game)
}

/// The box in which a teacher marks homework.
pub fn grade(lines: &[&str]) -> Fence {
    if lines.iter().any(|line| !tidy(line).is_empty()) {
        let message = tr!("a `grade` block has no lines");
        let fix = tr!("leave it empty, and paste the links into the box on the built page");
        return Fence::Broken(vec![Problem::new(message, fix)]);
    }
    let desk = Desk::new(Source::named).view();
    let node = el("figure", "figure").attr("data-block", Desk::KIND).child(desk);
    // It shares the homework's style and script.
    let figure = Figure { node, live: true, sketch: None };
    Fence::Block { game: "homework", figure, facts: Box::default() }
}
