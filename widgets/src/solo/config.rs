//! A solo board as its author wrote it, and the fields that pages and links carry it in.
//!
//! Links are stored by readers, so a field's meaning never changes within a version.

use super::traits::{Engine, Rules};
use crate::setup::field;
use crate::widget::{Kind, practice::Practice};
use games::Level;

/// A start, the settings, and the moves made since.
#[derive(Clone)]
pub struct Setup<G: Rules> {
    /// The first position.
    pub start: G,
    /// Whether a new game deals another start.
    pub deals: bool,
    /// The lenses that are on.
    pub lenses: u8,
    /// Legal moves from the start.
    pub moves: Vec<G::Move>,
}

impl<G: Rules> Setup<G> {
    /// A game that is about to begin at `start`.
    pub fn new(start: G) -> Setup<G> {
        Setup { start, deals: false, lenses: 0, moves: Vec::new() }
    }

    /// The start, and the position after each move.
    pub fn line(&self) -> Vec<G> {
        let mut line = vec![self.start.clone()];
        for (ply, &played) in self.moves.iter().enumerate() {
            line.push(line[ply].play(played));
        }
        line
    }

    /// The fields as text, for the game named `game`.
    pub fn write(&self, game: &str) -> String {
        let (start, deals) = (self.start.encode(), u8::from(self.deals));
        let mut fields = format!("g={game}&p={start}&d={deals}&l={}&m=", self.lenses);
        let mut position = self.start.clone();
        for (ply, &played) in self.moves.iter().enumerate() {
            fields += if ply == 0 { "" } else { "-" };
            fields += &position.write_move(played);
            position = position.play(played);
        }
        fields
    }

    /// Reads what [`Setup::write`] wrote of `game`, unless a field is missing or a move is illegal.
    pub fn read(game: &str, fields: &str) -> Option<Setup<G>> {
        if field(fields, "g")? != game {
            return None;
        }
        let start = G::decode(game, field(fields, "p")?)?;
        let (mut position, mut moves) = (start.clone(), Vec::new());
        for text in field(fields, "m")?.split('-').filter(|text| !text.is_empty()) {
            let played = position.read_move(text).filter(|_| !position.is_over())?;
            position = position.play(played);
            moves.push(played);
        }
        let (deals, lenses) = (field(fields, "d")? == "1", field(fields, "l")?.parse().ok()?);
        Some(Setup { start, deals, lenses, moves })
    }
}

/// A solo board as its author wrote it. The page carries this in `data-setup`.
#[derive(Clone)]
pub struct Config<G: Rules> {
    /// The game's name.
    pub game: &'static str,
    /// What the board is for.
    pub kind: Kind,
    /// Its game.
    pub setup: Setup<G>,
    /// Whether moves can be taken back.
    pub undo: bool,
    /// Whether it gives hints.
    pub hints: bool,
    /// The series that a puzzle belongs to.
    pub practice: Option<Practice>,
}

impl<G: Engine> Config<G> {
    /// A board of this kind with no options.
    pub fn new(game: &'static str, kind: Kind, setup: Setup<G>) -> Config<G> {
        Config { game, kind, setup, undo: true, hints: true, practice: None }
    }

    /// Goes to the puzzle at this place in a series, under the same rule.
    pub fn practise(&mut self, place: Practice) {
        self.setup.start = self.setup.start.puzzle(place.level, &mut place.random());
        self.practice = Some(place);
    }

    pub(super) fn write(&self) -> String {
        let level = self.practice.map_or(0, |practice| practice.level as u8);
        let (undo, hints) = (u8::from(self.undo), u8::from(self.hints));
        format!(
            "{}&k={}&u={undo}&h={hints}&e={level}",
            self.setup.write(self.game),
            self.kind.name()
        )
    }

    /// Reads a page's `data-setup`, which is about `game`.
    pub fn read(game: &'static str, fields: &str) -> Option<Config<G>> {
        let kind = field(fields, "k")?;
        let level = Level::new(field(fields, "e")?.parse().ok()?);
        Some(Config {
            game,
            kind: [Kind::Play, Kind::Puzzle, Kind::Game].into_iter().find(|k| k.name() == kind)?,
            setup: Setup::read(game, fields)?,
            undo: field(fields, "u")? == "1",
            hints: field(fields, "h")? == "1",
            practice: level.map(|level| Practice::new("1", level)),
        })
    }
}
