//! A game with its type erased, as the boards and the authors' blocks see it.
//!
//! A position names its game, a game its blocks, and a block its game, so they share this file.

use super::advice::{Hint, Outlook};
use super::analysis::{Analysis, Effort, Goal, Knowledge};
use super::caveats::Caveats;
use super::marks::{Marks, Scene};
use super::moves::{HOW_TO_CONFIRM, Move, Press};
use super::outcome::{Outcome, Player, Value};
use crate::tree::Node;
use games::{Level, Random, Strength};
use std::rc::Rc;

/// A position of any game.
pub type Position = Rc<dyn Game>;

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
    /// is bit `n` of [`Marks::lenses`], and the last is the winning lens. One with no name is not offered.
    pub lenses: [(&'static str, &'static str); 3],
    /// How to make a move, said before the first one.
    pub how: &'static str,
    /// How to set up a position, or nothing in a game with no editor.
    pub how_to_edit: &'static str,
    /// Whether a first tap only previews, unless the author says otherwise.
    pub confirms: bool,
    /// Reads what [`Game::encode`] wrote.
    pub decode: fn(&str) -> Option<Position>,
    /// Makes a puzzle, with all its winning moves.
    pub puzzle: fn(Level, &mut Random) -> (Position, Vec<Move>),
    /// The blocks and values that authors can write.
    #[cfg(feature = "author")]
    pub vocabulary: vocabulary::Vocabulary,
}

/// A row of the settings: its label, and the starts that it offers, each with its own label.
pub type Choices = (&'static str, Vec<(String, Position)>);

/// A position, with all that the widgets ask of it. Text is Korean, for the reader.
///
/// The methods with defaults add draws, guesses and moves of two presses, and the boards call
/// those. A [`super::Duel`] gets all of them from its four traits.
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
    /// The button on which the keyboard enters the board, if that is not the first.
    fn entrance(&self) -> Option<Move> {
        None
    }
    /// The board.
    fn draw(&self, marks: &Marks) -> Node;
    /// The board with buttons that change it, each made by [`crate::drawing::start_button`].
    fn editor(&self, marks: &Marks) -> Node;
    /// What the lenses show beside the board.
    fn panel(&self, marks: &Marks) -> Option<Node>;
    /// A picture for link previews.
    #[cfg(feature = "author")]
    fn sketch(&self) -> super::building::Sketch;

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

    /// Whether the game can end in a draw.
    fn has_draws(&self) -> bool {
        false
    }
    /// The signs of a winning, a drawing and a losing move.
    fn signs(&self) -> [&'static str; 3] {
        Value::SIGNS
    }
    /// How the game stands.
    fn outcome(&self) -> Outcome {
        match self.winner() {
            Some(winner) => Outcome::Win(winner),
            None if self.moves().is_empty() => Outcome::Draw,
            None => Outcome::Ongoing,
        }
    }
    /// [`Game::solve`], with draws and a guess.
    fn analyse(&self, goal: Goal, effort: Effort, analysis: &mut Analysis) -> u64 {
        self.solve(goal, effort, &mut analysis.decided)
    }
    /// [`Game::choose`], with draws and a guess.
    fn reply(&self, strength: Strength, analysis: &Analysis, random: &mut Random) -> Option<Move> {
        self.choose(strength, &analysis.decided, random)
    }
    /// A puzzle under this position's rule, with all its right moves.
    fn puzzle_like(&self, level: Level, random: &mut Random) -> (Position, Vec<Move>) {
        (self.family().puzzle)(level, random)
    }
    /// What a puzzle at this position asks for.
    fn aim(&self) -> Value {
        Value::Win
    }
    /// Whether a move that is not in a puzzle's key reaches its aim after all, if that is known.
    fn grade(&self, _played: Move) -> Option<bool> {
        Some(false)
    }
    /// What to say in place of the usual words, if the engine can't solve the game.
    fn caveats(&self) -> Option<&'static Caveats> {
        None
    }
    /// How to make the move that a first tap has previewed.
    fn how_to_confirm(&self) -> &'static str {
        HOW_TO_CONFIRM
    }
    /// What pressing `at` comes to, after the button `held`.
    fn press(&self, _held: Option<Move>, at: Move) -> Press {
        if self.moves().contains(&at) { Press::Play(at) } else { Press::Illegal }
    }
    /// [`Game::draw`] for a scene.
    fn draw_scene(&self, scene: &Scene) -> Node {
        self.draw(scene)
    }
    /// [`Game::panel`] for a scene.
    fn scene_panel(&self, scene: &Scene) -> Option<Node> {
        self.panel(scene)
    }
    /// [`Game::hint`], with draws and the opponent.
    fn advise(&self, hint: Hint) -> String {
        self.hint(hint.advice.into())
    }
    /// What a wrong answer has allowed here.
    fn refutation(&self) -> String {
        self.remark()
    }
    /// How to hold out in a lost game, as words that lead into a sentence.
    fn resistance(&self) -> &'static str {
        ""
    }
    /// Adds to a review's `chart` each player's [room](Game::room) along the `line` that starts here.
    /// As a method, it is left out of the module of a game that has no such count.
    fn add_rooms(&self, line: &[Position], chart: &mut Node) {
        if self.room().is_some() {
            let mut rooms = Vec::new();
            line.iter().for_each(|position| rooms.push(position.room().unwrap_or_default()));
            super::rooms::add_graph(&rooms, chart);
        }
    }
    /// [`Game::working`], where there is any.
    fn explain(&self, suggested: Option<Move>) -> Option<Node> {
        Some(self.working(suggested))
    }
}

#[cfg(feature = "author")]
pub mod vocabulary {
    use super::Family;
    use crate::game::building::{Entries, Figure, Function, Oracle};

    /// A game's blocks and values.
    pub struct Vocabulary {
        /// What may follow the game's name on a fence.
        pub blocks: &'static [BlockKind],
        /// What may follow the game's name in `{{game.function}}`.
        pub functions: &'static [Function],
    }

    /// One kind of block.
    pub struct BlockKind {
        /// Its name.
        pub name: &'static str,
        /// The keys it takes, besides `caption`.
        pub keys: &'static [&'static str],
        /// Whether it takes lines that are not `key: value`.
        pub rows: bool,
        /// Makes it, or leaves its problems in the block.
        pub build: fn(&mut Block) -> Option<Figure>,
    }

    /// A block's lines while its game reads them. Reading goes on past a problem, to find them all.
    pub struct Block<'a> {
        /// The game that it names.
        pub family: &'static Family,
        /// The build's solver.
        pub oracle: &'a Oracle,
        /// The lines that are not `key: value`, tidied, each with its number from 0.
        pub rows: Vec<(usize, String)>,
        pub(crate) entries: Entries<'a>,
    }
}
