//! `myosu suggest`: where a plain document about a game could have boards and figures.

mod game;
mod place;
mod plan;
mod reading;
mod save;

pub use plan::{Plan, Suggestion};

use crate::source::{Now, Reading, Sources, Tree};
use messages::Problem;
use rayon::prelude::*;

/// The most documents that a build plans for, to learn whether to mention the command.
const MAX_TRIED: usize = 8;

/// The plans for a site: one for each document that would gain a block, private ones too.
///
/// ```
/// let essay = "님 게임\n\n무더기에서 번갈아 돌을 가져갑니다.\n";
/// let source = generator::source::Memory::from_iter([("content/nim.txt", essay)]);
/// let plans = generator::suggest::plans(source.into(), &mut Vec::new());
/// assert_eq!(plans[0].suggestions[0].block, ["```nim play", "```"]);
/// ```
pub fn plans(source: Tree, problems: &mut Vec<Problem>) -> Vec<Plan> {
    let documents = Reading::new(source, true, Now::default(), problems).sources.documents;
    documents.par_iter().filter_map(|(name, text)| Plan::new(name, text.as_ref()?)).collect()
}

/// The first document that is about a game and has no block, if it would gain one.
/// Only the opening of each is read, until one names a game.
pub(crate) fn first_to_gain(sources: &Sources) -> Option<String> {
    let texts = sources.documents.iter().filter_map(|(name, text)| Some((name, text.as_ref()?)));
    let mut likely = texts.filter(|(_, text)| game::seems_plain_essay(&text.body)).take(MAX_TRIED);
    likely.find_map(|(name, text)| Some(Plan::of_first(1, name, text)?.file))
}
