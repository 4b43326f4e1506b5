//! Which problems to show, and in what order, so that a flood of one kind hides no other.

use super::render::render;
use messages::Problem;
use messages::tr;
use std::collections::{HashMap, HashSet};
use widgets::author::counted;

/// The most warnings to show of one kind.
const WARNINGS_OF_A_KIND: usize = 3;
/// The most kinds of warning to show.
const KINDS_OF_WARNING: usize = 20;
/// The most errors to show.
const ERRORS: usize = 20;

/// How much of a build's problems to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    /// A few of each kind, and a count of the rest.
    #[default]
    Brief,
    /// Every one.
    All,
}

/// The problems as paragraphs: warnings, and then errors, which stay on the screen.
///
/// ```
/// use generator::report::{Detail, digest};
/// use messages::Problem;
/// let warning = |n| Problem::in_file("a.md", format!("`{n}` is odd"), "mend it").as_warning();
/// let problems: Vec<_> = (0..100).map(warning).collect();
/// assert!(digest(&problems, Detail::Brief, false)[3].contains("97 more warnings"));
/// assert_eq!(digest(&problems, Detail::All, false).len(), 100);
/// ```
pub fn digest(problems: &[Problem], detail: Detail, colour: bool) -> Vec<String> {
    let (errors, warnings): (Vec<_>, Vec<_>) = problems.iter().partition(|report| report.is_error);
    match detail {
        Detail::All => {
            warnings.iter().chain(&errors).map(|report| render(report, colour)).collect()
        }
        Detail::Brief => [few_warnings(&warnings, colour), few_errors(&errors, colour)].concat(),
    }
}

/// The first warnings of each kind, and after them a count of the others.
fn few_warnings(warnings: &[&Problem], colour: bool) -> Vec<String> {
    let mut kinds = by_kind(warnings);
    // A rare warning is the one that the author has not yet seen.
    kinds.sort_by_key(|kind| kind.len().max(WARNINGS_OF_A_KIND));
    let (shown_kinds, other_kinds) = split(&kinds, KINDS_OF_WARNING);
    let more_warnings = |count| counted(count, "more warning");
    let mut paragraphs = Vec::new();
    for kind in shown_kinds {
        let (shown, rest) = split(kind, WARNINGS_OF_A_KIND);
        paragraphs.extend(shown.iter().map(|&index| render(warnings[index], colour)));
        paragraphs.extend(tally(warnings, rest, more_warnings).map(|(more, files)| {
            tr!("note: {more} of this kind in {files}; `--all-messages` shows them", more, files)
        }));
    }
    paragraphs.extend(tally(warnings, &other_kinds.concat(), more_warnings).map(
        |(more, files)| {
            tr!("note: {more} of other kinds in {files}; `--all-messages` shows them", more, files)
        },
    ));
    paragraphs
}

/// Errors in their order. Where there are too many, the kinds take turns at the places.
fn few_errors(errors: &[&Problem], colour: bool) -> Vec<String> {
    let kinds = by_kind(errors);
    let mut turns: Vec<_> =
        kinds.into_iter().flat_map(|kind| kind.into_iter().enumerate()).collect();
    turns.sort_unstable();
    let mut shown: Vec<_> = turns.into_iter().map(|(_, index)| index).collect();
    let rest = shown.split_off(ERRORS.min(shown.len()));
    shown.sort_unstable();
    let note = tally(errors, &rest, |count| counted(count, "more error")).map(|(more, files)| {
        tr!("note: {more} in {files}; `--all-messages` shows them", more, files)
    });
    shown.into_iter().map(|index| render(errors[index], colour)).chain(note).collect()
}

fn split<T>(items: &[T], most: usize) -> (&[T], &[T]) {
    items.split_at(most.min(items.len()))
}

/// How many problems are left out, and in how many files, unless there are none.
fn tally(
    problems: &[&Problem],
    left_out: &[usize],
    more: fn(usize) -> String,
) -> Option<(String, String)> {
    let files: HashSet<_> = left_out.iter().map(|&index| problems[index].position().0).collect();
    (!left_out.is_empty()).then(|| (more(left_out.len()), counted(files.len(), "file")))
}

/// The problems' indices, a list for each kind, in the order of each kind's first problem.
fn by_kind(problems: &[&Problem]) -> Vec<Vec<usize>> {
    let mut kinds = HashMap::<_, Vec<_>>::new();
    for (index, report) in problems.iter().enumerate() {
        kinds.entry(kind(&report.message)).or_default().push(index);
    }
    let mut kinds: Vec<_> = kinds.into_values().collect();
    kinds.sort_unstable();
    kinds
}

/// What is left of a message without what varies: quoted parts, numbers, paths and plurals.
fn kind(message: &str) -> Vec<&str> {
    let parts: Vec<_> = message.split('`').collect();
    // Where the author's own backtick upsets the pairs, only the two ends are surely ours.
    let step = if parts.len() % 2 == 1 { 2 } else { parts.len() - 1 };
    // A Korean particle varies with the quoted part before it.
    let ours =
        parts.into_iter().enumerate().step_by(step).map(|(index, part)| {
            part.trim_start_matches(|c| index > 0 && ('가'..='힣').contains(&c))
        });
    let words = ours.flat_map(str::split_whitespace);
    let words = words.map(|word| word.trim_end_matches([',', ':', ';', 's']));
    words.filter(|word| !word.is_empty() && word.chars().all(char::is_alphabetic)).collect()
}

#[cfg(test)]
mod tests {
    use super::kind;

    #[test]
    fn a_kind_is_a_message_without_what_varies() {
        for (one, other) in [
            ("`{% raw %}` is shown as typed", "`{% include a b %}` is shown as typed"),
            ("the tag `a` is unknown", "the tag `b ` c d` is unknown"),
            ("`규칙`을 두 번 적었습니다", "`무더기`를 두 번 적었습니다"),
            ("1 file stood in the way", "1,024 files stood in the way"),
            ("content/a.md has this address", "content/가/b.txt has this address"),
        ] {
            assert_eq!(kind(one), kind(other));
        }
        assert_ne!(kind("`a` is not `b`"), kind("`a` is not in `b`"));
    }
}
