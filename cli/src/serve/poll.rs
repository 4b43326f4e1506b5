//! Noticing a save by looking, on disks that send no word of one.

use generator::source::{CONFIG, FOLDERS, is_hidden};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use walkdir::{DirEntry, WalkDir};

/// A number that changes with the name, size or time of any source of the site in `root`.
pub fn fingerprint(root: &Path) -> u64 {
    let mut hasher = DefaultHasher::new();
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| is_source(entry, root)).flatten() {
        // A folder's time changes with an editor's scratch files too.
        let file = entry.metadata().ok().filter(|metadata| metadata.is_file());
        (entry.path(), file.map(|file| (file.len(), file.modified().ok()))).hash(&mut hasher);
    }
    hasher.finish()
}

fn is_source(entry: &DirEntry, root: &Path) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_wanted = match entry.depth() {
        0 => return true,
        1 => FOLDERS.contains(&&*name) || name.eq_ignore_ascii_case(CONFIG),
        _ => !is_hidden(&name),
    };
    let stays_inside = || entry.path().canonicalize().is_ok_and(|path| path.starts_with(root));
    is_wanted && (!entry.path_is_symlink() || stays_inside())
}
