//! `myosu serve`: the site from memory, on loopback, rebuilt on save.

mod http;
mod watch;

use crate::report::{self, Report, counted};
use crate::site::{Builder, Files};
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::{Instant, SystemTime, UNIX_EPOCH};
use tokio::sync::watch::channel;

/// What the server shows.
#[derive(Clone, Default)]
struct Snapshot {
    /// The last site that built.
    files: Arc<Files>,
    /// Changes whenever `files` does, also from one run of the server to the next.
    version: String,
    /// The errors of the last build, if it failed.
    errors: String,
}

/// Serves the site until the process is ended. Port 0 takes any free port.
pub fn run(mut builder: Builder, port: u16) -> Result<(), Report> {
    let address = format!("127.0.0.1:{port}");
    let failed = |error: std::io::Error| match error.kind() {
        ErrorKind::AddrInUse => {
            let other = port.checked_add(1).unwrap_or(8000);
            let fix = format!("stop the program that uses it, or run again with `--port {other}`");
            Report::error(&address, format!("port {port} is taken"), fix)
        }
        _ => Report::error(
            &address,
            format!("cannot listen: {error}"),
            "choose another port with `--port`",
        ),
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(failed)?;
    let mut changes = watch::Changes::new(&builder.folder)?;
    let (sender, receiver) = channel(rebuild(&mut builder, &Snapshot::default()));
    eprintln!("Serving at http://{}/ (Ctrl+C stops)", listener.local_addr().map_err(failed)?);
    std::thread::spawn(move || {
        while changes.wait() {
            let last = sender.borrow().clone();
            sender.send_replace(rebuild(&mut builder, &last));
        }
    });
    http::serve(listener, receiver).map_err(failed)
}

fn rebuild(builder: &mut Builder, last: &Snapshot) -> Snapshot {
    let started = Instant::now();
    let built = crate::progress::watch(|bar| {
        builder.progress = bar.clone();
        builder.build()
    });
    report::print(&built.reports);
    let Some(files) = built.files else {
        let errors: Vec<_> = built
            .reports
            .iter()
            .filter(|report| report.is_error)
            .map(|report| report.render(false))
            .collect();
        eprintln!("{}; waiting for a fix", counted(errors.len(), "error"));
        return Snapshot { errors: errors.join("\n\n"), ..last.clone() };
    };
    eprintln!("Built {} in {} ms", counted(built.pages, "page"), started.elapsed().as_millis());
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Snapshot { files: Arc::new(files), version: now.as_nanos().to_string(), errors: String::new() }
}
