//! How a game draws its board, and turns presses and keys into moves.

use super::analysis::{Analysis, Value};
use super::spot::Spot;
use super::words::{Judgement, Words};
use crate::html::{Node, el};

/// A view that the reader can switch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lens {
    /// 1, 2 or 4. Links store the lenses that are on as the sum of these.
    pub bit: u8,
    /// Its name in `show`.
    pub name: &'static str,
    /// What readers call it.
    pub label: &'static str,
}

impl Lens {
    /// The lens that labels each move with what the search finds it to be worth.
    pub const WINNING: Lens = Lens { bit: 4, name: "winning", label: "이기는 수" };

    /// Whether it is among these bits.
    pub fn is_in(self, lenses: u8) -> bool {
        lenses & self.bit != 0
    }
}

/// Something that the reader did on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input<'a> {
    /// A `data-move` button was pressed.
    Press(Spot),
    /// A key was pressed, on this button or elsewhere in the board.
    Key(&'a str, Option<Spot>),
    /// A control was used: its `data-action` and `data-value`.
    Act(&'a str, &'a str),
}

/// What an [`Input`] comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply<M> {
    /// This legal move is made.
    Play(M),
    /// No move is made, and the status line says this, unless it is empty.
    Say(String),
    /// It means nothing to the game. A key or a control then does what it does on any board.
    Ignored,
}

/// A row of the settings: its label, and the starts that it offers, each with its own label.
pub type Choices<G> = (&'static str, Vec<(String, G)>);

/// A game's board.
pub trait View: Words {
    /// What the reader holds that is no part of the game: a half-made move, and any notes. A new
    /// game starts from the default.
    type Hand: Clone + Default;

    /// Its lenses.
    const LENSES: &[Lens] = &[Lens::WINNING];
    /// The bits of those that give a hint away, which `hint: off` does not offer.
    const SPOILERS: u8 = u8::MAX;
    /// The signs of a winning, a drawing and a losing move in the key to [`Lens::WINNING`].
    const SIGNS: [&str; 3] = ["○", "△", "×"];
    /// Whether a first tap only previews, unless the author says otherwise.
    const CONFIRMS: bool = false;
    /// How to use [`View::editor`], or nothing in a game that has none.
    const HOW_TO_EDIT: &str = "";
    /// Whether the settings have a switch for dealing random starts.
    const OFFERS_DEALING: bool = false;
    /// Whether each of [`View::choices`] is only a rule, under which a dealing board deals anew.
    const CHOICES_ARE_RULES: bool = false;

    /// The board, made of [`Scene::frame`] and [`Scene::spot`].
    fn draw(&self, scene: &Scene<Self>) -> Node;
    /// The buttons that [`View::draw`] makes.
    fn spots(&self) -> Vec<Spot>;

    /// The button on which the keyboard enters the board, if that is not the first.
    fn entrance(&self) -> Option<Spot> {
        None
    }
    /// The button that `key` leads to, if it is an arrow key. A board of points and lines, or a
    /// ring, has its own ways.
    fn neighbour(&self, from: Spot, key: &str) -> Option<Spot> {
        from.toward(key, &self.spots())
    }
    /// What a press, a key or a control comes to. By default a press makes the move that is written
    /// like its button. A move leaves `hand` as it is, since a finger may yet have to confirm it.
    fn input(&self, _hand: &mut Self::Hand, input: Input) -> Reply<Self::Move> {
        let Input::Press(at) = input else { return Reply::Ignored };
        self.read_move(&at.write()).map_or_else(|| Reply::Say(self.refuse(at)), Reply::Play)
    }
    /// The move that pressing `at` would make.
    fn preview(&self, hand: &Self::Hand, at: Spot) -> Option<Self::Move> {
        match self.input(&mut hand.clone(), Input::Press(at)) {
            Reply::Play(played) => Some(played),
            Reply::Say(_) | Reply::Ignored => None,
        }
    }
    /// Lets go of a half-made move, as the position changes. Notes may stay.
    fn release(hand: &mut Self::Hand) {
        *hand = Self::Hand::default();
    }

    /// The notes in `hand`, in letters and digits, so that a reload keeps them.
    fn write_hand(_hand: &Self::Hand) -> String {
        String::new()
    }

    /// Reads what [`View::write_hand`] wrote.
    fn read_hand(_text: &str) -> Self::Hand {
        Self::Hand::default()
    }

    /// The button that makes a typed move, in a game that has one.
    fn confirmer(&self) -> Option<Spot> {
        None
    }

    /// What the lenses show beside the board.
    fn panel(&self, _scene: &Scene<Self>) -> Option<Node> {
        None
    }
    /// The board with buttons that change it, each made by `controls::start_button`.
    fn editor(&self, scene: &Scene<Self>) -> Node {
        self.draw(scene)
    }
    /// The rows of the settings at this start.
    fn choices(&self) -> Vec<Choices<Self>> {
        Vec::new()
    }
    /// In a game for one, the line above the board.
    fn score(&self, scene: &Scene<Self>) -> String {
        format!("{}수", scene.ply)
    }
    /// What a review adds to its chart of the game with these positions.
    fn chart(_line: &[Self]) -> Vec<Node> {
        Vec::new()
    }

    /// Whether [`Lens::WINNING`] is this game's, and is among these bits.
    fn has_labels(lenses: u8) -> bool {
        Self::SEARCHES && Lens::WINNING.is_in(lenses)
    }
}

/// The game so far, and what is drawn on its board besides the position.
pub struct Scene<'a, G: View> {
    /// The start, and the position after each move, those after the one on show too.
    pub line: &'a [G],
    /// The moves between them.
    pub moves: &'a [G::Move],
    /// Which of `line` is on show.
    pub ply: usize,
    /// The button that is the board's tab stop. Without one the board is a still figure.
    pub focus: Option<Spot>,
    /// What the reader holds.
    pub hand: G::Hand,
    /// The bits of the lenses that are on.
    pub lenses: u8,
    /// The move under the pointer.
    pub preview: Option<G::Move>,
    /// The move that a hint or a review suggests.
    pub hint: Option<G::Move>,
    /// A move whose whereabouts are hinted at.
    pub region: Option<G::Move>,
    /// In a review, the move that was made next.
    pub played: Option<G::Move>,
    /// The move that a hint or a review has a proof for, whose line the game may offer to show.
    pub proved: Option<G::Move>,
    /// What [`Lens::WINNING`] would show.
    pub labels: Option<&'a Analysis<G::Move>>,
    /// In a review, the judgement of each move. Otherwise there are none.
    pub judgements: &'a [Judgement<G::Move>],
    /// Whether to leave room for any start that may be dealt.
    pub reserve: bool,
    /// Whether this is a puzzle that has no answer yet, which nothing may give away.
    pub is_asking: bool,
    /// Whether the board takes moves now.
    pub takes_moves: bool,
}

