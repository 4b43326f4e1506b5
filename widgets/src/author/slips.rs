//! The problems of a name that is mistyped or repeated.

use super::names::{self, Pairs};
use messages::{Problem, tr, translate};

/// A name that is not among `known`. The fix is the nearest name, or the whole list.
///
/// ```
/// let problem = widgets::author::slips::unknown("key", "heap", &["heaps", "rule"], &[]);
/// assert_eq!(problem.message, "unknown key `heap`");
/// assert_eq!(problem.fix, "did you mean `heaps`?");
/// ```
pub fn unknown(what: &str, name: &str, known: &[&str], own: Pairs) -> Problem {
    let name: String = name.chars().take(80).collect();
    let near = nearest_in_either_language(&name, known, own);
    let fix = match near {
        Some(near) => tr!("did you mean `{near}`?", near),
        None => {
            let with_korean = messages::is_korean() || !name.is_ascii();
            tr!("use one of {names}", names = names::listed(known, own, with_korean))
        }
    };
    let problem = Problem::new(tr!("unknown {what} `{name}`", what = translate(what), name), fix);
    match near {
        Some(near) => problem.mended_by(name, near),
        None => problem,
    }
}

/// A key that stands on two lines.
pub fn repeated(key: &str) -> Problem {
    Problem::new(tr!("`{key}` is given twice", key), tr!("keep one of the lines"))
}

/// The one of `known` that `name` is most likely a slip for.
pub fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name = name.to_lowercase();
    let slack = name.chars().count().div_ceil(3).min(4);
    let likely = known.iter().filter(|other| other.len().abs_diff(name.len()) <= 3 * slack);
    let distances =
        likely.map(|&other| (strsim::osa_distance(&name, &other.to_lowercase()), other));
    distances.min().filter(|&(distance, _)| distance <= slack).map(|(_, other)| other)
}

/// [`nearest`], or for a Korean `name` the nearest of their Korean names.
pub fn nearest_in_either_language<'a>(
    name: &str,
    known: &[&'a str],
    own: Pairs<'a>,
) -> Option<&'a str> {
    let korean = (!name.is_ascii()).then(|| names::nearest_korean(name, known, own));
    korean.flatten().or_else(|| nearest(name, known))
}
