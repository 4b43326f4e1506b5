//! A site as one ZIP file, with its home page at the root.

use super::folder::source_folder;
use super::replace;
use crate::terminal::io_error;
use crate::terminal::shown;
use flate2::{Compression, write::DeflateEncoder};
use generator::progress::Progress;
use generator::site::{Body, Files};
use generator::source::suffix;
use messages::Problem;
use messages::tr;
use rawzip::{CompressionMethod, ZipArchiveWriter, time::UtcDateTime};
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::time::UNIX_EPOCH;

/// The Unix mode of an ordinary file that anyone may read.
const PLAIN_FILE: u32 = 0o100_644;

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
    let mut zip = ZipArchiveWriter::new(BufWriter::new(file));
    for (name, body) in files {
        let time = out.join(name).metadata()?.modified()?;
        let seconds = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        add(&mut zip, name, body, UtcDateTime::from_unix(seconds as i64)).map_err(as_io)?;
        progress.step();
    }
    zip.finish().map_err(as_io)?.flush()
}

fn add(
    zip: &mut ZipArchiveWriter<impl Write>,
    name: &str,
    body: &Body,
    time: UtcDateTime,
) -> Result<(), rawzip::Error> {
    let file = zip.new_file(name).compression_method(CompressionMethod::DEFLATE);
    let (mut entry, config) = file.last_modified(time).unix_permissions(PLAIN_FILE).start()?;
    let effort = if is_packed(name) { Compression::none() } else { Compression::default() };
    let mut writer = config.wrap(DeflateEncoder::new(&mut entry, effort));
    io::copy(&mut body.open()?, &mut writer)?;
    let (encoder, descriptor) = writer.finish()?;
    encoder.finish()?;
    entry.finish(descriptor).map(drop)
}

/// Keeps the kind of a system's error, which decides the fix.
fn as_io(error: rawzip::Error) -> io::Error {
    match error.kind() {
        rawzip::ErrorKind::IO(cause) => io::Error::new(cause.kind(), cause.to_string()),
        _ => io::Error::other(error),
    }
}

/// Whether a file's format is compressed already.
fn is_packed(name: &str) -> bool {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    matches!(kind.type_().as_str(), "video" | "audio")
        || matches!(kind.subtype().as_str(), "jpeg" | "png" | "webp" | "gif" | "zip" | "woff2")
}
