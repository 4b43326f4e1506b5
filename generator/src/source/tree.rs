//! The files of a site's folder, wherever they are kept.

use super::decode;
use crate::report::{self, Text};
use messages::{Problem, tr};
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek};
use std::sync::Arc;

/// The largest document, template or file of settings, in bytes.
pub const MAX_TEXT_BYTES: u64 = 4 << 20;

/// A site's folder: on a disk, in a browser's storage, or in memory.
pub trait Source: Send + Sync {
    /// Every file of `content` and `templates`, and `myosu.toml`.
    fn list(&self) -> Vec<Entry>;
    /// Opens one of them.
    fn open(&self, name: &str) -> io::Result<Box<dyn Input>>;

    /// What kept the list from being whole.
    fn problems(&self) -> Vec<Problem> {
        Vec::new()
    }
    /// What messages call the file `name`.
    fn shown(&self, name: &str) -> String {
        name.into()
    }
    /// The file that an earlier build wrote at `path`, so that a photo need not be shrunk again.
    fn built_before(&self, _path: &str) -> Option<Vec<u8>> {
        None
    }
}

/// A [`Source`], shared by all the files that are read from it.
pub type Tree = Arc<dyn Source>;

/// An open file.
pub trait Input: Read + Seek {}

impl<T: Read + Seek> Input for T {}

/// What a [`Source`] lists for a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    /// Its path from the site's folder, composed and with `/`, such as `content/님.md`.
    pub name: String,
    /// Its length in bytes.
    pub size: u64,
    /// A number that changes when the file does.
    pub stamp: u64,
}

/// One file of a [`Source`]. It is read only when asked, since it may be larger than memory.
#[derive(Clone)]
pub struct File {
    /// Its name, size and stamp.
    pub entry: Entry,
    pub(crate) source: Tree,
}

impl File {
    /// What messages call it.
    pub fn shown(&self) -> String {
        self.source.shown(&self.entry.name)
    }

    pub(crate) fn open(&self) -> io::Result<Box<dyn Input>> {
        self.source.open(&self.entry.name)
    }

    /// Its first `length` bytes, or all if it is shorter.
    pub(crate) fn start(&self, length: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(self.entry.size.min(length) as usize);
        self.open()?.take(length).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// The error for a failure to read it.
    pub(crate) fn unreadable(&self, error: &io::Error) -> Problem {
        report::io(&self.shown(), "read this file", error)
    }

    /// Its text, with a warning for any characters that are dropped.
    pub(crate) fn text(&self, warnings: &mut Vec<Problem>) -> Result<Text, Problem> {
        self.text_within(MAX_TEXT_BYTES, warnings)
    }

    /// The same, for a file that may have up to `limit` bytes.
    pub(crate) fn text_within(
        &self,
        limit: u64,
        warnings: &mut Vec<Problem>,
    ) -> Result<Text, Problem> {
        let bytes = self.start(limit + 1).map_err(|error| self.unreadable(&error))?;
        if bytes.len() as u64 > limit {
            return Err(self.too_large(limit));
        }
        decode::decode(self.shown(), &bytes, warnings)
    }

    pub(crate) fn too_large(&self, limit: u64) -> Problem {
        let message = tr!("this file is larger than {limit} MB", limit = limit >> 20);
        Problem::in_file(&self.shown(), message, tr!("split it into several files"))
    }

    /// As much text as can be made of its first `length` bytes.
    pub(crate) fn salvage(&self, length: u64) -> String {
        decode::lossy(&self.start(length).unwrap_or_default())
    }
}

/// A site's folder in memory.
#[derive(Clone, Default)]
pub struct Memory(BTreeMap<String, (Arc<[u8]>, u64)>);

impl Memory {
    /// Adds or replaces a file.
    pub fn insert(&mut self, name: &str, bytes: &[u8]) {
        self.0.insert(name.into(), (bytes.into(), xxhash_rust::xxh3::xxh3_64(bytes)));
    }

    /// Removes a file, if it is there.
    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }
}

impl<'a, B: AsRef<[u8]>> FromIterator<(&'a str, B)> for Memory {
    fn from_iter<I: IntoIterator<Item = (&'a str, B)>>(files: I) -> Memory {
        let mut memory = Memory::default();
        files.into_iter().for_each(|(name, bytes)| memory.insert(name, bytes.as_ref()));
        memory
    }
}

impl From<Memory> for Tree {
    fn from(memory: Memory) -> Tree {
        Arc::new(memory)
    }
}

impl Source for Memory {
    fn list(&self) -> Vec<Entry> {
        let entry = |(name, (bytes, stamp)): (&String, &(Arc<[u8]>, u64))| Entry {
            name: name.clone(),
            size: bytes.len() as u64,
            stamp: *stamp,
        };
        self.0.iter().map(entry).collect()
    }

    fn open(&self, name: &str) -> io::Result<Box<dyn Input>> {
        let (bytes, _) = self.0.get(name).ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(bytes.clone())))
    }
}
