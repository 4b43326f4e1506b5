//! The files that a private text may name. It is searched and not parsed, so a broken draft still
//! counts, and a doubtful name keeps its file back.

use super::references::may_name_files;
use crate::address::{decoded, file_name, folder};
use crate::source::{File, MAX_TEXT_BYTES, Named, suffix};
use std::collections::{HashMap, HashSet};

pub struct Mentions<'a> {
    /// The files, by their lower-case names without folders.
    by_name: HashMap<String, Vec<&'a str>>,
    /// The length of the longest of those names.
    longest: usize,
    suffixes: HashSet<String>,
    paths: HashMap<&'a str, &'a File>,
}

impl<'a> Mentions<'a> {
    pub fn new(copies: &'a [Named<File>]) -> Mentions<'a> {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for (name, _) in copies {
            by_name.entry(file_name(name).to_lowercase()).or_default().push(name.as_str());
        }
        Mentions {
            longest: by_name.keys().map(String::len).max().unwrap_or(0),
            by_name,
            suffixes: copies.iter().map(|(name, _)| suffix(name)).collect(),
            paths: copies.iter().map(|(name, path)| (name.as_str(), path)).collect(),
        }
    }

    /// The files named in `text`, which is that of the file `name`.
    pub fn within(&self, name: &str, text: &str) -> Vec<&'a str> {
        let text = decoded(text).to_lowercase().replace("&amp;", "&");
        let text = without_escapes(&text);
        let mut found = HashSet::new();
        for (dot, _) in text.match_indices('.') {
            let end =
                dot + 1 + text[dot + 1..].bytes().take_while(u8::is_ascii_alphanumeric).count();
            if end == dot + 1 || !self.suffixes.contains(&text[dot + 1..end]) {
                continue;
            }
            let window = text.floor_char_boundary(end.saturating_sub(self.longest).min(dot));
            let first = text[window..dot].rfind(['/', '\n']).map_or(window, |at| window + at + 1);
            let starts = text[first..dot].char_indices().map(|(at, _)| first + at);
            let mut starts = starts.filter(|&at| !text[..at].ends_with(char::is_alphanumeric));
            let named = starts.find_map(|at| Some((at, self.by_name.get(&text[at..end])?)));
            if let Some((at, files)) = named {
                found.extend(likeliest(files, name, &text[..at]));
            }
        }
        found.into_iter().collect()
    }

    /// `files`, with those that their HTML, style and script name, and so on.
    pub fn with_their_needs(&self, mut files: Vec<&'a str>) -> HashSet<&'a str> {
        let mut found = HashSet::new();
        while let Some(file) = files.pop() {
            if found.insert(file) && may_name_files(file) {
                files.extend(self.within(file, &self.paths[file].salvage(MAX_TEXT_BYTES)));
            }
        }
        found
    }
}

/// Markdown's `\_` as `_`, and Windows' `\` as `/`.
fn without_escapes(text: &str) -> String {
    let mut pieces = text.split('\\');
    let first = pieces.next().unwrap_or_default().to_string();
    pieces.fold(first, |done, piece| match piece.starts_with(|c: char| c.is_ascii_punctuation()) {
        true => done + piece,
        false => done + "/" + piece,
    })
}

/// Of files that share a name, those that a mention in `name` may mean, by what stands `before` it.
fn likeliest<'a>(files: &[&'a str], name: &str, before: &str) -> Vec<&'a str> {
    let fits = |file: &&str| match before.ends_with('/') && !before.ends_with("./") {
        true => {
            let parent = folder(file).rsplit('/').nth(1).unwrap_or_default().to_lowercase();
            before.ends_with(&(parent + "/"))
        }
        false => folder(file) == folder(name) && !before.ends_with("../"),
    };
    let fitting: Vec<_> = files.iter().copied().filter(fits).collect();
    if fitting.is_empty() { files.to_vec() } else { fitting }
}
