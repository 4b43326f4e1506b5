//! The entries of a ZIP file that is in memory: a unit, a document or an exported chat.
//!
//! Each caller has its own limits and its own words for a damaged file, which here is `None`.

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};
use std::io::Read;

/// A ZIP file.
pub struct Archive<'a> {
    zip: ZipSliceArchive<&'a [u8]>,
    /// Its files and folders, in the order of its directory.
    pub entries: Vec<Entry>,
}

/// A file or a folder in an [`Archive`].
pub struct Entry {
    /// Its path, in whatever encoding it was written.
    pub name: Vec<u8>,
    /// How many bytes it claims to unpack to.
    pub size: u64,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
}

impl<'a> Archive<'a> {
    /// Reads the directory of `file`.
    pub fn open(file: &'a [u8]) -> Option<Archive<'a>> {
        let zip = ZipArchive::from_slice(file).ok()?;
        let (mut records, mut entries) = (zip.entries(), Vec::new());
        while let Some(record) = records.next_entry().ok()? {
            entries.push(Entry {
                name: record.file_path().as_bytes().into(),
                size: record.uncompressed_size_hint(),
                place: record.wayfinder(),
                method: record.compression_method(),
            });
        }
        Some(Archive { zip, entries })
    }

    /// Whether no entry is lost or misnamed. No checksum covers a name, but the file holds each twice.
    pub fn is_listed_whole(&self) -> bool {
        let is_named_alike = |entry: &Entry| {
            let packed = self.zip.get_entry(entry.place);
            packed.is_ok_and(|it| it.local_header().file_path().as_bytes() == entry.name)
        };
        self.entries.len() as u64 == self.zip.entries_hint()
            && self.entries.iter().all(is_named_alike)
    }

    /// Unpacks `entry` as it is read, which fails at the end if the checksum is wrong.
    pub fn reader(&self, entry: &Entry) -> Option<impl Read> {
        let packed = self.zip.get_entry(entry.place).ok()?;
        let unpacked: Box<dyn Read> = match entry.method {
            CompressionMethod::STORE => Box::new(packed.data()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed.data())),
            _ => return None,
        };
        Some(packed.verifying_reader(unpacked))
    }
}
