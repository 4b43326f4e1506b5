//! A board as its author wrote it, and as the page carries it to the wasm.

use super::practice::{MAX_REPEATS, Practice, identity};
use crate::game::{Family, Move, Position};
use crate::setup::{Setup, field, read_moves, write_moves};
use crate::text::number;
use games::Strength;
use std::collections::BTreeSet;

/// The bit of an author's `lenses` that no lens has, and that turns hints off. `Config` and `Setup`
/// were released with all their fields public, so neither can gain one.
const NO_HINTS: u8 = 128;

/// What a block asks for, in `data-kind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A game to play.
    Play,
    /// A best move to find.
    Puzzle,
    /// A game to step through.
    Game,
}

impl Kind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Kind::Play => "play",
            Kind::Puzzle => "puzzle",
            Kind::Game => "game",
        }
    }
}

/// A board as its author wrote it. The page carries this in `data-setup`.
#[derive(Clone)]
pub struct Config {
    /// What the board is for.
    pub kind: Kind,
    /// Its game.
    pub setup: Setup,
    /// Whether moves can be taken back.
    pub undo: bool,
    /// Whether a first tap only previews.
    pub confirm: bool,
    /// A puzzle's right moves, all of them.
    pub key: Vec<Move>,
    /// The series that a puzzle belongs to.
    pub practice: Option<Practice>,
}

impl Config {
    /// A board of this kind with no options.
    pub fn new(kind: Kind, setup: Setup) -> Config {
        Config { kind, setup, undo: true, confirm: false, key: Vec::new(), practice: None }
    }

    /// The same board with no hints, and no lenses but those that are on.
    #[must_use]
    pub fn without_hints(mut self) -> Config {
        self.setup.lenses |= NO_HINTS;
        self
    }

    /// Whether the reader may ask for a hint.
    pub fn gives_hints(&self) -> bool {
        self.setup.lenses & NO_HINTS == 0
    }

    /// The bits of the lenses that the reader may switch on, since a lens is a hint of a kind.
    pub(super) fn offered_lenses(&self) -> u8 {
        if self.gives_hints() { u8::MAX } else { self.setup.lenses }
    }

    pub(super) fn write(&self) -> String {
        let level = self.practice.map_or(0, |practice| practice.level as u8);
        let (undo, confirm) = (u8::from(self.undo), u8::from(self.confirm));
        let setup = self.setup.write();
        let kind = self.kind.name();
        let key = write_moves(&self.key);
        format!("{setup}&k={kind}&u={undo}&t={confirm}&w={key}&e={level}")
    }

    /// Reads a page's `data-setup`, which is about `family`.
    pub fn read_as(text: &str, family: &Family) -> Option<Config> {
        let kind = field(text, "k")?;
        let level = games::Level::new(number(field(text, "e")?)?);
        Some(Config {
            kind: [Kind::Play, Kind::Puzzle, Kind::Game].into_iter().find(|k| k.name() == kind)?,
            setup: Setup::read_as(text, family)?,
            undo: field(text, "u")? == "1",
            confirm: field(text, "t")? == "1",
            key: read_moves(field(text, "w")?)?,
            practice: level.map(|level| Practice::new("1", level)),
        })
    }
}

impl Practice {
    /// The puzzle in `family`.
    pub fn config(self, family: &Family) -> Config {
        self.config_like(family, None)
    }

    /// The same, under the rule of the position `like`.
    pub fn config_like(self, family: &Family, like: Option<&Position>) -> Config {
        let (start, key) = match like {
            Some(like) => like.puzzle_like(self.level, &mut self.random()),
            None => (family.puzzle)(self.level, &mut self.random()),
        };
        let config = Config::new(Kind::Puzzle, Setup::new(start, Some(Strength::Perfect)));
        Config { key, practice: Some(self), ..config }
    }

    /// The first `count` puzzles from here that differ from each other, or as many as there are.
    pub fn distinct(
        mut self,
        family: &Family,
        like: Option<&Position>,
        count: usize,
    ) -> Vec<Config> {
        let mut puzzles = Vec::new();
        let mut seen = BTreeSet::new();
        let mut repeats = 0;
        while puzzles.len() < count && repeats < MAX_REPEATS {
            let puzzle = self.config_like(family, like);
            if seen.insert(identity(&puzzle.setup.start.notation())) {
                puzzles.push(puzzle);
                repeats = 0;
            } else {
                repeats += 1;
            }
            self.number += 1;
        }
        puzzles
    }
}
