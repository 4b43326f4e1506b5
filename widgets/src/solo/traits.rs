//! What a game for one implements, on the type of its positions, and the scene that it draws.

use super::talk::{Advice, Choices, Input, Judgement, Need, Reply};
use crate::game::{Marks, Move};
use crate::tree::Node;
use games::{Level, Random};
use std::ops::Deref;

/// A position, with its rule's parameters and all that the game remembers.
pub trait Rules: Clone + 'static {
    /// A move.
    type Move: Copy + PartialEq;

    /// Whether the game hides something. A puzzle's answer is then sealed in the page.
    const HAS_SECRET: bool = false;

    /// Reads a start of the game named `game`. The text may come from a damaged link.
    fn decode(game: &str, text: &str) -> Option<Self>;
    /// A start with its rule, in letters, digits, `.` and `-`. Pages and links show this, so a
    /// secret is written as the seed that deals it.
    fn encode(&self) -> String;
    /// The position as `data-position` shows it.
    fn notation(&self) -> String;

    /// A move in letters, digits and `.`. Links store this.
    fn write_move(&self, played: Self::Move) -> String;
    /// The legal move that is written so.
    fn read_move(&self, text: &str) -> Option<Self::Move>;
    /// The position after a legal move.
    fn play(&self, played: Self::Move) -> Self;
    /// Whether no move is left to make.
    fn is_over(&self) -> bool;
    /// Whether it has ended as the reader wanted.
    fn is_solved(&self) -> bool {
        self.is_over()
    }
}

/// Hints, judgements and puzzles.
pub trait Engine: Rules {
    /// A best move and its reason. `found` is the answer to [`Engine::question`], or nothing.
    fn hint(&self, found: &str) -> Advice<Self::Move>;
    /// What a legal move was worth. `found` is as for a hint.
    fn judge(&self, played: Self::Move, found: &str) -> Judgement<Self::Move>;
    /// A puzzle under this position's rule. What a seed gives must never change.
    fn puzzle(&self, level: Level, random: &mut Random) -> Self;
    /// Every right move, where this position is a puzzle.
    fn answers(&self) -> Vec<Self::Move>;

    /// A random start under the same rule, in a game that has them.
    fn deal(&self, _random: &mut Random) -> Option<Self> {
        None
    }
    /// What the worker must work out first, where `need` takes too long for the page. The board
    /// asks each question once, and keeps its answer. It has no line break.
    fn question(&self, _need: Need<Self::Move>) -> Option<String> {
        None
    }
    /// Answers a question, in the worker.
    fn think(_question: &str) -> String {
        String::new()
    }
}

/// The board, and presses and keys turned into moves.
pub trait View: Rules {
    /// What the reader holds that is no part of the game: a half-made move, and any notes. A new
    /// game starts from the default.
    type Hand: Default;

    /// Up to three lenses, in the order of `Lens::ALL`: each one's name in `show`, and its label.
    const LENSES: &'static [(&'static str, &'static str)] = &[];
    /// The bits of the lenses that give a hint away, which `hint: off` does not offer.
    const SPOILERS: u8 = 0;
    /// Whether the settings have a switch for dealing random starts.
    const OFFERS_DEALING: bool = false;
    /// How to use [`View::editor`], or nothing in a game that has none.
    const HOW_TO_EDIT: &'static str = "";

    /// The board, made of `scene.frame` and `scene.spot`.
    fn draw(&self, scene: &Scene<Self>) -> Node;
    /// The `data-move` buttons that it draws. Arrow keys take their numbers as row and column.
    fn buttons(&self) -> Vec<Move>;
    /// What a press, a key or one of the game's own controls comes to.
    fn input(&self, hand: &mut Self::Hand, input: Input) -> Reply<Self::Move>;

