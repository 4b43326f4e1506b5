//! Finding a file by its name alone, as Obsidian does, in time that doesn't grow with the site.

use crate::address::{file_name, folder, join, stem};
use crate::source::is_document;
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

pub struct Names {
    /// The files that each lower-case end of a path may mean, in order. A whole path starts with
    /// `/`, and a document's suffix may be left off.
    by_ending: HashMap<String, Vec<String>>,
    /// The place of the best among those in a folder, by the path as it was typed and the folder.
    chosen: Mutex<HashMap<(String, String), usize>>,
}

impl Names {
    pub fn new<'a>(files: impl Iterator<Item = &'a str>) -> Names {
        let mut files = Vec::from_iter(files);
        files.sort_unstable();
        let mut by_ending = HashMap::<_, Vec<_>>::new();
        for file in files {
            let whole = format!("/{}", file.to_lowercase());
            let bare = &whole[..folder(&whole).len() + stem(&whole).len()];
            for path in [&*whole].into_iter().chain(is_document(file).then_some(bare)) {
                let ends = path.match_indices('/').map(|(slash, _)| &path[slash + 1..]);
                for ending in ends.chain([path]) {
                    by_ending.entry(ending.to_string()).or_default().push(file.to_string());
                }
            }
        }
        Names { by_ending, chosen: Mutex::default() }
    }

    /// The file nearest to the document `name` whose path ends with `path`, in any letter case.
    pub fn nearest(&self, name: &str, path: &str) -> Option<&str> {
        let wanted = path.to_lowercase();
        let beside = format!("/{}", join(&folder(name).to_lowercase(), &wanted)?);
        let ending = wanted.trim_start_matches('/');
        let from_top = wanted.contains('/').then(|| format!("/{ending}"));
        if let Some(files) = [beside].iter().chain(&from_top).find_map(|it| self.by_ending.get(it))
        {
            let is_elsewhere = |file: &str| !file.starts_with(folder(name));
            return files
                .iter()
                .map(String::as_str)
                .min_by_key(|file| (is_elsewhere(file), rank(file, path)));
        }
        let files = self.by_ending.get(ending)?;
        let mut above = name.rmatch_indices('/').map(|(slash, _)| &name[..=slash]).chain([""]);
        above.find_map(|folder| {
            let files = &files[files.partition_point(|file| **file < *folder)..];
            let files = &files[..files.partition_point(|file| file.starts_with(folder))];
            let best = || (0..files.len()).min_by_key(|&at| rank(&files[at], path)).unwrap_or(0);
            if files.len() < 2 {
                return files.first().map(String::as_str);
            }
            let mut chosen = self.chosen.lock().unwrap_or_else(PoisonError::into_inner);
            Some(&files[*chosen.entry((path.into(), folder.into())).or_insert_with(best)])
        })
    }
}

/// Of files that fit `path` and are as near, the shallowest comes first, and then one in its case.
fn rank(file: &str, path: &str) -> (usize, bool) {
    (file.matches('/').count(), !file.contains(file_name(path)))
}
