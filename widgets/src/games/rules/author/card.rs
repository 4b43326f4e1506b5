//! The figure of a definition.

use crate::author::{Figure, Sketched};
use crate::game::Scene;
use crate::games::rules::free::Free;
use crate::games::rules::game::Defined;
use crate::games::rules::invention::Invention;
use crate::games::rules::sentences;
use crate::html::el;

/// The game's start, with its name and its rules in words.
pub fn card(invention: &Invention) -> Figure {
    fn still<G: Sketched>(start: &G) -> Figure {
        Figure { sketch: Some(start.sketch()), ..start.draw(&Scene::still(start, 0)).into() }
    }
    let start = Defined::new(invention.clone(), |game| Some(game.start()));
    let board = start.map_or_else(|| still(&Free(invention.clone())), |start| still(&start));
    let words =
        el("div", "").child(el("b", "").text(&invention.name)).child(sentences::list(invention));
    Figure { node: el("div", "still rules-card").child(board.node).child(words), ..board }
}
