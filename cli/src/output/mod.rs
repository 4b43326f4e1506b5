//! Writing a site so that nothing is lost, whenever the build stops.
//!
//! Changed files are first written whole to a staging folder, so a full disk leaves the last site
//! as it was. The manifest then claims old and new files alike, each new one moves into place by
//! a rename, and only after that do the old ones go.

mod archive;
mod compare;
mod folder;
mod manifest;
mod replace;
mod retry;
mod strays;

use crate::terminal::io_error;
pub use archive::{refuse_archive, write_archive};
use compare::holds;
use folder::Folder;
pub use folder::refuse_sources;
use generator::progress::Progress;
use generator::site::{Body, Files};
use generator::source::NO_JEKYLL;
use manifest::Manifest;
use messages::Problem;
use rayon::prelude::*;
pub(crate) use replace::{remove_abandoned, replace};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// What a write did.
pub struct Written {
    /// How many files were new or different.
    pub changed: usize,
    /// What the author should know.
    pub warnings: Vec<Problem>,
}

/// A file in the staging folder, and where it belongs.
struct Staged<'a> {
    name: &'a str,
    path: PathBuf,
}

/// Makes `out` hold `files`, for the site in `site`.
pub fn write(
    files: &Files,
    out: &Path,
    site: &Path,
    progress: &dyn Progress,
) -> Result<Written, Problem> {
    let folder = Folder::open(out, site)?;
    let mut warnings = Vec::new();
    if folder.path(manifest::NAME).is_dir() {
        warnings.extend(strays::set_aside(&folder, &[manifest::NAME])?);
    }
    let old = Manifest::read(&folder, &mut warnings)?;
    folder.check(files.keys())?;
    let staged = stage_changes(&folder, files, &old, progress)?;

    let stale = old.files.iter().filter(|name| !files.contains_key(*name));
    let (in_the_way, stale): (Vec<_>, Vec<_>) = stale.partition(collides_with(files));
    in_the_way.into_iter().try_for_each(|name| folder.remove(name))?;
    let names: Vec<_> = staged.iter().map(|file| file.name).collect();
    warnings.extend(strays::set_aside(&folder, &strays::find(&folder, &names, files, &old))?);
    let both = Manifest::of(files.keys().chain(stale.iter().copied()).cloned());
    if both != old {
        both.write(&folder)?;
    }
    // A page must never name an asset that is not there.
    let (pages, assets): (Vec<_>, Vec<_>) =
        staged.iter().partition(|file| file.name.ends_with(".html"));
    for group in [assets, pages] {
        group.into_par_iter().try_for_each(|file| folder.place(&file.path, file.name))?;
    }
    if !stale.is_empty() {
        stale.into_iter().try_for_each(|name| folder.remove(name))?;
        Manifest::of(files.keys().cloned()).write(&folder)?;
    }
    Ok(Written { changed: staged.len(), warnings })
}

fn stage_changes<'a>(
    folder: &Folder,
    files: &'a Files,
    old: &Manifest,
    progress: &dyn Progress,
) -> Result<Vec<Staged<'a>>, Problem> {
    progress.stage("Writing", files.len());
    let entries: Vec<_> = files.iter().enumerate().collect();
    let changed = entries.into_par_iter().filter(|(_, (name, body))| {
        progress.step();
        // Only its name counts, so one that the author put there does as well as our empty one.
        let is_marked =
            *name == NO_JEKYLL && matches!(body, Body::Made(_)) && folder.path(name).is_file();
        !(is_marked || old.has(name) && holds(&folder.path(name), body))
    });
    let staged = changed.map(|(number, (name, body))| {
        let path = folder.staging(number);
        write_body(body, &path).map(|()| Staged { name, path }).map_err(|error| match body {
            Body::Made(_) => io_error(&folder.path(name), "write this file", &error),
            Body::Copy(source) => generator::report::io(&source.shown(), "copy this file", &error),
        })
    });
    staged.collect()
}

/// Tells whether an old file must go before `files` can be written: because it is where a folder
/// belongs, lies in what is now a file, or differs from a new name only in letter case.
fn collides_with(files: &Files) -> impl Fn(&&String) -> bool {
    let names: BTreeSet<_> = files.keys().map(|name| name.to_lowercase() + "/").collect();
    move |old| {
        let old = old.to_lowercase() + "/";
        names.range(old.clone()..).next().is_some_and(|name| name.starts_with(&old))
            || old.match_indices('/').any(|(slash, _)| names.contains(&old[..=slash]))
    }
}

/// Writes the bytes alone: a read-only source must not make a read-only output.
fn write_body(body: &Body, target: &Path) -> io::Result<()> {
    match body {
        Body::Made(bytes) => fs::write(target, &**bytes),
        Body::Copy(_) => {
            let mut source = io::BufReader::with_capacity(1 << 17, body.open()?);
            io::copy(&mut source, &mut fs::File::create(target)?).map(drop)
        }
    }
}
