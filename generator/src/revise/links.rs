//! Links that follow a document to its new name.

use super::{matter::as_text, revised};
use crate::address::{decoded, encode, folder, is_folder_page, relative, stem};
use crate::document::links::{Mention, Targets, mentions};
use crate::source::{Now, Reading, Tree, is_document};
use std::collections::BTreeMap;
use std::io::Read;
use std::ops::Range;

/// What a move changes. Names are from the site's folder.
#[derive(Debug, Default)]
pub struct Moved {
    /// The new name of each file that moves.
    pub names: BTreeMap<String, String>,
    /// The documents whose links change, by their old names.
    pub texts: BTreeMap<String, Vec<u8>>,
}

/// Moves the document `from` to `to`, with the folder that bears its name. The words of a link to it
/// that were the first of `titles` become the second.
pub fn moved(source: &Tree, from: &str, to: &str, titles: [&str; 2]) -> Moved {
    let [from, to] = [from, to].map(|name| name.strip_prefix("content/").unwrap_or(name));
    let [old_folder, new_folder] = [from, to].map(|it| format!("{}{}/", folder(it), stem(it)));
    let renamed = |name: &str| match name.strip_prefix(&old_folder) {
        Some(rest) if !is_folder_page(from) => format!("{new_folder}{rest}"),
        _ => (if name == from { to } else { name }).to_string(),
    };
    let texts = relinked(source, |name, body, mention, target| {
        let Some(target) = target else { return Vec::new() };
        let path = new_path(mention, [name, &renamed(name)], [target, &renamed(target)]);
        let mut edits = Vec::from_iter(path.map(|path| (mention.path.clone(), path)));
        let words = mention.words.clone().filter(|words| body[words.clone()] == *titles[0]);
        if target == from && titles[0] != titles[1] {
            edits.extend(words.map(|words| (words, as_text(titles[1]))));
        }
        edits
    });
    let names = source.list().into_iter().filter_map(|entry| {
        let new = format!("content/{}", renamed(entry.name.strip_prefix("content/")?));
        (new != entry.name).then_some((entry.name, new))
    });
    Moved { names: names.collect(), texts }
}

/// The documents that have links to nothing, each with only the words of those links.
pub fn without_dead_links(source: &Tree) -> BTreeMap<String, Vec<u8>> {
    relinked(source, |_, body, mention, target| {
        let words = mention.words.clone().filter(|_| target.is_none());
        Vec::from_iter(words.map(|words| (mention.whole.clone(), body[words].to_string())))
    })
}

/// What to write for `mention`, if it must change. Each pair is a name before and after the move.
fn new_path(mention: &Mention, document: [&str; 2], target: [&str; 2]) -> Option<String> {
    let [old_way, way] =
        [0, 1].map(|at| decoded(&relative(folder(document[at]), target[at], false)));
    if way == mention.typed || target[0] == target[1] && way == old_way {
        return None;
    }
    if !mention.is_wiki {
        return Some(encode(&way));
    }
    let path = if mention.typed.contains('/') { target[1] } else { &way[folder(&way).len()..] };
    let bare = path.rsplit_once('.').filter(|_| is_document(path)).map_or(path, |(bare, _)| bare);
    Some(bare.into())
}

type Edit = (Range<usize>, String);

/// The documents that change when `edit` is asked about each link: its document's name and text,
/// the link, and the file that it leads to.
fn relinked(
    source: &Tree,
    edit: impl Fn(&str, &str, &Mention, Option<&str>) -> Vec<Edit>,
) -> BTreeMap<String, Vec<u8>> {
    let reading = Reading::new(source.clone(), true, Now::default(), &mut Vec::new());
    let targets = Targets::new(&reading);
    let revise = |name: &str, body: &str| {
        let mut edits = Vec::new();
        for mention in mentions(name, body) {
            let target = targets.file_for(&reading, name, &mention);
            edits.extend(edit(name, body, &mention, target));
        }
        edits.sort_by_key(|(span, _)| span.start);
        let (mut done, mut copied) = (String::new(), 0);
        for (span, text) in edits {
            // Several links may share one definition.
            if span.start >= copied {
                done.extend([&body[copied..span.start], &text]);
                copied = span.end;
            }
        }
        done + &body[copied..]
    };
    let readable = reading.sources.documents.iter().filter(|(_, text)| text.is_some());
    let changed = readable.filter_map(|(name, _)| {
        let (path, mut file) = (format!("content/{name}"), Vec::new());
        source.open(&path).ok()?.read_to_end(&mut file).ok()?;
        let new = revised(&file, |body| revise(name, body));
        (new != file).then_some((path, new))
    });
    changed.collect()
}
