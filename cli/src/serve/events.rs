//! Noticing a save by the events that the system sends.

use generator::source::{CONFIG, FOLDERS, is_hidden};
use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use walkdir::WalkDir;

/// How long the disk must be quiet before a save counts as finished.
const QUIET: Duration = Duration::from_millis(10);

pub struct Events {
    root: PathBuf,
    /// Whether the root itself was removed or renamed, which ends its events.
    pub is_cut_off: bool,
    /// Where symbolic links among the sources lead.
    linked: Vec<PathBuf>,
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
}

impl Events {
    pub fn new(root: &Path) -> notify::Result<Events> {
        let (sender, events) = channel();
        let mut watcher = notify::recommended_watcher(sender)?;
        watcher.watch(root, RecursiveMode::NonRecursive)?;
        let mut events =
            Events { root: root.into(), is_cut_off: false, linked: Vec::new(), watcher, events };
        events.cover()?;
        Ok(events)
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

    /// Whether a source changes within `patience`. If so, returns once the disk is quiet.
    pub fn wait(&mut self, patience: Duration) -> bool {
        if !self.next_change(patience) {
            return false;
        }
        while self.next_change(QUIET) {}
        self.cover().ok();
        true
    }

    fn next_change(&mut self, patience: Duration) -> bool {
        let started = Instant::now();
        while let Ok(event) = self.events.recv_timeout(patience.saturating_sub(started.elapsed())) {
            let Ok(event) = event else { continue };
            let is_gone =
                matches!(event.kind, EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
            self.is_cut_off |= is_gone && event.paths.contains(&self.root);
            if self.matters(&event) {
                return true;
            }
        }
        false
    }

    fn matters(&self, event: &Event) -> bool {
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
