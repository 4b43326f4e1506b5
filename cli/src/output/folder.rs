//! The output folder, held by one build at a time and never left by a path or a link.

use super::retry::patiently;
use crate::terminal::io_error;
use crate::terminal::{say, shown};
use generator::source::{CONFIG, FOLDERS};
use messages::Problem;
use messages::tr;
use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

const LOCK: &str = ".myosu-lock";
const STAGING: &str = ".myosu-staging";

pub struct Folder {
    root: PathBuf,
    /// The author's folders and configuration, as paths from the root, where they lie under it.
    sources: Vec<PathBuf>,
    _lock: File,
}

/// Refuses an output folder that is, or lies inside, the content or templates of `site`.
pub fn refuse_sources(out: &Path, site: &Path) -> Result<(), Problem> {
    match source_folder(out, site) {
        None => Ok(()),
        Some(name) => {
            let message = tr!("the output folder would be in the `{name}` folder", name);
            Err(Problem::in_file(&shown(out), message, tr!("choose another with `--out`")))
        }
    }
}

/// Which of the author's folders in `site` is or holds `path`.
pub fn source_folder(path: &Path, site: &Path) -> Option<&'static str> {
    FOLDERS.into_iter().find(|name| resolve(path).starts_with(resolve(&site.join(name))))
}

/// Where `path` leads, whether or not all of it exists yet.
fn resolve(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_default().components() {
        match part {
            Component::ParentDir => _ = resolved.pop(),
            part => resolved.push(part),
        }
        resolved = resolved.canonicalize().unwrap_or(resolved);
    }
    resolved
}

impl Folder {
    /// Makes the folder if need be, and waits for any other build of it.
    pub fn open(out: &Path, site: &Path) -> Result<Folder, Problem> {
        refuse_sources(out, site)?;
        fs::create_dir_all(out).map_err(|error| io_error(out, "make the output folder", &error))?;
        let path = out.join(LOCK);
        let failed = |error| io_error(&path, "lock the output folder", &error);
        if path.is_symlink() {
            fs::remove_file(&path).map_err(failed)?;
        }
        let lock =
            File::options().create(true).write(true).truncate(false).open(&path).map_err(failed)?;
        // Some network disks have no locks, and a build there must still work.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            say(tr!("Waiting for another build of {folder}", folder = shown(out)));
            lock.lock().map_err(failed)?;
        }
        let sources = FOLDERS.into_iter().chain([CONFIG]).filter_map(|name| {
            Some(resolve(&site.join(name)).strip_prefix(resolve(out)).ok()?.to_path_buf())
        });
        let folder = Folder { root: out.into(), sources: sources.collect(), _lock: lock };
        let leftover = folder.path(STAGING);
        fs::remove_dir_all(&leftover).or_else(|_| fs::remove_file(&leftover)).ok();
        for thread in 0..rayon::current_num_threads() {
            let staging = folder.path(&format!("{STAGING}/{thread}"));
            let failed = |error| io_error(&staging, "write in the output folder", &error);
            fs::create_dir_all(&staging).map_err(failed)?;
        }
        Ok(folder)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    /// A path to write to before the file is whole. Threads that shared a folder would take turns.
    pub fn staging(&self, name: impl ToString) -> PathBuf {
        let thread = rayon::current_thread_index().unwrap_or(0);
        self.path(&format!("{STAGING}/{thread}/{}", name.to_string()))
    }

    /// Refuses names that lead among or above the author's sources, or through a link.
    pub fn check<'a>(&self, names: impl IntoIterator<Item = &'a String>) -> Result<(), Problem> {
        let mut folders = BTreeSet::new();
        for name in names {
            let meets =
                |source: &PathBuf| Path::new(name).starts_with(source) || source.starts_with(name);
            if self.sources.iter().any(meets) {
                let message = tr!("the build would write over the site's own sources");
                return Err(Problem::in_file(
                    &shown(&self.path(name)),
                    message,
                    tr!("choose another folder with `--out`"),
                ));
            }
            folders.extend(name.match_indices('/').map(|(slash, _)| &name[..slash]));
        }
        match folders.into_iter().map(|folder| self.path(folder)).find(|path| path.is_symlink()) {
            Some(link) => Err(Problem::in_file(
                &shown(&link),
                tr!("the build would write through this link"),
                tr!("remove the link from the output folder"),
            )),
            None => Ok(()),
        }
    }

    /// Moves a whole file into place.
    pub fn place(&self, file: &Path, name: &str) -> Result<(), Problem> {
        let target = self.path(name);
        let parent = target.parent().unwrap_or(&self.root);
        fs::create_dir_all(parent).map_err(|error| io_error(parent, "make this folder", &error))?;
        patiently(|| fs::rename(file, &target))
            .map_err(|error| io_error(&target, "write this file", &error))
    }

    /// Removes a file that a build wrote, and the folders that this empties. A name that no build
    /// could have written is passed over, since anyone can edit a manifest.
    pub fn remove(&self, name: &String) -> Result<(), Problem> {
        let is_plain =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let is_visible =
            name.split(['/', '\\']).all(|part| !part.is_empty() && !part.starts_with('.'));
        let path = self.path(name);
        if !is_plain || !is_visible || self.check([name]).is_err() || path.is_dir() {
            return Ok(());
        }
        if let Err(error) = patiently(|| fs::remove_file(&path))
            && !is_absent(&error)
        {
            return Err(io_error(&path, "remove this old file", &error));
        }
        for (slash, _) in name.rmatch_indices('/') {
            fs::remove_dir(self.path(&name[..slash])).ok();
        }
        Ok(())
    }
}

/// Whether an error says that there is no such file, or that there could be none by that name.
fn is_absent(error: &io::Error) -> bool {
    use ErrorKind::{InvalidFilename, InvalidInput, NotADirectory, NotFound};
    matches!(error.kind(), NotFound | NotADirectory | InvalidFilename | InvalidInput)
}

impl Drop for Folder {
    fn drop(&mut self) {
        fs::remove_dir_all(self.path(STAGING)).ok();
    }
}
