//! What a game implements, on the type of its positions.

use super::advice::{Advice, Hint};
use super::analysis::{Analysis, Effort, Goal};
use super::marks::Scene;
use super::moves::{HOW_TO_CONFIRM, Move, Press};
use super::outcome::{Outcome, Player, Value};
use crate::tree::Node;
use games::{Level, Random, Strength};

/// A position, with its rule's parameters and the player to move.
pub trait Rules: Clone + 'static {
    /// A move.
    type Move: Copy;

    /// The game's name in blocks, values, links, `data-game` and the names of its files.
    const NAME: &'static str;
    /// The players in `data-turn` and `data-winner`.
    const PLAYERS: [&'static str; 2] = ["first", "second"];
    /// Whether the game can end in a draw.
    const HAS_DRAWS: bool = false;

    /// Reads what [`Rules::encode`] wrote. The text may come from a damaged link.
    fn decode(text: &str) -> Option<Self>;
    /// The position with its rule, in letters, digits, `.` and `-`. Links store this.
    fn encode(&self) -> String;
    /// The position as `data-position` shows it.
    fn notation(&self) -> String;

    /// The player to move, who may be the one who just moved.
    fn mover(&self) -> Player;
    /// Every legal move. There is none exactly when the game is over.
    fn moves(&self) -> Vec<Self::Move>;
    /// The position after a legal move.
    fn play(&self, played: Self::Move) -> Self;
    /// How the game stands.
    fn outcome(&self) -> Outcome;

    /// The two numbers that name a legal move here. Links store them.
    fn code(&self, played: Self::Move) -> Move;
    /// The legal move with this code.
    fn find(&self, code: Move) -> Option<Self::Move> {
        self.moves().into_iter().find(|&played| self.code(played) == code)
    }
}

/// Search, opponents and puzzles.
pub trait Engine: Rules {
    /// Whether every position could be proved, given time. If not, boards speak with
    /// [`super::Caveats`], and a review gives each position one slice.
    const SOLVES: bool = true;

    /// Adds what `effort` can find toward `goal`, and returns the nodes spent.
    fn analyse(&self, goal: Goal, effort: Effort, analysis: &mut Analysis) -> u64;
    /// The computer's move. Only perfect play waits for `analysis`, which may fall short.
    fn choose(
        &self,
        strength: Strength,
        analysis: &Analysis,
        random: &mut Random,
    ) -> Option<Self::Move>;
    /// A puzzle with all its right moves, under the rule of `like` or else the usual one. What a
    /// seed gives must never change.
    fn puzzle(like: Option<&Self>, level: Level, random: &mut Random) -> (Self, Vec<Self::Move>);

    /// What a puzzle at this position asks for: a win, or to hold the draw.
    fn aim(&self) -> Value {
        Value::Win
    }
    /// Whether a legal move that is not in a puzzle's key reaches its aim after all, or `None` where
    /// that is neither proved nor refuted. Marks rest on it, so it must not depend on the machine.
    fn grade(&self, _played: Self::Move) -> Option<bool> {
        Some(false)
    }
    /// A random start under the same rule, in a game that has them.
    fn deal(&self, _random: &mut Random) -> Option<Self> {
        None
    }
}

