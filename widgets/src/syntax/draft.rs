//! A block that is being written through a form. Only the lines that a change is about are touched.

use super::{defined, fence, finding};
use crate::author::forms::{Forms, Lines, ROW, Stated, in_korean};
use crate::author::labels::Label;
use crate::author::{Block, BlockKind, Oracle};
use crate::board::OPPONENTS;
use crate::entry::Entry;
use crate::games::ENTRIES;
use crate::link::{field, unseal};

/// How many puzzles are dealt for a board whose own position makes none.
const PUZZLE_TRIES: u64 = 4;

/// A fence that names a game and one of its kinds.
#[derive(Clone)]
pub struct Draft {
    /// What follows the opening fence.
    pub info: String,
    /// Its lines.
    pub lines: Vec<String>,
    pub(super) entry: &'static Entry,
    pub(super) kind: &'static BlockKind,
    /// What the author calls the game.
    pub(super) called: String,
}

impl Draft {
    /// The block with this info string and these lines, unless it names no game and kind.
    pub fn read(info: &str, lines: &[&str], oracle: &Oracle) -> Option<Draft> {
        let defined = defined::definition(info, lines);
        let (info, lines) = (info.to_string(), lines.iter().map(|&line| line.into()).collect());
        if let Some(game) = defined {
            return Some(Draft { info, ..Draft::definition(game.name, lines) });
        }
        let (entry, called, kind) = fence::named(&info, oracle)?;
        Some(Draft { info, lines, entry, kind, called })
    }

    /// A new block of the game `entry`.
    pub fn new(entry: &'static Entry, kind: &str, lines: &[&str]) -> Option<Draft> {
        let draft = Draft::of(entry, &in_korean(entry.name, entry.vocabulary.korean), kind)?;
        Some(Draft { lines: lines.iter().map(|&line| line.into()).collect(), ..draft })
    }

    /// An empty block of the game that is `called` so, in the language of that name.
    pub(super) fn of(entry: &'static Entry, called: &str, kind: &str) -> Option<Draft> {
        let is_english = called.is_ascii() && !called.is_empty();
        let word = if is_english { kind.into() } else { in_korean(kind, entry.vocabulary.korean) };
        let (info, kind) = (format!("{called} {word}").trim().into(), finding::kind(entry, kind)?);
        Some(Draft { info, lines: Vec::new(), entry, kind, called: called.into() })
    }

    /// The block for the fragment of a shared link: its record, or with no moves a board to play on.
    pub fn shared(fragment: &str) -> Option<Draft> {
        let fields = unseal(fragment).filter(|fields| field(fields, "k").is_none())?;
        let entry = Entry::named(ENTRIES, field(fields, "g")?)?;
        let draft = Draft::new(entry, "play", &[])?;
        let has_moves = draft.stated(fields)?.record.is_some();
        Some(draft.placed(if has_moves { "game" } else { "play" }, fields)?.opposed(fields))
    }

    /// The same block with the opponent of a link's `fields`, and whether it moves first.
    pub(super) fn opposed(mut self, fields: &str) -> Draft {
        let opponent = OPPONENTS.iter().find(|known| Some(known.0) == field(fields, "o"));
        self.set("opponent", &opponent.map_or(String::new(), |it| in_korean(it.0, &[])));
        if field(fields, "f") == Some("1") && opponent.is_some_and(|it| it.2.is_some()) {
            self.set("first", &in_korean("computer", &[]));
        }
        self
    }

    /// Gives `key` this value, or takes its line out if the value is empty. A key that the block
    /// does not take is passed over.
    pub fn set(&mut self, key: &str, value: &str) {
        if key != "caption" && !self.kind.keys.contains(&key) {
            return;
        }
        let value = value.replace('\n', " ");
        let line = self.with_block(&Oracle::default(), |block| block.line_of(key));
        match (line, value.trim()) {
            (None, "") => {}
            (None, value) => self.lines.push(format!("{}: {value}", self.word(key))),
            (Some(line), "") => drop(self.lines.remove(line)),
            (Some(line), value) => {
                let typed = self.lines[line].split([':', '：']).next().unwrap_or(key);
                self.lines[line] = format!("{typed}: {value}");
            }
        }
    }

    /// The same for a field of a form, which also takes out what would contradict it.
    pub fn choose(&mut self, key: &str, value: &str) {
        match self.label(key).and_then(|label| label.replaces) {
            Some(ROW) => self.remove_rows(),
            Some(other) => self.set(other, ""),
            None => {}
        }
        self.set(key, value);
    }

    /// The block of this `kind` that shows what a link's `fields` hold, with this one's other keys.
    pub fn placed(&self, kind: &str, fields: &str) -> Option<Draft> {
        let Stated { position, record, .. } = self.stated(fields)?;
        let mut draft = self.carried(kind)?;
        draft.state(if kind == "game" { record? } else { position? });
        Some(draft)
    }

