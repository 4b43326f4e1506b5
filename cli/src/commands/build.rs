//! `myosu build` and `myosu check`.

use super::{import, suggest};
use crate::disk::Disk;
use crate::terminal::{self, Outcome, say, shown};
use crate::{modules, output, progress};
use generator::report::{Detail, counted};
use generator::site::{Built, Options, Site};
use messages::tr;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

/// Where a build is written.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub out: &'a Path,
    pub zip: Option<&'a Path>,
}

/// Builds the site in `folder`, and writes it if there is a `target`.
pub fn run(folder: &Path, options: Options, target: Option<Target>, detail: Detail) -> Outcome {
    let (out, zip) = (target.map(|target| target.out), target.and_then(|target| target.zip));
    let started = Instant::now();
    out.map_or(Ok(()), |out| output::refuse_sources(out, folder))?;
    zip.map_or(Ok(()), |zip| output::refuse_archive(zip, folder))?;
    let shows_private = options.shows_private;
    let (built, written) = progress::watch(|bar| {
        let options = Options {
            now: chrono::Local::now().fixed_offset(),
            progress: Arc::new(bar.clone()),
            ..options
        };
        let built =
            Site::new(modules::embedded()).build(Arc::new(Disk::list(folder, out)), &options);
        let files = built.files.as_ref().zip(out);
        let written = files.map(|(files, out)| output::write(files, out, folder, bar));
        (built, written)
    });
    terminal::print_digest(&built.problems, detail);
    let Built { files: Some(files), .. } = &built else {
        let errors = built.problems.iter().filter(|problem| problem.is_error).count();
        say(tr!("{errors}; nothing was written", errors = counted(errors, "error")));
        return Ok(false);
    };
    let pages = counted(built.pages, "page");
    match written.transpose()?.zip(out) {
        Some((written, out)) => {
            terminal::print(&written.warnings);
            let (changed, time) = (counted(written.changed, "file"), started.elapsed().as_millis());
            let folder = shown(out);
            say(tr!(
                "Built {pages} in {folder} ({changed} changed, {time} ms)",
                pages,
                folder,
                changed,
                time
            ));
        }
        None => say(tr!("Checked {pages}: no errors", pages)),
    }
    terminal::print_unused(&built.unused, detail);
    if let Some(out) = out.filter(|_| shows_private && built.has_private) {
        say(tr!(
            "note: {folder} now holds private pages or teacher's notes; build again without \
             `--drafts` before you upload it",
            folder = shown(out)
        ));
    }
    if let Some((out, zip)) = out.zip(zip) {
        progress::watch(|bar| output::write_archive(files, zip, out, bar))?;
        say(tr!("Packed the site into {file}", file = shown(zip)));
        if shows_private && built.has_private {
            say(tr!("note: {file} holds them too", file = shown(zip)));
        }
    }
    import::mention(&built.unused, folder);
    if let Some(essay) = &built.without_board {
        suggest::mention(essay, folder);
    }
    Ok(true)
}
