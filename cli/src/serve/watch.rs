//! Waiting until the site must be built again.

use super::events::Events;
use super::home::{Home, Root};
use super::poll::fingerprint;
use crate::terminal::{self, shown};
use messages::Problem;
use messages::tr;
use std::path::Path;
use std::{thread, time::Duration};

/// How often the disk is looked at.
const INTERVAL: Duration = Duration::from_millis(300);

pub struct Changes {
    home: Home,
    polls: bool,
    /// The folder that is being watched, and how.
    watched: Option<(Root, Method)>,
}

enum Method {
    Events(Events),
    Polling { fingerprint: u64 },
}

impl Changes {
    pub fn new(folder: &Path, polls: bool) -> Result<Changes, Problem> {
        let mut changes = Changes { home: Home::new(folder)?, polls, watched: None };
        changes.watched = changes.home.root().map(|root| changes.watch(root));
        Ok(changes)
    }

    /// The path to build from.
    pub fn folder(&self) -> &Path {
        self.home.folder()
    }

    /// Blocks until a source has changed, or the site's folder has gone or come back.
    pub fn wait(&mut self) {
        while !self.sees_save() {
            let root = self.home.root();
            let is_cut_off =
                matches!(&self.watched, Some((_, Method::Events(events))) if events.is_cut_off);
            if is_cut_off || root.as_ref() != self.watched.as_ref().map(|(root, _)| root) {
                self.watched = root.map(|root| self.watch(root));
                return;
            }
        }
    }

    /// Whether a source changes within one interval.
    fn sees_save(&mut self) -> bool {
        match &mut self.watched {
            Some((_, Method::Events(events))) => events.wait(INTERVAL),
            Some((root, Method::Polling { fingerprint: last })) => {
                thread::sleep(INTERVAL);
                let now = fingerprint(&root.path);
                std::mem::replace(last, now) != now
            }
            None => {
                thread::sleep(INTERVAL);
                false
            }
        }
    }

    fn watch(&self, root: Root) -> (Root, Method) {
        if !self.polls {
            match Events::new(&root.path) {
                Ok(events) => return (root, Method::Events(events)),
                Err(error) => {
                    let message =
                        tr!("saves are noticed more slowly, since watching failed: {error}", error);
                    let fix = tr!("raise the system's limit on watched files, or add `--poll`");
                    terminal::print(&[
                        Problem::in_file(&shown(self.folder()), message, fix).as_warning()
                    ]);
                }
            }
        }
        let method = Method::Polling { fingerprint: fingerprint(&root.path) };
        (root, method)
    }
}
