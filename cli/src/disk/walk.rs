//! Finding files, without following a link out of the site.

use crate::terminal::io_error;
use crate::terminal::shown;
use generator::report::counted;
use generator::source::is_hidden;
use messages::Problem;
use messages::tr;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

/// The most files and folders that a walk visits.
const MAX_ENTRIES: usize = 200_000;

/// Where links may lead, as canonical paths.
pub struct Bounds {
    root: PathBuf,
    /// The output folders: `site`, and any other that is asked for.
    outputs: Vec<PathBuf>,
}

impl Bounds {
    pub fn new(root: PathBuf, out: &Path) -> Bounds {
        let out = out.canonicalize().ok();
        // An output folder that holds the sources themselves is guarded when it is written.
        let content = root.join("content").canonicalize().unwrap_or(root.clone());
        let out = out.filter(|out| !content.starts_with(out));
        Bounds { outputs: [root.join("site")].into_iter().chain(out).collect(), root }
    }

    fn is_output(&self, target: &Path) -> bool {
        self.outputs.iter().any(|out| target.starts_with(out))
    }
}

/// Refuses a path that leads out of the site, or into the output that a build would feed itself.
pub fn confine(path: &Path, bounds: &Bounds) -> Result<(), Problem> {
    let target = path.canonicalize().map_err(|error| io_error(path, "follow this link", &error))?;
    let message = match target.strip_prefix(&bounds.root) {
        Ok(_) if bounds.is_output(&target) => tr!("this link leads into the output folder"),
        Ok(inside) if inside.as_os_str().is_empty() => {
            tr!("this link loops back to the site's folder")
        }
        Ok(_) => return Ok(()),
        Err(_) => tr!("this link leads outside the site's folder"),
    };
    Err(Problem::in_file(&shown(path), message, tr!("remove the link, or put a copy in its place")))
}

/// The files under `folder`, each with its name from there.
pub fn files(
    folder: &Path,
    bounds: &Bounds,
    problems: &mut Vec<Problem>,
) -> Vec<(String, PathBuf)> {
    let hidden = |path: &Path| is_hidden(&path.file_name().unwrap_or_default().to_string_lossy());
    let (mut files, mut refusals) = (Vec::new(), Vec::new());
    let mut may_follow =
        |link: &Path| confine(link, bounds).map_err(|report| refusals.push(report)).is_ok();
    // A link may lead to a folder that holds the output among other things.
    let is_output = |entry: &DirEntry| {
        entry.file_type().is_dir()
            && entry.path().canonicalize().is_ok_and(|target| bounds.is_output(&target))
    };
    let walk = WalkDir::new(folder).follow_links(true).into_iter().filter_entry(|entry| {
        !hidden(entry.path())
            && (!entry.path_is_symlink() || may_follow(entry.path()))
            && !is_output(entry)
    });
    for (visited, entry) in walk.enumerate() {
        if visited > MAX_ENTRIES {
            let message =
                tr!("this folder holds over {files}", files = counted(MAX_ENTRIES, "file"));
            let fix = tr!("split the site, or remove links that repeat folders");
            problems.push(Problem::in_file(&shown(folder), message, fix));
            return Vec::new();
        }
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => match name(&entry, folder) {
                Ok(name) => files.push((name, entry.into_path())),
                Err(report) => problems.push(report),
            },
            Err(error) if error.path().is_some_and(hidden) => {}
            Err(error) => problems.push(unreadable(error.path().unwrap_or(folder), &error)),
        }
    }
    problems.append(&mut refusals);
    files
}

fn unreadable(path: &Path, error: &walkdir::Error) -> Problem {
    let looped = tr!("this link loops back to a folder that holds it");
    match error.io_error() {
        Some(error) => io_error(path, "read this", error),
        None => Problem::in_file(&shown(path), looped, tr!("remove the link")),
    }
}

fn name(entry: &DirEntry, folder: &Path) -> Result<String, Problem> {
    let refuse = |message, fix| Problem::in_file(&shown(entry.path()), message, fix);
    if !entry.file_type().is_file() {
        return Err(refuse(tr!("this is not an ordinary file"), tr!("remove it")));
    }
    let parts = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
    let parts: Option<Vec<_>> = parts.map(|part| part.to_str()).collect();
    let name = parts.map(|parts| parts.join("/").nfc().collect::<String>());
    let fix = tr!("rename it, in UTF-8 and with no `\\` or control character");
    name.filter(|name| !name.contains(|c: char| c.is_control() || c == '\\'))
        .ok_or_else(|| refuse(tr!("this name can't be part of an address"), fix))
}
