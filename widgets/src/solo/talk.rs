//! What a solo board and its game tell each other.

use crate::game::Move;
use crate::tree::{Node, button};

/// Something that the reader did on the game's own part of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input<'a> {
    /// A `data-move` button was pressed.
    Press(Move),
    /// A key was pressed, on this `data-move` button or elsewhere in the board.
    Key(&'a str, Option<Move>),
    /// One of the game's own controls was used: its `data-action` and `data-value`.
    Act(&'a str, &'a str),
}

/// What an [`Input`] comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply<M> {
    /// This legal move is made.
    Play(M),
    /// No move is made, and the status line says this, unless it is empty.
    Say(String),
    /// It means nothing to the game. A key then does what it would have done.
    Ignored,
}

/// What a board wants to know about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need<M> {
    /// Its hint.
    Hint,
    /// The judgement of this move.
    Judgement(M),
}

/// A hint.
#[derive(Clone)]
pub struct Advice<M> {
    /// The move to mark.
    pub suggestion: Option<M>,
    /// What to do, and why.
    pub text: String,
    /// What 풀이 보기 unfolds.
    pub working: Option<Node>,
}

impl<M> Advice<M> {
    /// A hint with no working.
    pub fn new(suggestion: Option<M>, text: String) -> Advice<M> {
        Advice { suggestion, text, working: None }
    }
}

/// What a move was worth, in `data-judged`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// A best move.
    Good,
    /// Neither best nor a mistake.
    Neutral,
    /// A move that a review lists.
    Mistake,
}

impl Grade {
    /// Its name in attributes.
    pub fn name(self) -> &'static str {
        match self {
            Grade::Good => "good",
            Grade::Neutral => "neutral",
            Grade::Mistake => "mistake",
        }
    }
}

/// What a review says of a move.
#[derive(Clone)]
pub struct Judgement<M> {
    /// What it was worth.
    pub grade: Grade,
    /// The sentences that follow the telling of the move.
    pub text: String,
    /// A move to mark beside it.
    pub better: Option<M>,
}

impl<M> Judgement<M> {
    /// A judgement, with any better move.
    pub fn new(grade: Grade, text: String, better: Option<M>) -> Judgement<M> {
        Judgement { grade, text, better }
    }
}

/// A row of the settings: its label, and the starts that it offers, each with its own label. The
/// one that encodes like the board's start is shown as chosen.
pub type Choices<G> = (&'static str, Vec<(String, G)>);

/// A button that starts over from this encoded start.
pub fn start_button(label: &str, encoded: &str) -> Node {
    button("start", label).attr("data-value", encoded)
}