    /// The block of another kind under the same rule, and on the same position if that suits it.
    pub fn as_kind(&self, kind: &str, oracle: &Oracle) -> Option<Draft> {
        if self.is_definition() {
            return Draft::defined(&self.called, "play")?.as_kind(kind, oracle);
        }
        let carried = self.carried(kind)?;
        // A block that shows no position has that of the board with its keys.
        let own = if self.kind.deals() { None } else { self.form(oracle).link };
        let link = own.or_else(|| self.carried("play")?.form(oracle).link);
        let stated = link.and_then(|fields| self.stated(&fields));
        let Some(Stated { position, arguments, puzzle, .. }) = stated else { return Some(carried) };
        let with = |lines: Lines| {
            let mut draft = carried.clone();
            draft.state(lines);
            draft
        };
        let is_sound = |draft: &Draft| draft.form(oracle).made.is_ok();
        // With no moves to make, the keys say it all. A board that deals so keeps dealing.
        let has_moves = self.with_block(oracle, |block| block.line_of("moves").is_some());
        let is_said = arguments.is_none() || !has_moves && self.kind.name != "game";
        let same = is_said.then(|| carried.clone()).into_iter().chain(position.map(with));
        let found = same.chain((1..=PUZZLE_TRIES).filter_map(puzzle).map(with)).find(is_sound);
        Some(found.unwrap_or(carried))
    }

    /// Whether making moves on a board can give this block its position.
    pub fn can_be_set_up(&self) -> bool {
        let kind = self.kind.name;
        let shows_one =
            self.forms().is_some() && ["play", "board", "game", "puzzle"].contains(&kind);
        // A game with a secret always starts with nothing known.
        shows_one && !(kind == "play" && self.kind.keys.contains(&"secret"))
    }

    /// The board on which this block is set up by hand: its position, and no computer.
    pub fn for_setting_up(&self, oracle: &Oracle) -> Option<Draft> {
        if self.is_definition() || self.defined_name().is_some() && self.kind.name == "lab" {
            return Draft::defined(&self.called, "lab");
        }
        let mut draft = self.as_kind("play", oracle)?;
        for key in ["first", "caption", "undo", "confirm", "show", "view", "guesser"] {
            draft.set(key, "");
        }
        draft.set("opponent", "human");
        draft.set("hint", "off");
        // A position in which the game is over leaves nothing to move.
        let link = draft.form(oracle).link;
        link.map(|_| draft).or_else(|| match self.defined_name() {
            Some(name) => Draft::defined(name, "play"),
            None => Draft::new(self.entry, "play", self.forms()?.start),
        })
    }

    /// A block of another kind, with the keys of this one that mean the same there.
    fn carried(&self, kind: &str) -> Option<Draft> {
        if kind == self.kind.name {
            return Some(self.clone());
        }
        let mut draft = Draft::of(self.entry, &self.called, kind)?;
        let play = finding::kind(self.entry, "play")?;
        let means_same = |key: &str| {
            let is_shared = play.keys.contains(&key) || self.kind.deals() && draft.kind.deals();
            // A homework with a worksheet's seed would have its answers printed.
            draft.kind.keys.contains(&key) && is_shared && key != "seed" || key == "caption"
        };
        let keys = self.kind.keys.iter().chain(&["caption"]).filter(|key| means_same(key));
        let kept: Vec<_> = self.with_block(&Oracle::default(), |block| {
            let rows = block.rows.iter().map(|row| row.0).filter(|_| play.rows && draft.kind.rows);
            rows.chain(keys.filter_map(|key| block.line_of(key))).collect()
        });
        let lines = self.lines.iter().enumerate().filter(|(line, _)| kept.contains(line));
        draft.lines = lines.map(|(_, text)| text.clone()).collect();
        Some(draft)
    }

    /// Writes a position in place of the one that the block has.
    fn state(&mut self, lines: Lines) {
        self.remove_rows();
        self.set("moves", "");
        let (rows, keys): (Lines, Lines) = lines.into_iter().partition(|line| line.0 == ROW);
        if self.kind.rows {
            self.lines.splice(..0, rows.into_iter().map(|(_, row)| row));
        }
        keys.iter().for_each(|(key, value)| self.set(key, value));
    }

    fn remove_rows(&mut self) {
        let rows = self.with_block(&Oracle::default(), |block| std::mem::take(&mut block.rows));
        rows.iter().rev().for_each(|(line, _)| drop(self.lines.remove(*line)));
    }

    /// What `read` finds in the block's lines, sorted into keys and rows.
    pub(super) fn with_block<T>(&self, oracle: &Oracle, read: impl FnOnce(&mut Block) -> T) -> T {
        let lines = Vec::from_iter(self.lines.iter().map(String::as_str));
        let own = self.entry.vocabulary.korean;
        let mut block = Block::read(self.entry.name, self.kind, &lines, oracle, own);
        block.called.clone_from(&self.called);
        read(&mut block)
    }

    /// `name` in the language that the block is written in.
    pub(super) fn word(&self, name: &str) -> String {
        let own = self.entry.vocabulary.korean;
        match self.info.is_ascii() {
            true => name.into(),
            false if name == "count" && self.kind.deals() => in_korean(name, &[]),
            false => in_korean(name, own),
        }
    }

    pub(super) fn forms(&self) -> Option<&'static Forms> {
        self.entry.vocabulary.forms
    }

    pub(super) fn label(&self, name: &str) -> Option<Label> {
        Label::of(name, self.forms().map_or(&[], |forms| forms.labels))
    }

    pub(super) fn stated(&self, fields: &str) -> Option<Stated> {
        (self.forms()?.stated)(fields)
    }
}
