//! `myosu serve`: the site from memory, on loopback, rebuilt on save.

mod events;
mod home;
mod http;
mod poll;
mod watch;

use crate::disk::Disk;
use crate::terminal::{self, say};
use generator::report::{Detail, counted, library};
use generator::site::{self, Files, Site};
use messages::Problem;
use messages::tr;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Instant, SystemTime, UNIX_EPOCH};
use tokio::sync::watch::Sender;

/// What the server shows.
#[derive(Clone, Default)]
struct Snapshot {
    /// The last site that was made. A broken lesson has its errors on its page.
    files: Arc<Files>,
    /// Where the files lie that it copies.
    disk: Arc<Disk>,
    /// Changes whenever `files` does, also from one run of the server to the next.
    version: String,
    /// The errors of the last build, if they left no site to show.
    errors: String,
    /// Whether it is the site as students will see it.
    for_students: bool,
    /// Whether the teacher's site differs from that.
    has_private: bool,
}

/// Builds the site for the server, after a save or a change of view.
struct Rebuilder {
    site: Site,
    folder: PathBuf,
    for_students: bool,
    has_studio: bool,
    detail: Detail,
    snapshots: Sender<Snapshot>,
}

/// Shows the site as students will see it, or as the teacher does.
type Switch = Arc<dyn Fn(bool) + Send + Sync>;

/// How to serve.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// 0 takes any free one.
    pub port: u16,
    /// Whether to look for saves at intervals, for disks that send no word of them.
    pub poll: bool,
    /// Whether to start with the site as students will see it.
    pub students: bool,
    /// How much of each build's problems to show.
    pub detail: Detail,
}

/// Serves the site in `folder` until the process is ended. The files of the `studio` are read as
/// they are asked for, so it may be built later.
pub fn run(folder: &Path, studio: Option<&Path>, options: Options) -> Result<(), Problem> {
    let port = options.port;
    let address = format!("127.0.0.1:{port}");
    let failed = |error: std::io::Error| match error.kind() {
        ErrorKind::AddrInUse => {
            let other = port.checked_add(1).unwrap_or(8000);
            let fix =
                tr!("stop the program that uses it, or run again with `--port {other}`", other);
            Problem::in_file(&address, tr!("port {port} is taken", port), fix)
        }
        _ => Problem::in_file(
            &address,
            tr!("cannot listen: {error}", error = library::system(&error)),
            tr!("choose another port with `--port`"),
        ),
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(failed)?;
    let mut changes = watch::Changes::new(folder, options.poll)?;
    let site = Site::new(crate::modules::embedded()).keeping_pages();
    let Options { students: for_students, detail, .. } = options;
    let snapshots = Sender::new(Snapshot::default());
    let receiver = snapshots.subscribe();
    let has_studio = studio.is_some();
    let mut rebuilder =
        Rebuilder { site, folder: folder.into(), for_students, has_studio, detail, snapshots };
    rebuilder.rebuild();
    let url = format!("http://{}/", listener.local_addr().map_err(failed)?);
    say(tr!("Serving at {url} (Ctrl+C stops)", url));
    let on_save = Arc::new(Mutex::new(rebuilder));
    let on_switch = on_save.clone();
    std::thread::spawn(move || {
        loop {
            changes.wait();
            let mut rebuilder = on_save.lock().unwrap_or_else(PoisonError::into_inner);
            rebuilder.folder = changes.folder().into();
            rebuilder.rebuild();
        }
    });
    let switch = move |for_students: bool| {
        let mut rebuilder = on_switch.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::replace(&mut rebuilder.for_students, for_students) != for_students {
            rebuilder.rebuild();
        }
    };
    http::serve(listener, receiver, Arc::new(switch), studio).map_err(failed)
}

impl Rebuilder {
    fn rebuild(&mut self) {
        let started = Instant::now();
        let disk = Arc::new(Disk::list(&self.folder, None));
        let built = crate::progress::watch(|bar| {
            let options = site::Options {
                shows_private: !self.for_students,
                shows_errors: true,
                has_studio: self.has_studio,
                now: chrono::Local::now().fixed_offset(),
                progress: Arc::new(bar.clone()),
                ..site::Options::default()
            };
            self.site.build(disk.clone(), &options)
        });
        terminal::print_digest(&built.problems, self.detail);
        let errors: Vec<_> = built.problems.into_iter().filter(|report| report.is_error).collect();
        if errors.is_empty() {
            let (pages, time) = (counted(built.pages, "page"), started.elapsed().as_millis());
            say(tr!("Built {pages} in {time} ms", pages, time));
            terminal::print_unused(&built.unused, self.detail);
        } else {
            say(tr!("{errors}; waiting for a fix", errors = counted(errors.len(), "error")));
        }
        let mut next = Snapshot {
            version: SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default()
                .as_nanos()
                .to_string(),
            for_students: self.for_students,
            disk,
            has_private: built.has_private,
            ..Snapshot::default()
        };
        let last = self.snapshots.borrow().clone();
        match built.files {
            Some(files) => next.files = Arc::new(files),
            None => {
                next.errors = generator::report::digest(&errors, self.detail, false).join("\n\n");
                // The teacher's last site must not stand in for the students'.
                if last.for_students == next.for_students {
                    (next.files, next.version) = (last.files, last.version);
                }
            }
        }
        self.snapshots.send_replace(next);
    }
}
