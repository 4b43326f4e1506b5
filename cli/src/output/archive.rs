//! A site as one ZIP file, with its home page at the root.

use super::folder::source_folder;
use super::replace;
use crate::terminal::io_error;
use crate::terminal::shown;
use chrono::{DateTime, Utc};
use generator::archive::Zip;
use generator::progress::Progress;
use generator::site::Files;
use generator::source::suffix;
use messages::Problem;
use messages::tr;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

/// Refuses an archive that would lie among the sources of `site`, or replace another kind of file.
pub fn refuse_archive(archive: &Path, site: &Path) -> Result<(), Problem> {
    let message = match source_folder(archive, site) {
        Some(name) => tr!("the ZIP file would be in the `{name}` folder", name),
        None if archive.exists() && !is_replaceable(archive) => {
            tr!("something other than a ZIP file has this name")
        }
        None => return Ok(()),
    };
    Err(Problem::in_file(
        &shown(archive),
        message,
        tr!("choose another name, such as `--zip site.zip`"),
    ))
}

fn is_replaceable(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(2).read_to_end(&mut start)).is_ok()
        // Office documents are ZIP files too.
        && (start.is_empty() || start == b"PK" && matches!(&*suffix(&shown(path)), "zip" | ""))
}

/// Packs `files`, which [`write`](super::write) has put in `out`, into `archive`. Each takes its
/// time from there, so that a host sees which have changed. The last archive stays until the new
/// one is whole.
pub fn write_archive(
    files: &Files,
    archive: &Path,
    out: &Path,
    progress: &dyn Progress,
) -> Result<(), Problem> {
    progress.stage("Packing", files.len());
    let folder = archive.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)
        .and_then(|()| replace(archive, |file| pack(files, file, out, progress)))
        .map_err(|error| io_error(archive, "write this file", &error))
}

fn pack(files: &Files, file: &mut File, out: &Path, progress: &dyn Progress) -> io::Result<()> {
    let mut zip = Zip::new(BufWriter::new(file));
    for (name, body) in files {
        let time: DateTime<Utc> = out.join(name).metadata()?.modified()?.into();
        zip.add(name, body.open()?, time.fixed_offset())?;
        progress.step();
    }
    zip.finish()?.flush()
}
