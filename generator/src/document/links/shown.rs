//! What a page shows for a picture: the file, its smaller copy, or either one embedded.

use crate::picture::{self, Cache, Prepared};
use base64::prelude::{BASE64_STANDARD, Engine};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

/// The most bytes of pictures that all the pages of a site may embed.
pub const MAX_EMBEDDED_BYTES: u64 = 150 << 20;

/// The pictures of one build.
pub struct Pictures<'a> {
    cache: &'a Cache,
    out: &'a Path,
    /// The bytes that pages asked to embed, if they embed at all.
    embedded: Option<AtomicU64>,
    /// The pictures whose smaller copies pages link to, by the names of the copies.
    shrunk: Mutex<BTreeMap<String, Arc<Prepared>>>,
}

impl<'a> Pictures<'a> {
    pub fn new(cache: &'a Cache, out: &'a Path, embeds: bool) -> Pictures<'a> {
        Pictures { cache, out, embedded: embeds.then(AtomicU64::default), shrunk: Mutex::default() }
    }

    /// Whether pages asked to embed too much, so that some of their pictures are missing.
    pub fn are_too_many(&self) -> bool {
        self.embedded.as_ref().is_some_and(|bytes| bytes.load(Relaxed) > MAX_EMBEDDED_BYTES)
    }

    /// The smaller copies that pages link to, with their paths in the site.
    pub fn into_copies(self) -> impl Iterator<Item = (String, Vec<u8>)> {
        let shrunk = self.shrunk.into_inner().unwrap_or_else(PoisonError::into_inner);
        let copies = shrunk.into_iter();
        copies.filter_map(|(name, prepared)| Some((name, prepared.smaller.as_ref()?.bytes.clone())))
    }

    pub fn prepare(&self, source: &Path) -> io::Result<Arc<Prepared>> {
        self.cache.prepare(source, self.out)
    }

    pub(super) fn prepare_all<'p>(&self, sources: impl Iterator<Item = &'p Path>) {
        let is_heavy = |source: &&Path| {
            source.metadata().is_ok_and(|about| about.len() >= picture::HEAVY_BYTES as u64)
        };
        let heavy: BTreeSet<_> = sources.filter(is_heavy).collect();
        if heavy.len() > 1 {
            // A file that can't be read is reported where it is used.
            heavy.into_par_iter().for_each(|source| drop(self.prepare(source)));
        }
    }

    /// The path in the site of the picture's smaller copy, if it has one.
    pub fn publish_copy(&self, prepared: &Arc<Prepared>) -> Option<String> {
        let name = &prepared.smaller.as_ref()?.name;
        let mut shrunk = self.shrunk.lock().unwrap_or_else(PoisonError::into_inner);
        shrunk.insert(name.clone(), prepared.clone());
        Some(name.clone())
    }

    /// The picture as a `data:` URL, unless pages link to their pictures.
    pub fn embed(&self, source: &Path, prepared: &Prepared) -> io::Result<Option<String>> {
        let Some(embedded) = self.embedded.as_ref().filter(|_| prepared.error.is_none()) else {
            return Ok(None);
        };
        let length = match &prepared.smaller {
            Some(copy) => copy.bytes.len() as u64,
            None => source.metadata()?.len(),
        };
        if embedded.fetch_add(length, Relaxed) + length > MAX_EMBEDDED_BYTES {
            return Ok(None);
        }
        let name = prepared.smaller.as_ref().map_or(source, |copy| Path::new(&copy.name));
        let mut url =
            format!("data:{};base64,", mime_guess::from_path(name).first_or_octet_stream());
        match &prepared.smaller {
            Some(copy) => BASE64_STANDARD.encode_string(&copy.bytes, &mut url),
            None => BASE64_STANDARD.encode_string(crate::location::read(source)?, &mut url),
        }
        Ok(Some(url))
    }
}
