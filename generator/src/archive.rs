//! Writing ZIP files: a site for a host, or a unit for its teacher.

use crate::source::Now;
use flate2::{Compression, write::DeflateEncoder};
use rawzip::{CompressionMethod, ZipArchiveWriter, time::UtcDateTime};
use std::io::{self, Read, Write};

/// The Unix mode of an ordinary file that anyone may read.
const PLAIN_FILE: u32 = 0o100_644;

/// A ZIP file that is being written.
pub struct Zip<W>(ZipArchiveWriter<W>);

impl<W: Write> Zip<W> {
    /// Starts one in `out`.
    pub fn new(out: W) -> Zip<W> {
        Zip(ZipArchiveWriter::new(out))
    }

    /// Adds the file `name`, last changed at `time`.
    pub fn add(&mut self, name: &str, mut bytes: impl Read, time: Now) -> io::Result<()> {
        let file = self.0.new_file(name).compression_method(CompressionMethod::DEFLATE);
        let file = file.last_modified(UtcDateTime::from_unix(time.timestamp()));
        let (mut entry, config) = file.unix_permissions(PLAIN_FILE).start().map_err(as_io)?;
        let effort = if is_packed(name) { Compression::none() } else { Compression::default() };
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, effort));
        io::copy(&mut bytes, &mut writer)?;
        let (encoder, descriptor) = writer.finish().map_err(as_io)?;
        encoder.finish()?;
        entry.finish(descriptor).map(drop).map_err(as_io)
    }

    /// Ends it.
    pub fn finish(self) -> io::Result<W> {
        self.0.finish().map_err(as_io)
    }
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
