//! `myosu init`: a unit of three lessons, for a teacher to start from.

use crate::report::Report;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// No document links to another, so that the author can delete or rename any.
const STARTER: [(&str, &str); 8] = [
    ("myosu.toml", include_str!("../starter/myosu.toml")),
    ("content/index.md", include_str!("../starter/index.md")),
    ("content/31.md", include_str!("../starter/31.md")),
    ("content/two-heaps.md", include_str!("../starter/two-heaps.md")),
    ("content/nim.md", include_str!("../starter/nim.md")),
    ("content/teacher.md", include_str!("../starter/teacher.md")),
    (".gitignore", include_str!("../starter/gitignore")),
    (".github/workflows/pages.yml", include_str!("../starter/pages.yml")),
];

/// Writes the starter files that `folder` lacks. Returns each file, and whether it was written.
pub fn create(folder: &Path) -> Result<Vec<(&'static str, bool)>, Report> {
    let add = |(name, text): (&'static str, &str)| {
        let path = folder.join(name);
        // Beside the author's `nim.txt`, our `nim.md` would be a second page at one address.
        let rivals = [path.with_extension("txt"), path.with_extension("").join("index.md")];
        if name.starts_with("content/") && rivals.iter().any(|rival| rival.exists()) {
            return Ok((name, false));
        }
        Ok((name, add_file(&path, text)?))
    };
    STARTER.into_iter().map(add).collect()
}

/// Whether the `.gitignore` in `folder` keeps all but what it names out of a repository.
pub fn ignores_sources(folder: &Path) -> bool {
    fs::read_to_string(folder.join(".gitignore"))
        .is_ok_and(|text| text.lines().any(|line| line == "/*"))
}

/// Writes a file and its folders, unless it exists. Returns whether it was written.
pub(crate) fn add_file(path: &Path, text: &str) -> Result<bool, Report> {
    let parent = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(parent).map_err(|error| Report::io(parent, "make this folder", &error))?;
    match write_new(path, text) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(Report::io(path, "write this file", &error)),
    }
}

/// Writes a file that must not exist yet. A part of one would pass for the author's own next time.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    // A network disk may own up to being full only when the file is flushed.
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    drop(file);
    written.inspect_err(|_| _ = fs::remove_file(path))
}
