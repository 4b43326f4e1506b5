//! What homework and marking ask of a game.

use crate::game::{Family, Move};
use crate::tree::Node;
use games::{Level, Random};

/// A problem that takes one answer. Text is Korean, for the reader.
///
/// An answer is written in letters, digits and `.`, and result links store it. Any that is passed
/// in is legal, except to [`Task::allows`].
pub trait Task {
    /// The position as `data-position` shows it.
    fn notation(&self) -> String;
    /// What is the same in two problems that are repeats of each other.
    fn identity(&self) -> String {
        self.notation()
    }
    /// Whose turn it is in `data-turn`, in a game for two.
    fn turn(&self) -> Option<&'static str> {
        None
    }
    /// The rule and what to find, on a board and on paper.
    fn question(&self) -> String;
    /// How to give an answer.
    fn how(&self) -> String;

    /// The board.
    fn board(&self, showing: Showing) -> Node;
    /// The `data-move` buttons of the open board, for the arrow keys.
    fn buttons(&self) -> Vec<Move>;
    /// What pressing a `data-move` button comes to. The task keeps any half-made answer.
    fn press(&mut self, at: Move) -> Reply;
    /// The same for one of the board's own controls, by its `data-action` and `data-value`.
    fn act(&mut self, _action: &str, _value: &str) -> Reply {
        Reply::Ignored
    }
    /// The same for a key, pressed on the button `from` or elsewhere.
    fn key(&mut self, _key: &str, _from: Option<Move>) -> Reply {
        Reply::Ignored
    }

    /// Whether `answer` is a legal one, which is quick to tell. It may come from a damaged link.
    fn allows(&self, answer: &str) -> bool;
    /// What `answer` is worth. It is the same on every machine, so that marks agree.
    fn judge(&self, answer: &str) -> Verdict;
    /// The answers known to be right. There is at least one.
    fn solutions(&self) -> Vec<String>;
    /// An answer as a short noun phrase.
    fn name(&self, answer: &str) -> String;
    /// Why one of the [`Task::solutions`] is right.
    fn reason(&self, solution: &str) -> String;
    /// Why a wrong answer is wrong, or nothing.
    fn fault(&self, answer: &str) -> String;
}

/// What a task's board shows. Only a still figure may give away whether an answer is right.
#[derive(Clone, Copy)]
pub enum Showing<'a> {
    /// It takes an answer.
    Open {
        /// The button that last had the focus. It is the tab stop, if it is still there.
        focus: Move,
        /// The button under the pointer.
        pointer: Option<Move>,
        /// The answer that a finger has chosen, which may yet be changed.
        chosen: Option<&'a str>,
    },
    /// It has been answered, and keeps its size and its buttons.
    Answered {
        /// As for an open board.
        focus: Move,
        /// The answer.
        answer: &'a str,
    },
    /// A still figure of the problem.
    Still {
        /// An answer to mark as the one given.
        given: Option<&'a str>,
        /// An answer to mark as right.
        solution: Option<&'a str>,
    },
}

/// What a press, a control or a key comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// This legal answer is given.
    Answer(String),
    /// None is given yet, and the status line says this, unless it is empty.
    Say(String),
    /// It means nothing to the game.
    Ignored,
}

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It does what the problem asks.
    Right,
    /// It is proved not to.
    Wrong,
    /// The engine can neither prove nor refute it.
    Unproved,
}

impl Verdict {
    /// Its name in `data-verdict` and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Right => "right",
            Verdict::Wrong => "wrong",
            Verdict::Unproved => "unproved",
        }
    }

    /// Its sign in a table.
    pub fn sign(self) -> &'static str {
        match self {
            Verdict::Right => "○",
            Verdict::Wrong => "×",
            Verdict::Unproved => "?",
        }
    }

    /// What readers call it.
    pub fn label(self) -> &'static str {
        match self {
            Verdict::Right => "정답",
            Verdict::Wrong => "오답",
            Verdict::Unproved => "판정 보류",
        }
    }
}

/// Makes a game's puzzle under a rule, which is an encoded position or else nothing for the usual
/// one. `None` where the rule, which may come from a damaged link, does not read.
pub type Maker = fn(&Family, rule: &str, Level, &mut Random) -> Option<Box<dyn Task>>;

/// A game as a source of problems.
#[derive(Clone, Copy)]
pub struct Source {
    /// The game.
    pub family: &'static Family,
    /// What makes its problems.
    pub make: Maker,
}

impl Source {
    /// The game whose problems `make` makes.
    pub const fn new(family: &'static Family, make: Maker) -> Source {
        Source { family, make }
    }
}