    /// Lets go of a half-made move, as the position changes. Notes may stay.
    fn release(hand: &mut Self::Hand) {
        *hand = Self::Hand::default();
    }
    /// What the lenses show beside the board.
    fn panel(&self, _scene: &Scene<Self>) -> Option<Node> {
        None
    }
    /// The board with buttons that change it, each made by [`super::start_button`].
    fn editor(&self, scene: &Scene<Self>) -> Node {
        self.draw(scene)
    }
    /// The rows of the settings at this start. Where the board deals, it deals from the one chosen.
    fn choices(&self) -> Vec<Choices<Self>> {
        Vec::new()
    }
}

/// The game so far, and the marks on it. It derefs to [`Marks`] for `frame`, `spot`, `shows` and
/// `focus`, which a still figure lacks.
pub struct Scene<'a, G: View> {
    /// The tab stop, the lenses, and in `preview` the button under the pointer.
    pub marks: Marks<'a>,
    /// What the reader holds.
    pub hand: &'a G::Hand,
    /// The start, and the position after each move, those after the one on show too.
    pub line: &'a [G],
    /// The moves between them.
    pub moves: &'a [G::Move],
    /// Which of `line` is on show.
    pub ply: usize,
    /// The move that a hint or a review suggests.
    pub suggested: Option<G::Move>,
    /// In a review, the move that was made next.
    pub next: Option<G::Move>,
    /// In a review, the judgement of each move, once it is known. Otherwise there are none.
    pub judgements: &'a [Option<Judgement<G::Move>>],
    /// Whether this is a puzzle that has no answer yet, which nothing may give away.
    pub is_asking: bool,
    /// Whether the board takes moves now.
    pub takes_moves: bool,
}

impl<'a, G: View> Scene<'a, G> {
    /// A still figure of the last of `line`, seen through these lenses.
    pub fn still(line: &'a [G], moves: &'a [G::Move], hand: &'a G::Hand, lenses: u8) -> Self {
        Scene {
            marks: Marks { lenses, ..Marks::default() },
            hand,
            line,
            moves,
            ply: moves.len(),
            suggested: None,
            next: None,
            judgements: &[],
            is_asking: false,
            takes_moves: false,
        }
    }
}

impl<'a, G: View> Deref for Scene<'a, G> {
    type Target = Marks<'a>;

    fn deref(&self) -> &Marks<'a> {
        &self.marks
    }
}

/// The words, in Korean, for the reader.
pub trait Coach: View {
    /// The goal and how to make a move, said before the first one.
    fn how(&self) -> String;
    /// What a puzzle at this position asks, on a board and on paper.
    fn task(&self) -> String;
    /// A move as a short noun phrase.
    fn name(&self, played: Self::Move) -> String;
    /// A move, and what came of it, in a sentence or two.
    fn tell(&self, played: Self::Move) -> String;
    /// How the game has ended here, `moves` after `start`.
    fn result(&self, start: &Self, moves: usize) -> String;
    /// The line above the board, such as the count of moves.
    fn score(&self, scene: &Scene<Self>) -> String;
    /// A puzzle's first two hints.
    fn nudges(&self) -> [String; 2];
    /// Why `played` is no right answer to this puzzle.
    fn fault(&self, played: Self::Move) -> String;
    /// What heads a review's list of this many mistakes.
    fn summary(&self, mistakes: usize) -> String;

    /// How to give a puzzle's answer, where the goal is said already.
    fn how_to_answer(&self) -> String {
        self.how()
    }
    /// These moves as alternatives.
    fn names(&self, moves: &[Self::Move]) -> String {
        let mut names = String::new();
        for &played in moves {
            names += if names.is_empty() { "" } else { " 또는 " };
            names += &self.name(played);
        }
        names
    }
    /// What the status line adds while the game goes on.
    fn remark(&self) -> String {
        String::new()
    }
    /// A puzzle's answer in full, as its last hint.
    fn solution(&self) -> Option<Advice<Self::Move>> {
        None
    }
}

/// A game for one, with all that a board needs. Whatever has the traits is one.
pub trait Solo: Engine + Coach {}

impl<G: Engine + Coach> Solo for G {}
