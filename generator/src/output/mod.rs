//! Writing a site so that nothing is lost, whenever the build stops.
//!
//! Changed files are first written whole to a staging folder, so a full disk leaves the last site
//! as it was. Then stale files go, the manifest claims the new ones, and each moves into place by
//! a rename. At every moment the manifest names all that a build wrote, and nothing else.

mod folder;
mod manifest;

use crate::progress::stage;
use crate::report::{Report, counted, shown};
use crate::site::{Body, Files};
use folder::Folder;
pub use folder::refuse_sources;
use indicatif::ProgressBar;
use manifest::Manifest;
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Where files that no build wrote go, when a build needs their place.
const REPLACED: &str = ".myosu-replaced";

/// What a write did.
pub struct Written {
    /// How many files were new or different.
    pub changed: usize,
    /// What the author should know.
    pub warnings: Vec<Report>,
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
    progress: &ProgressBar,
) -> Result<Written, Report> {
    let folder = Folder::open(out, site)?;
    let mut warnings = Vec::new();
    let old = Manifest::read(&folder, &mut warnings)?;
    let new = Manifest::of(files.keys().cloned());

    stage(progress, "Writing", files.len());
    folder.check(files.keys())?;
    let entries: Vec<_> = files.iter().enumerate().collect();
    let staged = entries.into_par_iter().filter_map(|(number, (name, body))| {
        progress.inc(1);
        let (target, path) = (folder.path(name), folder.staging(number));
        let is_current = old.has(name) && holds(&target, body);
        (!is_current).then(|| {
            match body {
                Body::Made(bytes) => fs::write(&path, bytes)
                    .map_err(|error| Report::io(&target, "write this file", &error)),
                Body::Copy(source) => copy(source, &path)
                    .map_err(|error| Report::io(source, "copy this file", &error)),
            }
            .map(|()| Staged { name, path })
        })
    });
    let staged: Vec<_> = staged.collect::<Result<_, _>>()?;

    let stale: Vec<_> = old.files.iter().filter(|name| !new.has(name)).collect();
    stale.into_iter().try_for_each(|name| folder.remove(name))?;
    let foreign = staged
        .par_iter()
        .filter(|file| !old.has(file.name) && folder.path(file.name).symlink_metadata().is_ok());
    let foreign: Vec<_> =
        foreign.filter(|file| !holds(&folder.path(file.name), &files[file.name])).collect();
    warnings.extend(set_aside(&folder, &foreign)?);
    if new != old {
        new.write(&folder)?;
    }
    // A page must never name an asset that is not there yet.
    let (pages, assets): (Vec<_>, Vec<_>) =
        staged.iter().partition(|file| file.name.ends_with(".html"));
    for group in [assets, pages] {
        group.into_par_iter().try_for_each(|file| folder.place(&file.path, file.name))?;
    }
    Ok(Written { changed: staged.len(), warnings })
}

/// Copies the bytes alone: a read-only source must not make a read-only output.
fn copy(source: &Path, target: &Path) -> io::Result<()> {
    io::copy(&mut fs::File::open(source)?, &mut fs::File::create(target)?).map(drop)
}

fn holds(path: &Path, body: &Body) -> bool {
    let Ok(metadata) = path.symlink_metadata() else { return false };
    let Ok(bytes) = body.read() else { return false };
    metadata.is_file()
        && metadata.len() == bytes.len() as u64
        && fs::read(path).is_ok_and(|found| found == *bytes)
}

fn set_aside(folder: &Folder, files: &[&Staged]) -> Result<Option<Report>, Report> {
    let Some(first) = files.first() else { return Ok(None) };
    let mut places = (1..).map(|number| format!("{REPLACED}/{number}"));
    let place =
        places.find(|place| folder.path(place).symlink_metadata().is_err()).unwrap_or_default();
    folder.check([&format!("{place}/")])?;
    for file in files {
        folder.place(&folder.path(file.name), &format!("{place}/{}", file.name))?;
    }
    let message =
        format!("{} that no build wrote stood in the site's way", counted(files.len(), "file"));
    let fix = format!(
        "look in `{}`, and put what you want published in the content folder",
        shown(&folder.path(&place))
    );
    Ok(Some(Report::error(&shown(&folder.path(first.name)), message, fix).as_warning()))
}
