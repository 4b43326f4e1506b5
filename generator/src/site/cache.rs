//! What one build leaves for the next, so that a save renders only what it changed.

use super::files::Body;
use crate::document::Document;
use crate::document::blocks::BlockCache;
use crate::picture;
use messages::Problem;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use widgets::author::Oracle;
use xxhash_rust::xxh3::Xxh3Default;

#[derive(Default)]
pub struct Cache {
    /// Whether documents and pages are kept. A single build is spared the memory.
    pub keeps_pages: bool,
    pub oracle: Oracle,
    pub blocks: BlockCache,
    pub pictures: picture::Cache,
    /// Each document that had no error, with its warnings, by its name.
    pub documents: HashMap<String, Keyed<(Document, Vec<Problem>)>>,
    /// Each finished page, by its address.
    pub pages: HashMap<String, Keyed<Body>>,
}

/// A value, and the [`key`] of all that it was made from.
#[derive(Clone)]
pub struct Keyed<T> {
    pub key: u64,
    pub value: T,
}

pub fn key(inputs: impl Hash) -> u64 {
    let mut hasher = Xxh3Default::new();
    inputs.hash(&mut hasher);
    hasher.finish()
}
