//! Noticing that the author has saved.

use crate::report::{Report, shown};
use crate::source::{CONFIG, FOLDERS, is_hidden};
use notify::event::{AccessKind, AccessMode};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use walkdir::WalkDir;

/// How long the disk must be quiet before a save counts as finished.
const QUIET: Duration = Duration::from_millis(10);

pub struct Changes {
    root: PathBuf,
    /// Where symbolic links among the sources lead.
    linked: Vec<PathBuf>,
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
}

impl Changes {
    pub fn new(folder: &Path) -> Result<Changes, Report> {
        let root = folder
            .canonicalize()
            .map_err(|error| Report::io(folder, "open the site's folder", &error))?;
        let failed = |error| {
            Report::error(
                &shown(folder),
                format!("cannot watch for changes: {error}"),
                "raise the system's limit on watched files, or use `myosu build`",
            )
        };
        let (sender, events) = channel();
        let mut watcher = notify::recommended_watcher(sender).map_err(failed)?;
        watcher.watch(&root, RecursiveMode::NonRecursive).map_err(failed)?;
        let mut changes = Changes { root, linked: Vec::new(), watcher, events };
        changes.cover().map_err(failed)?;
        Ok(changes)
    }

    /// Watches the sources as they now are, since a folder may be new or replaced. The output
    /// folder is never among them.
    fn cover(&mut self) -> notify::Result<()> {
        let folders = FOLDERS.map(|name| self.root.join(name));
        let entries =
            folders.iter().flat_map(WalkDir::new).flatten().filter(|entry| entry.path_is_symlink());
        let targets = entries.filter_map(|entry| entry.path().canonicalize().ok());
        self.linked = targets
            .filter(|target| {
                target.starts_with(&self.root)
                    && *target != self.root
                    && !target.starts_with(self.root.join("site"))
            })
            .collect();
        for path in folders.iter().chain(&self.linked) {
            match path.parent() {
                _ if path.is_dir() => self.watcher.watch(path, RecursiveMode::Recursive)?,
                Some(parent)
                    if path.is_file() && !folders.iter().any(|folder| path.starts_with(folder)) =>
                {
                    self.watcher.watch(parent, RecursiveMode::NonRecursive)?
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Blocks until a source has changed and the disk is quiet. False once watching has ended.
    pub fn wait(&mut self) -> bool {
        if !self.events.iter().any(|event| self.matters(&event)) {
            return false;
        }
        let mut quiet_from = Instant::now();
        while let Ok(event) = self.events.recv_timeout(QUIET.saturating_sub(quiet_from.elapsed())) {
            if self.matters(&event) {
                quiet_from = Instant::now();
            }
        }
        self.cover().ok();
        true
    }

    fn matters(&self, event: &notify::Result<Event>) -> bool {
        let Ok(event) = event else { return false };
        let saved = EventKind::Access(AccessKind::Close(AccessMode::Write));
        let is_read = event.kind.is_access() && event.kind != saved;
        event.need_rescan() || (!is_read && event.paths.iter().any(|path| self.is_source(path)))
    }

    fn is_source(&self, path: &Path) -> bool {
        let Ok(inside) = path.strip_prefix(&self.root) else { return false };
        let is_watched = FOLDERS.iter().any(|folder| inside.starts_with(folder))
            || inside.as_os_str().eq_ignore_ascii_case(CONFIG)
            || self.linked.iter().any(|target| path.starts_with(target));
        is_watched && !inside.iter().any(|part| is_hidden(&part.to_string_lossy()))
    }
}
