//! The files of a built site.

use crate::location;
use crate::source::File;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::sync::Arc;

/// A site's files, by their paths with `/`.
pub type Files = BTreeMap<String, Body>;

/// What a file of the site holds.
#[derive(Clone)]
pub enum Body {
    /// These bytes.
    Made(Arc<Vec<u8>>),
    /// This file of the author's, less its location. It may be too large to keep in memory.
    Copy(File),
}

impl Body {
    /// The bytes, a piece at a time.
    pub fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        match self {
            Body::Made(bytes) => Ok(Box::new(Cursor::new(&bytes[..]))),
            Body::Copy(file) => location::open(file),
        }
    }

    /// All the bytes.
    pub fn read(&self) -> io::Result<Cow<'_, [u8]>> {
        match self {
            Body::Made(bytes) => Ok(bytes[..].into()),
            Body::Copy(file) => location::read(file).map(Cow::from),
        }
    }
}

impl From<Vec<u8>> for Body {
    fn from(bytes: Vec<u8>) -> Body {
        Body::Made(Arc::new(bytes))
    }
}

impl From<String> for Body {
    fn from(text: String) -> Body {
        text.into_bytes().into()
    }
}

/// Adds a file whose name holds a hash of its content, and returns its path.
pub fn add_hashed(
    files: &mut Files,
    name: &str,
    suffix: &str,
    body: impl AsRef<[u8]> + Into<Vec<u8>>,
) -> String {
    let hash = xxhash_rust::xxh3::xxh3_64(body.as_ref()) >> 16;
    let path = format!("assets/{name}-{hash:012x}.{suffix}");
    files.entry(path.clone()).or_insert_with(|| body.into().into());
    path
}