/// The board, and presses turned into moves.
pub trait View: Rules {
    /// Each lens's name in `show`, and its label. One with no name is not offered.
    const LENSES: [(&'static str, &'static str); 3] =
        [("", ""), ("", ""), ("winning", "이기는 수")];
    /// The signs of a winning, a drawing and a losing move in the key to its labels.
    const SIGNS: [&'static str; 3] = Value::SIGNS;
    /// Whether a first tap only previews, unless the author says otherwise.
    const CONFIRMS: bool = false;
    /// How to use [`View::editor`], or nothing in a game that has none.
    const HOW_TO_EDIT: &'static str = "";

    /// The board, made of [`super::Marks::frame`] and [`Scene::spot`].
    fn draw(&self, scene: &Scene) -> Node;
    /// The buttons that [`View::draw`] makes. Arrow keys take their numbers as row and column.
    fn buttons(&self) -> Vec<Move>;
    /// The button on which the keyboard enters the board, if that is not the first.
    fn entrance(&self) -> Option<Move> {
        None
    }

    /// What pressing `at` comes to, after the button `held`. By default, the move with that code.
    fn press(&self, _held: Option<Move>, at: Move) -> Press<Self::Move> {
        self.find(at).map_or(Press::Illegal, Press::Play)
    }
    /// What the lenses show beside the board.
    fn panel(&self, _scene: &Scene) -> Option<Node> {
        None
    }
    /// The board with buttons that change it, each made by [`super::start_button`].
    fn editor(&self, scene: &Scene) -> Node {
        self.draw(scene)
    }
    /// The rows of the settings: each one's label, and the starts that it offers with theirs.
    fn choices(&self) -> Vec<(&'static str, Vec<(String, Self)>)> {
        Vec::new()
    }
    /// Each player's room, for a review's chart, in a game that has such a count.
    fn room(&self) -> Option<[u32; 2]> {
        None
    }
}

/// The words, in Korean, for the reader.
pub trait Coach: Rules {
    /// The game's name.
    const TITLE: &'static str;
    /// What each player is called beside their number, if anything.
    const SIDES: [&'static str; 2] = ["", ""];
    /// How to make a move, said before the first one.
    const HOW: &'static str;
    /// How to make the move that a first tap has previewed.
    const HOW_TO_CONFIRM: &'static str = HOW_TO_CONFIRM;

    /// How a game is won.
    fn goal(&self) -> &'static str;
    /// A move as a short noun phrase.
    fn name(&self, played: Self::Move) -> String;

    /// A move as a sentence with no subject.
    fn tell(&self, played: Self::Move) -> String {
        self.name(played) + "에 두었습니다."
    }
    /// Why a button is no legal move.
    fn refuse(&self, _pressed: Move) -> String {
        "둘 수 없는 곳입니다.".into()
    }
    /// What the guide would have a learner notice here.
    fn remark(&self) -> String {
        String::new()
    }
    /// What a wrong answer has allowed here, as words that follow "내가 둔 뒤".
    fn refutation(&self) -> String {
        self.remark()
    }
    /// How to hold out in a lost game, as words that lead into "상대의 실수를 기다려 봅시다".
    fn resistance(&self) -> &'static str {
        ""
    }
    /// A hint. Where every move loses it only says why, and the board adds what to do about it.
    fn hint(&self, hint: Hint<Self::Move>) -> String {
        match hint.advice.map(|played| self.name(played)) {
            Advice::Win(name) => format!("이기는 수를 하나 들면 ‘{name}’입니다."),
            Advice::Draw(name) => {
                format!("이기는 수는 없습니다. 비기는 수를 하나 들면 ‘{name}’입니다.")
            }
            Advice::Loss => "이기는 수가 없습니다.".into(),
            Advice::Guess(name) => format!("증명하지는 못했지만, 좋아 보이는 수는 ‘{name}’입니다."),
        }
    }
    /// The working behind a hint.
    fn working(&self, _suggested: Option<Self::Move>) -> Option<Node> {
        None
    }
    /// A puzzle's first two hints toward `answer`: the idea, and the place.
    fn nudges(&self, _answer: Self::Move) -> [String; 2] {
        ["상대가 어떻게 응수할지 생각해 봅시다.".into(), "표시한 곳에 답이 있습니다.".into()]
    }
}

pub use at_build::Authoring;

#[cfg(feature = "author")]
mod at_build {
    use super::Engine;
    use crate::game::analysis::{Analysis, Effort, Goal};
    use crate::game::building::{Command, Function, Sketch, cues::Cues};
    use crate::game::seam::vocabulary::BlockKind;

    /// What only a build needs of a game.
    pub trait Authoring: Engine {
        /// What may follow the game's name on a fence.
        const BLOCKS: &'static [BlockKind];
        /// What may follow the game's name in `{{game.function}}`.
        const FUNCTIONS: &'static [Function] = &[];
        /// Korean words for the game, its kinds, keys and functions, each with the English one.
        const KOREAN: &'static [(&'static str, &'static str)] = &[];
        /// What `myosu suggest` looks for.
        const CUES: Option<&'static Cues> = None;
        /// Its `myosu solve` command.
        const SOLVE: Option<Command> = None;

        /// A picture for link previews.
        fn sketch(&self) -> Sketch;

        /// [`Engine::analyse`] within `nodes`, where a build has a better way, such as all cores.
        fn analyse_in_build(&self, goal: Goal, nodes: u64, analysis: &mut Analysis) -> u64 {
            self.analyse(goal, Effort::Build(nodes), analysis)
        }
    }
}

#[cfg(not(feature = "author"))]
mod at_build {
    /// What only a build needs of a game, which in the browser is nothing.
    pub trait Authoring {}

    impl<G> Authoring for G {}
}
