//! What is drawn on a board besides the position.

use super::analysis::{Analysis, Knowledge};
use super::moves::Move;
use super::outcome::Value;
use crate::tree::{Node, el};
use std::ops::Deref;

/// A view that the reader can switch on. Links store the ones that are on as the sum of their bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    /// The first of a game's own.
    First = 1,
    /// The second of a game's own.
    Second = 2,
    /// Labels each move with what it is worth.
    Winning = 4,
}

impl Lens {
    /// The lenses, in the order that a game names them.
    pub const ALL: [Lens; 3] = [Lens::First, Lens::Second, Lens::Winning];

    /// Whether it is among these bits.
    pub fn is_in(self, lenses: u8) -> bool {
        lenses & self as u8 != 0
    }
}

/// The bit of [`Lens::Winning`].
pub const WINNING_LENS: u8 = Lens::Winning as u8;

/// What to draw on a board besides the position.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    /// The button that is the board's tab stop. Without one the board is a still figure.
    pub focus: Option<Move>,
    /// The move under the pointer.
    pub preview: Option<Move>,
    /// A suggested move.
    pub hint: Option<Move>,
    /// A move whose whereabouts are hinted at.
    pub region: Option<Move>,
    /// In a review, the move that was played next.
    pub played: Option<Move>,
    /// The lenses that are on.
    pub lenses: u8,
    /// The labels for [`WINNING_LENS`].
    pub known: Option<&'a Knowledge>,
    /// Whether to leave room for any start that may be dealt.
    pub reserve: bool,
}

impl Marks<'_> {
    /// The element around a board: a group of buttons, or a picture described by `label`.
    pub fn frame(&self, class: &str, label: &str, rows: usize, columns: usize) -> Node {
        el("div", class)
            .attr("role", if self.focus.is_some() { "group" } else { "img" })
            .attr("aria-label", label)
            .attr("data-rows", &rows.to_string())
            .attr("data-columns", &columns.to_string())
    }

    /// Whether `lens` is on.
    pub fn shows(&self, lens: Lens) -> bool {
        lens.is_in(self.lenses)
    }

    /// A stone or a cell: a button on a live board, with its label where the lens has one.
    pub fn spot(&self, class: &str, at: Move, label: &str) -> Node {
        Scene::from(*self).spot(class, at, label)
    }
}

/// The [`Marks`], with draws and a half-made move.
#[derive(Clone, Copy, Default)]
pub struct Scene<'a> {
    /// The marks.
    pub marks: Marks<'a>,
    /// The button held by the first press of a move that takes two.
    pub held: Option<Move>,
    /// The move that a hint or a review has a proof for, whose line the game may offer to show.
    pub proved: Option<Move>,
    /// How many moves of that line are on show. The action `line` sets it.
    pub step: usize,
    drawing: &'a [Move],
}

impl<'a> From<Marks<'a>> for Scene<'a> {
    fn from(marks: Marks<'a>) -> Scene<'a> {
        Scene { marks, held: None, proved: None, step: 0, drawing: &[] }
    }
}

impl<'a> Deref for Scene<'a> {
    type Target = Marks<'a>;

    fn deref(&self) -> &Marks<'a> {
        &self.marks
    }
}

impl<'a> Scene<'a> {
    /// A still figure seen through these lenses.
    pub fn still(lenses: u8) -> Scene<'a> {
        Marks { lenses, ..Marks::default() }.into()
    }

    /// The same, with labels for [`Lens::Winning`].
    #[must_use]
    pub fn labelled(mut self, analysis: &'a Analysis) -> Scene<'a> {
        self.marks.known = Some(&analysis.decided);
        self.drawing = &analysis.drawing;
        self
    }

    /// What the move with this code is proved to be worth, if the lens that shows it is on.
    pub fn value(&self, played: Move) -> Option<Value> {
        match self.known.filter(|_| self.shows(Lens::Winning))?.label(played) {
            Some(true) => Some(Value::Win),
            Some(false) => Some(Value::Loss),
            None => self.drawing.contains(&played).then_some(Value::Draw),
        }
    }

    /// A stone or a cell that makes the move with its own code: a button on a live board.
    pub fn spot(&self, class: &str, at: Move, label: &str) -> Node {
        self.spot_for(class, at, label, Some(at))
    }

    /// The same, for one that makes the move `played`, or none by itself.
    pub fn spot_for(&self, class: &str, at: Move, label: &str, played: Option<Move>) -> Node {
        let value = played.and_then(|played| self.value(played));
        let mut node = el(if self.focus.is_some() { "button" } else { "span" }, class);
        if let Some(focus) = self.focus {
            let mut spoken = String::from(label);
            if let Some(value) = value {
                spoken += &format!(", {}", value.label());
            }
            if played.is_some() && self.hint == played {
                spoken += ", 힌트";
            }
            node.set("type", "button");
            node.set("data-move", &at.to_string());
            node.set("tabindex", if focus == at { "0" } else { "-1" });
            node.set("aria-label", &spoken);
        }
        if let Some(value) = value {
            node.set("data-outcome", value.name());
        }
        node
    }
}
