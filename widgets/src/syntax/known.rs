//! The names of the games that are defined, on the site or by us.

use crate::author::{Oracle, Problem, names, slips};
use crate::games::rules::author::BUILT_IN;
use messages::tr;

/// The name of each defined game: the site's, and then ours.
pub fn known_names(oracle: &Oracle) -> Vec<String> {
    let built_in = BUILT_IN.iter().flat_map(|game| game.0).map(|&name| name.into());
    oracle.definitions().into_iter().map(|game| game.name).chain(built_in).collect()
}

/// Whether a defined game has this name.
pub fn is_known(name: &str, oracle: &Oracle) -> bool {
    known_names(oracle).iter().any(|known| names::key(known) == names::key(name))
}

/// The error for a `name` that is nearly a defined game's.
pub(super) fn misspelt(name: &str, oracle: &Oracle) -> Option<Problem> {
    let known = known_names(oracle);
    let known = Vec::from_iter(known.iter().map(String::as_str));
    let starts_so = known
        .iter()
        .copied()
        .find(|it| name.chars().count() > 1 && names::key(it).starts_with(name));
    let near = starts_so.or(slips::nearest_in_either_language(name, &known, &[]))?;
    let message = tr!("unknown {what} `{name}`", what = messages::translate("game"), name);
    Some(Problem::new(message, tr!("did you mean `{near}`?", near)))
}
