//! `myosu init`: a unit of three lessons, for a teacher to start from.

use crate::terminal::{Outcome, io_error, say, shown};
use generator::built_in::STARTER;
use messages::{Problem, tr};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

pub fn run(dir: &Path) -> Outcome {
    for (name, written) in create(dir)? {
        let file = shown(&dir.join(name));
        say(if written {
            tr!("Wrote {file}", file)
        } else {
            tr!("Kept your own in place of {file}", file)
        });
    }
    if !ignores_sources(dir) {
        say(tr!(
            "note: your own .gitignore lets Git take private files; to take only the built site, \
             add the lines `/*`, `!/site/` and `!/.github/`"
        ));
    }
    say(tr!("Next, run `myosu serve` in {folder} and edit content/index.md", folder = shown(dir)));
    Ok(true)
}

/// Writes the starter files that `folder` lacks. Returns each file, and whether it was written.
fn create(folder: &Path) -> Result<Vec<(&'static str, bool)>, Problem> {
    let add = |(name, text): (&'static str, &str)| {
        let path = folder.join(name);
        // Beside the author's `nim.txt`, our `nim.md` would be a second page at one address.
        let rivals = [path.with_extension("txt"), path.with_extension("").join("index.md")];
        if name.starts_with("content/") && rivals.iter().any(|rival| rival.exists()) {
            return Ok((name, false));
        }
        Ok((name, add_file(&path, text.as_bytes())?))
    };
    STARTER.iter().copied().map(add).collect()
}

/// Whether the `.gitignore` in `folder` keeps all but what it names out of a repository.
fn ignores_sources(folder: &Path) -> bool {
    fs::read_to_string(folder.join(".gitignore"))
        .is_ok_and(|text| text.lines().any(|line| line == "/*"))
}

/// Writes a file and its folders, unless it exists. Returns whether it was written.
pub fn add_file(path: &Path, bytes: &[u8]) -> Result<bool, Problem> {
    let parent = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(parent).map_err(|error| io_error(parent, "make this folder", &error))?;
    match write_new(path, bytes) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(io_error(path, "write this file", &error)),
    }
}

/// Writes a file that must not exist yet. A part of one would pass for the author's own next time.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    // A network disk may own up to being full only when the file is flushed.
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.inspect_err(|_| _ = fs::remove_file(path))
}
