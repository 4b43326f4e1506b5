//! What the studio offers of a game, beyond what its blocks' readers tell by themselves.

use super::labels::Label;
use super::names::{self, Pairs};
use crate::board::Link;
use crate::game::Game;
use games::{Level, Random};
use itertools::Itertools;

/// A game in the studio.
pub struct Forms {
    /// Its name under its picture.
    pub title: &'static str,
    /// What a player does, in one short sentence.
    pub about: &'static str,
    /// The lines of the `board` block that is its picture.
    pub picture: &'static [&'static str],
    /// The lines of a new `play` block.
    pub start: &'static [&'static str],
    /// Its own words for kinds, keys and values.
    pub labels: &'static [Label],
    /// What an author can ask about a position.
    pub questions: &'static [Question],
    /// Says what the fields of a link hold. [`stated`] does that for any game.
    pub stated: fn(&str) -> Option<Stated>,
}

/// Something that one of the game's functions says about a position.
pub struct Question {
    /// The function.
    pub function: &'static str,
    /// The question, as a teacher puts it to a class.
    pub asks: &'static str,
    /// The answer as a sentence, with `{}` for the value.
    pub says: &'static str,
}

impl Question {
    /// Who wins, in a game with no draws.
    pub const WINNER: Question = Question {
        function: "winner",
        asks: "끝까지 잘 두면 누가 이길까요?",
        says: "이 판에서 끝까지 잘 두면 {}이(가) 이깁니다.",
    };
    /// How many moves win.
    pub const WINNING: Question = Question {
        function: "winning",
        asks: "이기는 수는 몇 가지일까요?",
        says: "이 판에서 이기는 수는 {}가지입니다.",
    };
    /// Where the winning moves are.
    pub const WINNING_MOVES: Question = Question {
        function: "winning-moves",
        asks: "어디에 두어야 이길까요?",
        says: "이 판에서 이기는 수는 {}입니다.",
    };
}

/// A block's lines: each key with its value, or [`ROW`] with a row. An empty value takes its key out.
pub type Lines = Vec<(&'static str, String)>;

/// What stands for the key of a line that has none.
pub const ROW: &str = "";

/// A position that can be written as an author would.
pub trait Written: Game {
    /// The lines that set it up, with every key that has a say in it.
    fn lines(&self) -> Lines;
    /// The arguments that give it to a function.
    fn arguments(&self) -> String;

    /// Whether those say all about it. They can't where the move before still matters.
    fn can_be_written(&self) -> bool {
        true
    }
    /// The lines of the `game` block with these positions and the moves between them.
    fn record(line: &[Self], moves: &[Self::Move]) -> Lines {
        let written = |(at, &played): (&Self, _)| at.write_move(played).replace('.', ",");
        let moves = line.iter().zip(moves).map(written).join(" ");
        [line[0].lines(), vec![("moves", moves)]].concat()
    }
}

/// A game that a link holds, in an author's words.
pub struct Stated {
    /// The lines of the position after its moves, if that can be written.
    pub position: Option<Lines>,
    /// The same as a function's arguments, unless each new game deals another.
    pub arguments: Option<String>,
    /// The lines of its record, if it has moves.
    pub record: Option<Lines>,
    /// The lines of an easy puzzle under its rule.
    pub puzzle: Box<dyn Fn() -> Lines>,
}

/// Reads the fields of a link to a board of the game `G`.
pub fn stated<G: Written>(fields: &str) -> Option<Stated> {
    let setup = Link::<G>::read(fields)?.setup;
    let line = setup.line();
    let last = line.last().filter(|last| last.can_be_written());
    // What is asked of a game with a secret does not depend on the secret.
    let is_fixed = !setup.deals || G::HAS_SECRET;
    Some(Stated {
        position: last.map(G::lines),
        arguments: last.filter(|_| is_fixed).map(G::arguments),
        record: (!setup.moves.is_empty()).then(|| G::record(&line, &setup.moves)),
        puzzle: Box::new(move || {
            setup.start.puzzle(Level::ALL[0], &mut Random::new(1)).start.lines()
        }),
    })
}

/// The usual Korean for `name`.
pub fn in_korean(name: &str, own: Pairs) -> String {
    names::korean(name, own).next().unwrap_or(name).into()
}

/// `value` where `is_needed`, and otherwise nothing.
pub fn only_if(is_needed: bool, value: impl ToString) -> String {
    if is_needed { value.to_string() } else { String::new() }
}
