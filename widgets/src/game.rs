//! What a game provides, so that play, review, puzzles and links are written once.

use crate::drawing::Marks;
use crate::knowledge::{Effort, Goal, Knowledge, Outlook};
use crate::tree::Node;
use games::{Level, Random, Strength};
use std::{fmt, rc::Rc};

/// A position of any game.
pub type Position = Rc<dyn Game>;

/// A player: 0 or 1, an index into [`Family::players`].
pub type Player = usize;

/// A button on a board, counting from 1: heap and stone, or row and column.
///
/// ```
/// use widgets::game::Move;
/// assert_eq!(Move::read("2,3"), Some(Move(2, 3)));
/// assert_eq!(Move(2, 3).to_string(), "2,3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub u8, pub u8);

impl Move {
    /// Reads `a,b`, or `a.b` as a link writes it.
    pub fn read(text: &str) -> Option<Move> {
        let (first, second) = text.split_once([',', '.'])?;
        Some(Move(first.parse().ok()?, second.parse().ok()?))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

/// A game as a whole.
pub struct Family {
    /// Its name in blocks, values, links and `data-game`.
    pub name: &'static str,
    /// Its name for readers.
    pub title: &'static str,
    /// The players in `data-turn` and `data-winner`.
    pub players: [&'static str; 2],
    /// What readers call each player beside their number, if anything.
    pub sides: [&'static str; 2],
    /// The views that a reader can switch on: each one's name in `show`, and its label. Lens `n`
    /// is bit `n` of [`Marks::lenses`], and the last is [`WINNING_LENS`].
    pub lenses: [(&'static str, &'static str); 3],
    /// How to make a move, said before the first one.
    pub how: &'static str,
    /// How to set up a position.
    pub how_to_edit: &'static str,
    /// Whether a first tap only previews, unless the author says otherwise.
    pub confirms: bool,
    /// Reads what [`Game::encode`] wrote.
    pub decode: fn(&str) -> Option<Position>,
    /// Makes a puzzle, with all its winning moves.
    pub puzzle: fn(Level, &mut Random) -> (Position, Vec<Move>),
    /// The blocks and values that authors can write.
    #[cfg(not(target_family = "wasm"))]
    pub vocabulary: crate::author::Vocabulary,
}

impl Family {
    /// The registered game of this name.
    pub fn named(name: &str) -> Option<&'static Family> {
        crate::GAMES.into_iter().find(|family| family.name == name)
    }
}

/// The lens that labels each move as winning or losing.
pub const WINNING_LENS: u8 = 4;

/// A row of the settings: its label, and the starts that it offers, each with its own label.
pub type Choices = (&'static str, Vec<(String, Position)>);

/// A position, with all that the widgets ask of it. Text is Korean, for the reader.
pub trait Game {
    /// The game that this is a position of.
    fn family(&self) -> &'static Family;
    /// The position as `data-position` shows it.
    fn notation(&self) -> String;
    /// The position with its rule and turn, in letters, digits, `.` and `-`. Links store this.
    fn encode(&self) -> String;

    /// The player to move.
    fn mover(&self) -> Player;
    /// Every legal move.
    fn moves(&self) -> Vec<Move>;
    /// The position after a legal move.
    fn play(&self, played: Move) -> Position;
    /// Who has won, once no move is left.
    fn winner(&self) -> Option<Player>;

    /// Adds to `known` what `effort` can prove toward `goal`, and returns the nodes spent.
    fn solve(&self, goal: Goal, effort: Effort, known: &mut Knowledge) -> u64;
    /// The computer's move. Only perfect play reads `known`, and guesses where that falls short.
    fn choose(&self, strength: Strength, known: &Knowledge, random: &mut Random) -> Option<Move>;

    /// A random start under the same rule, in a game that has them.
    fn deal(&self, random: &mut Random) -> Option<Position>;
    /// The other starts that the settings offer.
    fn choices(&self) -> Vec<Choices>;

    /// The buttons that [`Game::draw`] makes, in reading order.
    fn buttons(&self) -> Vec<Move>;
    /// The board.
    fn draw(&self, marks: &Marks) -> Node;
    /// The board with buttons that change it, each made by [`crate::drawing::start_button`].
    fn editor(&self, marks: &Marks) -> Node;
    /// What the lenses show beside the board.
    fn panel(&self, marks: &Marks) -> Option<Node>;
    /// A picture for link previews.
    #[cfg(not(target_family = "wasm"))]
    fn sketch(&self) -> crate::author::Sketch;

    /// A move as a short noun phrase.
    fn name(&self, played: Move) -> String;
    /// A move as a sentence with no subject.
    fn tell(&self, played: Move) -> String;
    /// Why a button is no legal move.
    fn refuse(&self, pressed: Move) -> String;
    /// How a game is won.
    fn goal(&self) -> &'static str;
    /// What the guide would have a learner notice here.
    fn remark(&self) -> String;
    /// A hint.
    fn hint(&self, outlook: Outlook) -> String;
    /// The working behind a hint.
    fn working(&self, suggested: Option<Move>) -> Node;
    /// A puzzle's first two hints toward `winning`: the idea, and the place.
    fn nudges(&self, winning: Move) -> [String; 2];
    /// Each player's room, in a game that has such a count.
    fn room(&self) -> Option<[u32; 2]>;
}
