//! Standard error, which may be closed, or a Windows console that knows no colour codes.

use super::{Detail, Report, counted, digest};
use anstream::{AutoStream, ColorChoice};
use messages::tr;
use std::fmt::Display;
use std::io::{Write, stderr};

/// Writes a line to standard error. Where nobody reads it, the work still goes on.
pub fn say(line: impl Display) {
    anstream::stderr().write_all(format!("{line}\n").as_bytes()).ok();
}

/// Writes every one of `reports` to standard error.
pub fn print(reports: &[Report]) {
    print_digest(reports, Detail::All);
}

/// Writes the [`digest`] of `reports` to standard error.
pub fn print_digest(reports: &[Report], detail: Detail) {
    let colour = AutoStream::choice(&stderr()) != ColorChoice::Never;
    for paragraph in digest(reports, detail, colour) {
        say(format_args!("{paragraph}\n"));
    }
}

/// Says in a line how many of the author's files were left out, or with [`Detail::All`] which.
pub fn print_unused(names: &[String], detail: Detail) {
    let files = counted(names.len(), "file");
    match detail {
        _ if names.is_empty() => {}
        Detail::Brief => say(tr!(
            "Left out {files} that no page names; `--all-messages` lists them, and `extra_files` \
             in myosu.toml keeps them",
            files
        )),
        Detail::All => {
            say(tr!(
                "Left out {files} that no page names; `extra_files` in myosu.toml keeps them",
                files
            ));
            names.iter().for_each(|name| say(format_args!("  content/{name}")));
        }
    }
}