impl<'a, G: View> Scene<'a, G> {
    /// A still figure of `position`, seen through these lenses.
    pub fn still(position: &'a G, lenses: u8) -> Self {
        Scene {
            line: std::slice::from_ref(position),
            moves: &[],
            ply: 0,
            focus: None,
            hand: G::Hand::default(),
            lenses,
            preview: None,
            hint: None,
            region: None,
            played: None,
            proved: None,
            labels: None,
            judgements: &[],
            reserve: false,
            is_asking: false,
            takes_moves: false,
        }
    }

    /// Whether `lens` is on.
    pub fn shows(&self, lens: Lens) -> bool {
        lens.is_in(self.lenses)
    }

    /// What `played` is proved to be worth, if the lens that shows it is on.
    pub fn value(&self, played: G::Move) -> Option<Value> {
        self.labels.filter(|_| G::has_labels(self.lenses))?.label(played)
    }

    /// The element around a board: a group of buttons, or a picture described by `label`.
    pub fn frame(&self, class: &str, label: &str, rows: usize, columns: usize) -> Node {
        el("div", class)
            .attr("role", if self.focus.is_some() { "group" } else { "img" })
            .attr("aria-label", label)
            .attr("data-rows", &rows.to_string())
            .attr("data-columns", &columns.to_string())
    }

    /// A stone or a cell, which on a live board is a button. It is labelled as the move `played`,
    /// if it makes one by itself.
    pub fn spot(&self, class: &str, at: Spot, label: &str, played: Option<G::Move>) -> Node {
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
