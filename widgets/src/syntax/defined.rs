//! The fences of the games that authors define.

use super::finding;
use super::known::{known_names, misspelt};
use super::made::{Fence, made};
use crate::author::{Block, BlockKind, Oracle, Problem, SiteGame, names, slips, tidy};
use crate::games::rules::author::{DEFINITION, KOREAN};
use crate::games::rules::{ENTRY, MAX_NAME};
use messages::{later, tr};

/// The name that a fence defines, where it starts with `rules` or `게임`.
fn defined_name(info: &str) -> Option<String> {
    let info = tidy(info);
    let (first, name) = info.split_once([' ', ':'])?;
    (first.eq_ignore_ascii_case("rules") || first == "게임").then(|| name.trim().into())
}

/// The game that a fence defines for its site, if it is a definition.
///
/// ```
/// let game = widgets::syntax::definition("게임 우리 고누", &["판: 3x3", "움직임: 놓기"]);
/// assert_eq!(game.unwrap().name, "우리 고누");
/// assert!(widgets::syntax::definition("rules firestore", &["allow read;"]).is_none());
/// ```
pub fn definition(info: &str, lines: &[&str]) -> Option<SiteGame> {
    let (name, oracle) = (defined_name(info)?, Oracle::default());
    let mut block = Block::read(ENTRY.name, &DEFINITION, lines, &oracle, KOREAN);
    (DEFINITION.build)(&mut block);
    (block.is_recognised() || !info.is_ascii()).then(|| SiteGame { name, text: lines.join("\n") })
}

fn name_problem(game: &SiteGame, oracle: &Oracle) -> Option<Problem> {
    let name = &game.name;
    let is_plain = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
    if name.chars().count() > MAX_NAME || !name.chars().all(is_plain) || names::key(name).is_empty()
    {
        let fix = tr!("use at most {most} letters, digits and spaces", most = MAX_NAME);
        return Some(Problem::new(tr!("`{name}` can't be a game's name", name), fix));
    }
    let rules = |text: &str| {
        Vec::from_iter(
            text.lines().filter(|it| !it.trim().is_empty()).map(str::trim_end).map(String::from),
        )
    };
    oracle.definition(name).filter(|first| rules(&first.text) != rules(&game.text)).map(|_| {
        Problem::new(
            tr!("`{name}` is already defined otherwise on this site", name),
            tr!("give this game another name, or show the first with `{name} rules`", name),
        )
    })
}

/// The longest defined name that `words` start with, and what follows it.
pub(super) fn named(words: &[&str], oracle: &Oracle) -> Option<(String, String)> {
    let joined = words.concat();
    let fitting = known_names(oracle).into_iter().filter_map(|name| {
        let rest = joined.strip_prefix(&names::key(&name))?;
        let ends_word = (0..=words.len()).any(|count| words[count..].concat() == rest);
        (ends_word || finding::kind(&ENTRY, rest).is_some()).then(|| (name, rest.to_string()))
    });
    fitting.min_by_key(|(_, rest)| rest.len())
}

/// The defined game that more of `words` name than the `native` letters that name one of our own,
/// and the kind of block that follows. The lab by itself names no game.
pub(super) fn block(
    words: &[&str],
    native: usize,
    oracle: &Oracle,
) -> Option<(String, &'static BlockKind)> {
    let (name, rest) = match words {
        ["lab" | "실험실"] => (String::new(), "lab".into()),
        _ => named(words, oracle).filter(|it| words.concat().len() - it.1.len() >= native)?,
    };
    Some((name, finding::kind(&ENTRY, &rest)?))
}

/// Reads a fence that defines a game, or names a defined one by more of its `words` than the
/// `native` letters that name one of our own.
pub(super) fn fence(
    info: &str,
    words: &[&str],
    native: usize,
    lines: &[&str],
    oracle: &Oracle,
) -> Option<Fence> {
    let make = |kind, called: String| {
        let mut block = Block::read(ENTRY.name, kind, lines, oracle, KOREAN);
        block.called = called;
        made(&ENTRY, kind, block, lines)
    };
    if let Some(game) = definition(info, lines) {
        return Some(match name_problem(&game, oracle) {
            Some(problem) => Fence::Broken(vec![problem]),
            None => make(&DEFINITION, game.name),
        });
    }
    if matches!(words, ["lab"] if lines.iter().all(|it| it.trim().is_empty()))
        || words == ["실험실"]
    {
        return Some(make(finding::kind(&ENTRY, "lab")?, String::new()));
    }
    let Some((name, rest)) =
        named(words, oracle).filter(|it| words.concat().len() - it.1.len() >= native)
    else {
        return slip(words, oracle)
            .filter(|_| native == 0)
            .map(|problem| Fence::Broken(vec![problem]));
    };
    match finding::kind(&ENTRY, &rest) {
        Some(kind) => Some(make(kind, name)),
        // `hex` and `hex dump` are code.
        None if info.is_ascii() && slips::nearest(&rest, &finding::kinds(&ENTRY)).is_none() => None,
        None if rest.is_empty() => Some(Fence::Broken(vec![Problem::new(
            tr!("this fence names a game, but not what to show of it"),
            tr!("write it like `{example}`", example = format!("```{name} 놀이")),
        )])),
        None => Some(Fence::Broken(vec![slips::unknown(
            later!("block"),
            &rest,
            &finding::kinds(&ENTRY),
            KOREAN,
        )])),
    }
}

/// The error for a Korean fence that is nearly a defined game's name, and then one of its kinds.
fn slip(words: &[&str], oracle: &Oracle) -> Option<Problem> {
    let (kind, name) = words.split_last()?;
    finding::kind(&ENTRY, kind).filter(|_| !name.concat().is_ascii())?;
    misspelt(&name.concat(), oracle)
}
