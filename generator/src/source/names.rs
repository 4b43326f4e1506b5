//! What a file's name says of it.

use crate::address::file_name;

/// The name of the file of settings.
pub const CONFIG: &str = "myosu.toml";

/// The folders that hold what an author writes.
pub const FOLDERS: [&str; 2] = ["content", "templates"];

/// The one hidden file that is published.
pub const NO_JEKYLL: &str = ".nojekyll";

/// How the names of editors' backups and half-saved files end.
const SCRATCH: [&str; 8] =
    ["~", ".swp", ".swo", ".tmp", ".bak", ".orig", "___", ":zone.identifier"];

/// Whether an editor or a system made this file or folder for itself.
pub fn is_hidden(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || (name.starts_with('#') && name.ends_with('#'))
        || SCRATCH.iter().any(|end| name.ends_with(end))
        || matches!(&*name, "thumbs.db" | "ehthumbs.db" | "desktop.ini" | "__macosx" | "icon\r")
}

/// A file name's suffix, in lower case.
pub fn suffix(name: &str) -> String {
    let parts = file_name(name).rsplit_once('.').filter(|(stem, _)| !stem.is_empty());
    parts.map_or(String::new(), |(_, suffix)| suffix.to_lowercase())
}

pub fn is_document(name: &str) -> bool {
    matches!(&*suffix(name), "md" | "markdown" | "txt") && name != "robots.txt"
}
