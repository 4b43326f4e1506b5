//! Defined games as drafts: those that there are, and the one that a link holds.

use super::draft::Draft;
use super::finding;
use super::known;
use crate::author::{Oracle, Problem, names};
use crate::games::rules::author::{BUILT_IN, DEFINITION, forms};
use crate::games::rules::{ENTRY, MAX_NAME};
use crate::link::{field, unseal};
use std::collections::HashSet;

/// The name of a game whose own has no letters.
const UNNAMED: &str = "내 게임";

/// The usual name of each defined game: the site's, and then ours.
pub fn defined_games(oracle: &Oracle) -> Vec<String> {
    let own = oracle.definitions().into_iter().map(|game| game.name);
    let all = own.chain(BUILT_IN.iter().map(|game| game.0[0].into()));
    let mut seen = HashSet::new();
    all.filter(|name| seen.insert(names::key(name))).collect()
}

impl Draft {
    /// A new block of the defined game `name`. A lab needs no name.
    pub fn defined(name: &str, kind: &str) -> Option<Draft> {
        Draft::of(&ENTRY, name, kind)
    }

    pub(super) fn definition(name: String, lines: Vec<String>) -> Draft {
        Draft {
            info: format!("게임 {name}"),
            lines,
            entry: &ENTRY,
            kind: &DEFINITION,
            called: name,
        }
    }

    /// The name of its game, if that is a defined one.
    pub fn defined_name(&self) -> Option<&str> {
        (self.entry.name == ENTRY.name).then_some(&self.called)
    }

    /// Whether it defines its game.
    pub fn is_definition(&self) -> bool {
        self.defined_name().is_some() && self.kind.keys == DEFINITION.keys
    }

    /// This definition with the game in a link's `fragment`, whose name may be another.
    pub fn redefined(&self, fragment: &str, oracle: &Oracle) -> Result<Draft, Problem> {
        let (name, lines) = forms::definition_in(fragment, oracle)?;
        let is_own = |name: &str| names::key(name) == names::key(&self.called);
        Ok(Draft::definition(free_name(&name, oracle, is_own), lines))
    }

    /// The blocks for the defined game in a link's `fragment`: its definition, unless the site has
    /// that already, and its board.
    pub fn invented(fragment: &str, oracle: &Oracle) -> Result<Vec<Draft>, Problem> {
        let (name, lines) = forms::definition_in(fragment, oracle)?;
        let is_same = |name: &str| forms::is_defined_as(name, &lines, oracle);
        let name = free_name(&name, oracle, is_same);
        let definition = (!is_same(&name)).then(|| Draft::definition(name.clone(), lines.clone()));
        let fields = unseal(fragment).filter(|fields| field(fields, "k").is_none());
        let play = Draft::defined(&name, "play");
        let shared = play.as_ref().zip(fields).and_then(|(play, fields)| {
            let record = play.placed("game", fields);
            record.or_else(|| play.placed("play", fields).filter(|_| forms::is_under_way(fields)))
        });
        let board = shared.or(play).map(|board| board.opposed(fields.unwrap_or_default()));
        Ok(definition.into_iter().chain(board).collect())
    }
}

/// `wanted` as a name can be written, with a number if a game has it that may not be `taken_over`.
fn free_name(wanted: &str, oracle: &Oracle, taken_over: impl Fn(&str) -> bool) -> String {
    let words = wanted.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let plain = Some(words.collect::<Vec<_>>().join(" ")).filter(|name| !name.is_empty());
    let plain = plain.unwrap_or(UNNAMED.into());
    let short = String::from_iter(plain.chars().take(MAX_NAME - " 99".len()));
    let numbered = (2..).map(|number| format!("{} {number}", short.trim_end()));
    let is_used =
        |name: &str| known::is_known(name, oracle) || finding::game(&names::key(name)).is_some();
    let mut names = [plain.clone()].into_iter().chain(numbered);
    names.find(|name| taken_over(name) || !is_used(name)).unwrap_or(plain)
}
