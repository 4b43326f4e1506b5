//! Standard output and error, which may be closed, or a Windows console that knows no colour codes.

use anstream::{AutoStream, ColorChoice};
use generator::report::{self, Detail, counted, digest};
use messages::{Problem, tr};
use std::fmt::Display;
use std::io::{self, Write, stderr};
use std::path::Path;

/// Whether a command did its job, or the one error that stopped it.
pub type Outcome = Result<bool, Problem>;

/// A path as messages show it.
pub fn shown(path: &Path) -> String {
    match path.strip_prefix(".") {
        Ok(rest) if rest != Path::new("") => rest.display().to_string(),
        _ => path.display().to_string(),
    }
}

/// An error from the system, while `doing` something to `path`.
pub fn io_error(path: &Path, doing: &str, error: &io::Error) -> Problem {
    report::io(&shown(path), doing, error)
}

/// Prints an answer. False where the reader has gone, as `head` does.
pub fn answer(text: &str) -> Outcome {
    match writeln!(io::stdout(), "{text}") {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(io_error(Path::new(&tr!("standard output")), "write the answer", &error)),
    }
}

/// Writes a line to standard error. Where nobody reads it, the work still goes on.
pub fn say(line: impl Display) {
    anstream::stderr().write_all(format!("{line}\n").as_bytes()).ok();
}

/// Writes every one of `problems` to standard error.
pub fn print(problems: &[Problem]) {
    print_digest(problems, Detail::All);
}

/// Writes the [`digest`] of `problems` to standard error.
pub fn print_digest(problems: &[Problem], detail: Detail) {
    let colour = AutoStream::choice(&stderr()) != ColorChoice::Never;
    for paragraph in digest(problems, detail, colour) {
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
