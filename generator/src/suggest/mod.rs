//! `myosu suggest`: where a plain document about a game could have boards and figures.

mod game;
mod place;
mod plan;
mod reading;
mod save;

pub use plan::{Plan, Suggestion};

use crate::report::Report;
use crate::source::Sources;
use rayon::prelude::*;
use std::path::Path;

/// The most documents that a build plans for, to learn whether to mention the command.
const MAX_TRIED: usize = 8;

/// The plans for the site in `folder`: one for each document that would gain a block.
///
/// ```
/// let folder = tempfile::tempdir().unwrap();
/// std::fs::create_dir(folder.path().join("content")).unwrap();
/// let essay = "님 게임\n\n무더기에서 번갈아 돌을 가져갑니다.\n";
/// std::fs::write(folder.path().join("content/nim.txt"), essay).unwrap();
/// let plans = myosu::suggest::plans(folder.path(), &mut Vec::new());
/// assert_eq!(plans[0].suggestions[0].block, ["```nim play", "```"]);
/// ```
pub fn plans(folder: &Path, reports: &mut Vec<Report>) -> Vec<Plan> {
    let documents = Sources::read(folder, reports).documents;
    documents.par_iter().filter_map(|(name, text)| Plan::new(name, text.as_ref()?)).collect()
}

/// Removes what a killed `suggest --write` left among the documents of the site in `folder`.
pub fn clean_up(folder: &Path) {
    let entries = walkdir::WalkDir::new(folder.join("content")).into_iter().flatten();
    for entry in entries.filter(|entry| entry.file_type().is_dir()) {
        crate::output::remove_abandoned(entry.path());
    }
}

/// The first document that is about a game and has no block, if it would gain one.
/// Only the opening of each is read, until one names a game.
pub(crate) fn first_to_gain(sources: &Sources) -> Option<String> {
    let texts = sources.documents.iter().filter_map(|(name, text)| Some((name, text.as_ref()?)));
    let mut likely = texts.filter(|(_, text)| game::seems_plain_essay(&text.body)).take(MAX_TRIED);
    likely.find_map(|(name, text)| Some(Plan::of_first(1, name, text)?.file))
}
