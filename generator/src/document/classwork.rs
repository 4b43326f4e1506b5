//! The fences that need no game: `quiz` and `grade`.

use messages::tr;
use widgets::ENTRIES;
use widgets::author::{Figure, Problem, names, tidy};
use widgets::homework::MarkingBox;
use widgets::html::el;
use widgets::syntax::Fence;
use widgets::widget::Widget;

/// `quiz` or `grade`, where an info string is one of them, alone or after a game's name.
pub fn kind(info: &str) -> Option<&'static str> {
    let info = tidy(info).to_lowercase();
    let (game, word) = info.rsplit_once(' ').unwrap_or(("", &info));
    let is_game = ENTRIES
        .iter()
        .any(|entry| names::english(game.trim(), &[entry.name], entry.vocabulary.korean).is_some());
    names::english(word, &["quiz", MarkingBox::KIND], &[]).filter(|_| game.is_empty() || is_game)
}

/// The box in which a teacher marks homework.
pub fn grade(lines: &[&str]) -> Fence {
    if lines.iter().any(|line| !tidy(line).is_empty()) {
        let message = tr!("a `grade` block has no lines");
        let fix = tr!("leave it empty, and paste the links into the box on the built page");
        return Fence::Broken(vec![Problem::new(message, fix)]);
    }
    let marking = MarkingBox::new(widgets::games::dealer).view();
    let node = el("figure", "figure").attr("data-block", MarkingBox::KIND).child(marking);

    let figure = Figure { node, live: true, sketch: None };
    Fence::Block { game: MarkingBox::KIND, figure, facts: Box::default() }
}
