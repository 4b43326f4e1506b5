//! `myosu serve`: the site from memory, on loopback, rebuilt on save.

mod events;
mod home;
mod http;
mod poll;
mod watch;

use crate::report::{self, Detail, Report, counted, library, say};
use crate::site::{self, Builder, Files};
use messages::tr;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Instant, SystemTime, UNIX_EPOCH};
use tokio::sync::watch::Sender;

/// What the server shows.
#[derive(Clone, Default)]
struct Snapshot {
    /// The last site that was made. A broken lesson has its errors on its page.
    files: Arc<Files>,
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
    builder: Builder,
    options: site::Options,
    detail: Detail,
    snapshots: Sender<Snapshot>,
}

/// Shows the site as students will see it, or as the teacher does.
type Switch = Arc<dyn Fn(bool) + Send + Sync>;

/// How to serve.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Whether to look for saves at intervals, for disks that send no word of them.
    pub poll: bool,
    /// Whether to start with the site as students will see it.
    pub students: bool,
    /// How much of each build's reports to show.
    pub detail: Detail,
}

/// Serves the site until the process is ended. Port 0 takes any free port.
pub fn run(builder: Builder, port: u16) -> Result<(), Report> {
    run_with(builder, port, Options::default())
}

/// [`run`], with options.
pub fn run_with(builder: Builder, port: u16, options: Options) -> Result<(), Report> {
    let address = format!("127.0.0.1:{port}");
    let failed = |error: std::io::Error| match error.kind() {
        ErrorKind::AddrInUse => {
            let other = port.checked_add(1).unwrap_or(8000);
            let fix =
                tr!("stop the program that uses it, or run again with `--port {other}`", other);
            Report::error(&address, tr!("port {port} is taken", port), fix)
        }
        _ => Report::error(
            &address,
            tr!("cannot listen: {error}", error = library::system(&error)),
            tr!("choose another port with `--port`"),
        ),
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(failed)?;
    let mut changes = watch::Changes::new(&builder.folder, options.poll)?;
    let mut wanted = site::Options::default();
    wanted.drafts = !options.students;
    wanted.shows_errors = true;
    let snapshots = Sender::new(Snapshot::default());
    let receiver = snapshots.subscribe();
    let mut rebuilder = Rebuilder { builder, options: wanted, detail: options.detail, snapshots };
    rebuilder.rebuild();
    let url = format!("http://{}/", listener.local_addr().map_err(failed)?);
    say(tr!("Serving at {url} (Ctrl+C stops)", url));
    let on_save = Arc::new(Mutex::new(rebuilder));
    let on_switch = on_save.clone();
    std::thread::spawn(move || {
        loop {
            changes.wait();
            let mut rebuilder = on_save.lock().unwrap_or_else(PoisonError::into_inner);
            rebuilder.builder.folder = changes.folder().into();
            rebuilder.rebuild();
        }
    });
    let switch = move |for_students: bool| {
        let mut rebuilder = on_switch.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::replace(&mut rebuilder.options.drafts, !for_students) == for_students {
            rebuilder.rebuild();
        }
    };
    http::serve(listener, receiver, Arc::new(switch)).map_err(failed)
}

impl Rebuilder {
    fn rebuild(&mut self) {
        let started = Instant::now();
        let built = crate::progress::watch(|bar| {
            self.builder.progress = bar.clone();
            self.builder.build_with(&self.options)
        });
        report::print_digest(&built.reports, self.detail);
        let errors: Vec<_> = built.reports.into_iter().filter(|report| report.is_error).collect();
        if errors.is_empty() {
            let (pages, time) = (counted(built.pages, "page"), started.elapsed().as_millis());
            say(tr!("Built {pages} in {time} ms", pages, time));
            report::print_unused(&built.unused, self.detail);
        } else {
            say(tr!("{errors}; waiting for a fix", errors = counted(errors.len(), "error")));
        }
        let mut next = Snapshot {
            version: SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default()
                .as_nanos()
                .to_string(),
            for_students: !self.options.drafts,
            has_private: built.has_private,
            ..Snapshot::default()
        };
        let last = self.snapshots.borrow().clone();
        match built.files {
            Some(files) => next.files = Arc::new(files),
            None => {
                next.errors = report::digest(&errors, self.detail, false).join("\n\n");
                // The teacher's last site must not stand in for the students'.
                if last.for_students == next.for_students {
                    (next.files, next.version) = (last.files, last.version);
                }
            }
        }
        self.snapshots.send_replace(next);
    }
}
