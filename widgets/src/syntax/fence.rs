//! Telling a block from ordinary code, and finding the game that makes it.

use super::made::{Fence, made};
use super::{defined, finding, lacking};
use crate::author::{Block, BlockKind, Figure, Oracle, Problem, names, slips, tidy};
use crate::entry::Entry;
use crate::games::rules;
use messages::{later, tr};

/// The most words after a fence that are read.
const MAX_WORDS: usize = 8;

/// Makes the block with this info string and these lines. `None` where it is ordinary code.
///
/// ```
/// use widgets::{author::Oracle, syntax::block};
/// let figure = block("nim xor", &["heaps: 3 4 5"], &Oracle::default()).unwrap().ok().unwrap();
/// assert!(figure.node.to_html().contains("1, 4, 5"));
/// assert!(block("nim", &["echo 1"], &Oracle::default()).is_none());
/// ```
pub fn block(info: &str, lines: &[&str], oracle: &Oracle) -> Option<Result<Figure, Vec<Problem>>> {
    match fence(info, lines, oracle) {
        Fence::Code => None,
        Fence::Block { figure, .. } => Some(Ok(figure)),
        Fence::Broken(problems) => Some(Err(problems)),
    }
}

/// Reads the fence with this info string and these lines.
///
/// ```
/// use widgets::{author::Oracle, syntax::{Fence, fence}};
/// let code = fence("vim play", &[":wq"], &Oracle::default());
/// assert!(matches!(code, Fence::Code));
/// ```
pub fn fence(info: &str, lines: &[&str], oracle: &Oracle) -> Fence {
    read(info, lines, oracle).unwrap_or(Fence::Code)
}

/// The game that an info string names, what it calls that game, and its kind of block.
pub(super) fn named(
    info: &str,
    oracle: &Oracle,
) -> Option<(&'static Entry, String, &'static BlockKind)> {
    let words = words(info);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let native = named_game(&words);
    let letters = native.map_or(0, |(_, length)| words[..length].concat().len());
    if let Some((name, kind)) = defined::block(&words, letters, oracle) {
        return Some((&rules::ENTRY, name, kind));
    }
    let (entry, length) = native?;
    Some((entry, words[..length].join(" "), finding::kind(entry, &words[length..].join(" "))?))
}

/// The words of an info string. A game and its kind are parted even where no space parts them.
fn words(info: &str) -> Vec<String> {
    let info = tidy(info).to_lowercase();
    let words = info.split([' ', '.', ':', '_', '-']).filter(|word| !word.is_empty());
    let words: Vec<_> = words.take(MAX_WORDS).collect();
    let joined = words.concat();
    let parted = named_game(&words).is_none().then(|| finding::parted(&joined)).flatten();
    parted.map_or(words, Vec::from).into_iter().map(String::from).collect()
}

fn read(info: &str, lines: &[&str], oracle: &Oracle) -> Option<Fence> {
    let words = words(info);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let native = named_game(&words).map_or(0, |(_, length)| words[..length].concat().len());
    if let Some(fence) = defined::fence(info, &words, native, lines, oracle) {
        return Some(fence);
    }
    let broken = |problem| Fence::Broken(vec![problem]);
    let Some((entry, length)) = named_game(&words) else {
        let problem = slip(&words, lines, oracle)
            .or_else(|| lacking::game(&words, lines))
            .or_else(|| lacking::other_game(&words, lines));
        return problem.map(broken);
    };
    let (game, rest) = (words[..length].join(" "), &words[length..]);
    let Some(&name) = rest.first() else { return lacking::kind(entry, &game, lines).map(broken) };
    let read = |kind| Block::read(entry.name, kind, lines, oracle, entry.vocabulary.korean);
    // A Korean name may have spaces in it.
    let Some(kind) = finding::kind(entry, &rest.join(" ")) else {
        if finding::kind(entry, name).is_some() {
            return Some(broken(Problem::new(
                tr!("there is more after `{game} {name}`", game, name),
                tr!("put settings inside the block, one `key: value` a line"),
            )));
        }
        // `nim title="x"` is code in the Nim language, and `hanoi python` a program about the game.
        let has_key = |kind| read(kind).is_recognised();
        let is_meant = name.chars().all(char::is_alphabetic)
            && (!lacking::is_language(name) || entry.vocabulary.blocks.iter().any(has_key));
        return is_meant.then(|| broken(unknown_kind(entry, name)));
    };
    let mut block = read(kind);
    block.called = game;
    Some(made(entry, kind, block, lines))
}

/// The game that the first of `words` name, and how many of them do: `숫자 야구` takes two.
fn named_game(words: &[&str]) -> Option<(&'static Entry, usize)> {
    let first = |length: usize| Some((finding::game(&words[..length].concat())?, length));
    (1..words.len()).rev().chain([words.len()]).find_map(first)
}

fn unknown_kind(entry: &Entry, name: &str) -> Problem {
    let kinds = finding::kinds(entry);
    let problem = slips::unknown(later!("block"), name, &kinds, entry.vocabulary.korean);
    match names::english(name, &["quiz", "grade"], &[]) {
        Some(_) => {
            Problem { fix: tr!("write `{name}` alone, with no game before it", name), ..problem }
        }
        None => problem,
    }
}

/// The error for a fence whose first word is nearly a game's name, and whose second is one of its kinds.
fn slip(words: &[&str], lines: &[&str], oracle: &Oracle) -> Option<Problem> {
    let &[game, name, ..] = words else { return None };
    let entry = finding::nearest_game(game)?;
    let kind = finding::kind(entry, name)?;
    let block = Block::read(entry.name, kind, lines, oracle, entry.vocabulary.korean);
    // `nimm` is a slip, but `vim` is another word.
    let starts_alike = game.chars().next() == entry.name.chars().next() || !game.is_ascii();
    let is_slip = block.is_recognised() || starts_alike && !lacking::is_language(game);
    is_slip.then(|| finding::unknown_game(game))
}
