//! Finding files, without following a link out of the site.

use super::Named;
use crate::report::{Report, counted, shown};
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

/// The most files and folders that a walk visits.
const MAX_ENTRIES: usize = 200_000;

/// Whether an editor or a system made this file for itself.
pub fn is_hidden(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || (name.starts_with('#') && name.ends_with('#'))
        || [
            "~",
            ".swp",
            ".swo",
            ".tmp",
            ".bak",
            ".orig",
            "___jb_tmp___",
            "___jb_old___",
            ":zone.identifier",
        ]
        .iter()
        .any(|end| name.ends_with(end))
        || matches!(&*name, "thumbs.db" | "ehthumbs.db" | "desktop.ini" | "__macosx" | "icon\r")
}

/// Refuses a path that leads out of `root`, or into the output that a build would feed itself.
pub fn confine(path: &Path, root: &Path) -> Result<(), Report> {
    let target =
        path.canonicalize().map_err(|error| Report::io(path, "follow this link", &error))?;
    let message = match target.strip_prefix(root) {
        Ok(inside) if inside.starts_with("site") => "this link leads into the output folder",
        Ok(inside) if inside.as_os_str().is_empty() => "this link loops back to the site's folder",
        Ok(_) => return Ok(()),
        Err(_) => "this link leads outside the site's folder",
    };
    Err(Report::error(&shown(path), message, "remove the link, or put a copy in its place"))
}

/// The files under `folder`, sorted by name.
pub fn files(folder: &Path, root: &Path, reports: &mut Vec<Report>) -> Vec<Named<PathBuf>> {
    let mut files = Vec::new();
    let hidden = |path: &Path| is_hidden(&path.file_name().unwrap_or_default().to_string_lossy());
    let mut walk = WalkDir::new(folder).follow_links(true).into_iter();
    for visited in 0.. {
        let entry = match walk.next() {
            None => break,
            Some(_) if visited > MAX_ENTRIES => {
                let message = format!("this folder holds over {}", counted(MAX_ENTRIES, "file"));
                reports.push(Report::error(
                    &shown(folder),
                    message,
                    "split the site, or remove links that repeat folders",
                ));
                return Vec::new();
            }
            Some(Ok(entry)) => entry,
            Some(Err(error)) => {
                let path = error.path().unwrap_or(folder);
                reports.extend((!hidden(path)).then(|| unreadable(path, &error)));
                continue;
            }
        };
        let (path, kind) = (entry.path(), entry.file_type());
        let refusal =
            (!hidden(path) && entry.path_is_symlink()).then(|| confine(path, root).err()).flatten();
        if hidden(path) || refusal.is_some() {
            reports.extend(refusal);
            if kind.is_dir() {
                walk.skip_current_dir();
            }
        } else if !kind.is_dir() {
            match name(path, folder) {
                _ if !kind.is_file() => reports.push(Report::error(
                    &shown(path),
                    "this is not an ordinary file",
                    "remove it",
                )),
                Some(name) => files.push((name, entry.into_path())),
                None => reports.push(Report::error(
                    &shown(path),
                    "this name can't be part of an address",
                    "rename it, in UTF-8 and with no `\\` or control character",
                )),
            }
        }
    }
    files.sort();
    files
}

fn unreadable(path: &Path, error: &walkdir::Error) -> Report {
    match error.io_error() {
        Some(error) => Report::io(path, "read this", error),
        None => Report::error(
            &shown(path),
            "this link loops back to a folder that holds it",
            "remove the link",
        ),
    }
}

fn name(path: &Path, folder: &Path) -> Option<String> {
    let parts = path.strip_prefix(folder).ok()?.iter().map(|part| part.to_str());
    let name: String = parts.collect::<Option<Vec<_>>>()?.join("/").nfc().collect();
    (!name.contains(|c: char| c.is_control() || c == '\\')).then_some(name)
}
