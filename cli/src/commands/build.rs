//! `myosu build` and `myosu check`.

use super::{import, suggest};
use crate::disk::Disk;
use crate::terminal::{self, Outcome, io_error, say, shown};
use crate::{modules, output, progress};
use generator::report::{Detail, counted};
use generator::site::{Built, Files, Options, Site};
use messages::{Problem, tr};
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

/// Where a build is written.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub out: &'a Path,
    pub zip: Option<&'a Path>,
    /// The folder of a built studio, to go with the site.
    pub studio: Option<&'a Path>,
}

/// Builds the site in `folder`, and writes it if there is a `target`.
pub fn run(folder: &Path, options: Options, target: Option<Target>, detail: Detail) -> Outcome {
    let (out, zip) = (target.map(|target| target.out), target.and_then(|target| target.zip));
    let started = Instant::now();
    out.map_or(Ok(()), |out| output::refuse_sources(out, folder))?;
    zip.map_or(Ok(()), |zip| output::refuse_archive(zip, folder))?;
    let studio = target.and_then(|target| target.studio).map(studio_files).transpose()?;
    let shows_private = options.shows_private;
    let (built, written) = progress::watch(|bar| {
        let options = Options {
            now: chrono::Local::now().fixed_offset(),
            progress: Arc::new(bar.clone()),
            has_studio: studio.is_some(),
            ..options
        };
        let mut built =
            Site::new(modules::embedded()).build(Arc::new(Disk::list(folder, out)), &options);
        if let Some((files, studio)) = built.files.as_mut().zip(studio) {
            files.extend(studio);
        }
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

/// The files that `npm run studio` wrote in `folder`, by their paths in the site.
fn studio_files(folder: &Path) -> Result<Files, Problem> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry?;
        Ok((format!("studio/{}", entry.file_name().display()), fs::read(entry.path())?.into()))
    };
    let files = fs::read_dir(folder).and_then(|entries| entries.map(read).collect());
    files.map_err(|error| io_error(folder, "read this folder", &error))
}
