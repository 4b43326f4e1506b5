//! A site's folder on the disk.

mod locate;
mod walk;

pub use locate::site_of;

use crate::terminal::{io_error, shown};
use generator::source::{CONFIG, Entry, FOLDERS, Input, NO_JEKYLL, Source};
use messages::{Problem, tr};
use rayon::prelude::*;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fs, io};

/// The files that the folder held when it was listed.
#[derive(Default)]
pub struct Disk {
    folder: PathBuf,
    out: PathBuf,
    entries: Vec<Entry>,
    /// Where each lies. A name on the disk may not be composed.
    paths: HashMap<String, PathBuf>,
    problems: Vec<Problem>,
}

impl Disk {
    /// Lists the site in `folder`, and nothing that lies in the output folder `out`.
    pub fn list(folder: &Path, out: Option<&Path>) -> Disk {
        let out = out.map_or(folder.join("site"), PathBuf::from);
        let mut disk = Disk { folder: folder.into(), out, ..Disk::default() };
        let content = folder.join("content");
        match folder.canonicalize() {
            Ok(root) if content.is_dir() => disk.add_files(&walk::Bounds::new(root, &disk.out)),
            _ => {
                let fix = tr!("put your documents there, or start a site with `myosu init DIR`");
                let message = tr!("there is no content folder");
                disk.problems.push(Problem::in_file(&shown(&content), message, fix));
            }
        }
        disk
    }

    fn add_files(&mut self, bounds: &walk::Bounds) {
        let mut files = Vec::new();
        for folder in FOLDERS.into_iter().filter(|name| self.folder.join(name).exists()) {
            let found = walk::files(&self.folder.join(folder), bounds, &mut self.problems);
            files.extend(found.into_iter().map(|(name, path)| (format!("{folder}/{name}"), path)));
        }
        let no_jekyll = self.folder.join("content").join(NO_JEKYLL);
        if no_jekyll.is_file() && walk::confine(&no_jekyll, bounds).is_ok() {
            files.push((format!("content/{NO_JEKYLL}"), no_jekyll));
        }
        if let Some(path) = config_path(&self.folder) {
            match walk::confine(&path, bounds) {
                Ok(()) => files.push((CONFIG.into(), path)),
                Err(error) => self.problems.push(error),
            }
        }
        let entries: Vec<_> = files.par_iter().map(|(name, path)| entry(name, path)).collect();
        for entry in entries {
            entry.map_or_else(|error| self.problems.push(error), |entry| self.entries.push(entry));
        }
        self.paths = files.into_iter().collect();
    }

    /// Where the file `name` lies.
    pub fn path(&self, name: &str) -> PathBuf {
        self.paths.get(name).cloned().unwrap_or_else(|| self.folder.join(name))
    }
}

fn entry(name: &str, path: &Path) -> Result<Entry, Problem> {
    let about = fs::metadata(path).map_err(|error| io_error(path, "read this file", &error))?;
    if !about.is_file() {
        let (message, fix) = (tr!("this is not an ordinary file"), tr!("remove or rename it"));
        return Err(Problem::in_file(&shown(path), message, fix));
    }
    let time = about.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    let stamp = time.unwrap_or_default().as_nanos() as u64;
    Ok(Entry { name: name.into(), size: about.len(), stamp })
}

fn config_path(folder: &Path) -> Option<PathBuf> {
    let entries = fs::read_dir(folder).ok()?.flatten();
    let named = entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(CONFIG));
    named.map(|entry| entry.path()).max()
}

impl Source for Disk {
    fn list(&self) -> Vec<Entry> {
        self.entries.clone()
    }

    fn open(&self, name: &str) -> io::Result<Box<dyn Input>> {
        Ok(Box::new(fs::File::open(self.path(name))?))
    }

    fn problems(&self) -> Vec<Problem> {
        self.problems.clone()
    }

    fn shown(&self, name: &str) -> String {
        shown(&self.path(name))
    }

    fn built_before(&self, path: &str) -> Option<Vec<u8>> {
        let path = self.out.join(path);
        path.symlink_metadata().ok()?.is_file().then(|| fs::read(path).ok())?
    }
}
