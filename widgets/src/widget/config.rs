//! A board as its author wrote it, and as the page carries it to the wasm.

use super::practice::Practice;
use crate::game::Move;
use crate::setup::{Setup, field, read_moves, write_moves};

/// What a block asks for, in `data-kind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A game to play.
    Play,
    /// A winning move to find.
    Puzzle,
    /// A game to step through.
    Game,
}

impl Kind {
    pub(super) fn name(self) -> &'static str {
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
    /// A puzzle's winning moves, all of them.
    pub key: Vec<Move>,
    /// The series that a puzzle belongs to.
    pub practice: Option<Practice>,
}

impl Config {
    /// A board of this kind with no options.
    pub fn new(kind: Kind, setup: Setup) -> Config {
        Config { kind, setup, undo: true, confirm: false, key: Vec::new(), practice: None }
    }

    pub(super) fn write(&self) -> String {
        let level = self.practice.map_or(0, |practice| practice.level as u8);
        let (undo, confirm) = (u8::from(self.undo), u8::from(self.confirm));
        let (setup, kind, key) = (self.setup.write(), self.kind.name(), write_moves(&self.key));
        format!("{setup}&k={kind}&u={undo}&t={confirm}&w={key}&e={level}")
    }

    /// Reads a page's `data-setup`.
    pub fn read(text: &str) -> Option<Config> {
        let kind = field(text, "k")?;
        let level = games::Level::new(field(text, "e")?.parse().ok()?);
        Some(Config {
            kind: [Kind::Play, Kind::Puzzle, Kind::Game].into_iter().find(|k| k.name() == kind)?,
            setup: Setup::read(text)?,
            undo: field(text, "u")? == "1",
            confirm: field(text, "t")? == "1",
            key: read_moves(field(text, "w")?)?,
            practice: level.map(|level| Practice::new("1", level)),
        })
    }
}
