//! Where the site's folder is, since a sync program or a checkout may delete it and put it back.

use crate::terminal::io_error;
use messages::Problem;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub struct Home {
    /// The folder as it was typed. `.` follows a folder that is moved, and dies with it.
    typed: PathBuf,
    /// Where it was at the start.
    absolute: PathBuf,
}

/// One folder on the disk. Another in its place is not equal to it.
#[derive(Clone, PartialEq, Eq)]
pub struct Root {
    pub path: PathBuf,
    created: Option<SystemTime>,
    inode: u64,
}

impl Home {
    pub fn new(folder: &Path) -> Result<Home, Problem> {
        let absolute = folder
            .canonicalize()
            .and_then(|_| std::path::absolute(folder))
            .map_err(|error| io_error(folder, "open the site's folder", &error))?;
        Ok(Home { typed: folder.into(), absolute })
    }

    /// The folder that is the site now, if there is one.
    pub fn root(&self) -> Option<Root> {
        let path = self.absolute.canonicalize().or_else(|_| self.typed.canonicalize()).ok()?;
        let metadata = path.metadata().ok()?;
        Some(Root { path, created: metadata.created().ok(), inode: inode(&metadata) })
    }

    /// The path to build from: as it was typed, while that still leads to the site.
    pub fn folder(&self) -> &Path {
        match self.absolute.canonicalize() {
            Ok(path) if self.typed.canonicalize().ok().as_ref() != Some(&path) => &self.absolute,
            _ => &self.typed,
        }
    }
}

#[cfg(unix)]
fn inode(metadata: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(metadata)
}

#[cfg(not(unix))]
fn inode(_: &Metadata) -> u64 {
    0
}
