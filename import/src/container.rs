//! The two containers that documents come in, unpacked within the limits.

use crate::refusal::{MAX_PART_BYTES, MAX_UNPACKED_BYTES, Refusal};
use flate2::read::DeflateDecoder;
use std::cell::Cell;
use std::collections::HashMap;
use std::io::{Cursor, Read};
use unzip::{Archive, Entry};

/// How many bytes have been unpacked from one file.
#[derive(Default)]
struct Unpacked(Cell<u64>);

impl Unpacked {
    fn read(&self, part: impl Read) -> Result<Vec<u8>, Refusal> {
        let room = MAX_PART_BYTES.min(MAX_UNPACKED_BYTES.saturating_sub(self.0.get()));
        let mut bytes = Vec::new();
        let outcome = part.take(room + 1).read_to_end(&mut bytes);
        self.0.set(self.0.get() + bytes.len() as u64);
        outcome.map_err(|_| Refusal::Damaged)?;
        if bytes.len() as u64 > room { Err(Refusal::TooLarge) } else { Ok(bytes) }
    }
}

/// A ZIP file, as `.hwpx` and `.docx` are.
pub struct Package<'a> {
    archive: Archive<'a>,
    /// The index of each entry, by its name in lower case.
    parts: HashMap<String, usize>,
    unpacked: Unpacked,
}

impl<'a> Package<'a> {
    pub fn open(file: &'a [u8]) -> Result<Package<'a>, Refusal> {
        let archive = Archive::open(file).ok_or(Refusal::Damaged)?;
        let name = |it: &Entry| String::from_utf8_lossy(&it.name).replace('\\', "/").to_lowercase();
        let parts = archive.entries.iter().map(name).zip(0..).collect();
        Ok(Package { archive, parts, unpacked: Unpacked::default() })
    }

    pub fn has(&self, name: &str) -> bool {
        self.parts.contains_key(&name.to_lowercase())
    }

    pub fn bytes(&self, name: &str) -> Result<Vec<u8>, Refusal> {
        let &index = self.parts.get(&name.to_lowercase()).ok_or(Refusal::Damaged)?;
        let part = self.archive.reader(&self.archive.entries[index]).ok_or(Refusal::Damaged)?;
        self.unpacked.read(part)
    }

    pub fn text(&self, name: &str) -> Result<String, Refusal> {
        String::from_utf8(self.bytes(name)?).map_err(|_| Refusal::Damaged)
    }
}

/// A compound file, as `.hwp` is.
pub struct Compound<'a> {
    file: cfb::CompoundFile<Cursor<&'a [u8]>>,
    unpacked: Unpacked,
}

impl<'a> Compound<'a> {
    pub fn open(file: &'a [u8]) -> Result<Compound<'a>, Refusal> {
        let file = cfb::CompoundFile::open(Cursor::new(file)).map_err(|_| Refusal::Damaged)?;
        Ok(Compound { file, unpacked: Unpacked::default() })
    }

    pub fn has(&self, name: &str) -> bool {
        self.file.exists(name)
    }

    pub fn bytes(&mut self, name: &str, is_compressed: bool) -> Result<Vec<u8>, Refusal> {
        let stream = self.file.open_stream(name).map_err(|_| Refusal::Damaged)?;
        match is_compressed {
            true => self.unpacked.read(DeflateDecoder::new(stream)),
            false => self.unpacked.read(stream),
        }
    }
}
