//! What a page shows for a picture: the file, its smaller copy, or either one embedded.

use crate::location;
use crate::picture::{self, Cache, Prepared};
use crate::source::File;
use base64::prelude::{BASE64_STANDARD, Engine};
use messages::Problem;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The most bytes of pictures that all the pages of a site may embed.
pub const MAX_EMBEDDED_BYTES: u64 = 150 << 20;

/// The files that a page uses, and that are therefore published.
#[derive(Clone, Default)]
pub struct Uses {
    /// The author's own, by their names in `content`.
    pub files: BTreeSet<String>,
    /// Smaller copies of photos, by their paths in the site.
    pub copies: BTreeMap<String, Arc<Vec<u8>>>,
}

impl Uses {
    pub fn append(&mut self, other: Uses) {
        self.files.extend(other.files);
        self.copies.extend(other.copies);
    }

    /// Adds the picture's smaller copy, if it has one, and returns its path in the site.
    pub fn add_copy(&mut self, prepared: &Prepared) -> Option<String> {
        let copy = prepared.smaller.as_ref()?;
        self.copies.insert(copy.name.clone(), copy.bytes.clone());
        Some(copy.name.clone())
    }
}

/// The pictures of one build.
pub struct Pictures {
    cache: Cache,
    /// The bytes that pages asked to embed, if they embed at all.
    embedded: Option<AtomicU64>,
}

impl Pictures {
    pub fn new(cache: Cache, embeds: bool) -> Pictures {
        Pictures { cache, embedded: embeds.then(AtomicU64::default) }
    }

    /// Whether pages asked to embed too much, so that some of their pictures are missing.
    pub fn are_too_many(&self) -> bool {
        self.embedded.as_ref().is_some_and(|bytes| bytes.load(Relaxed) > MAX_EMBEDDED_BYTES)
    }

    /// The picture, and its `data:` address unless pages link to their pictures.
    pub fn show(&self, file: &File) -> Result<(Arc<Prepared>, Option<String>), Problem> {
        let prepared = self.cache.prepare(file)?;
        let copy = prepared.smaller.as_ref();
        let length = copy.map_or(file.entry.size, |copy| copy.bytes.len() as u64);
        let fits =
            |bytes: &AtomicU64| bytes.fetch_add(length, Relaxed) + length <= MAX_EMBEDDED_BYTES;
        if prepared.error.is_some() || !self.embedded.as_ref().is_some_and(fits) {
            return Ok((prepared, None));
        }
        let kind = mime_guess::from_path(copy.map_or(&file.entry.name, |copy| &copy.name));
        let mut url = format!("data:{};base64,", kind.first_or_octet_stream());
        match copy {
            Some(copy) => BASE64_STANDARD.encode_string(&*copy.bytes, &mut url),
            None => {
                let bytes = location::read(file).map_err(|error| file.unreadable(&error))?;
                BASE64_STANDARD.encode_string(bytes, &mut url);
            }
        }
        Ok((prepared, Some(url)))
    }

    pub(super) fn prepare_all<'f>(&self, files: impl Iterator<Item = &'f File>) {
        let heavy = files.filter(|file| file.entry.size >= picture::HEAVY_BYTES as u64);
        let heavy: BTreeMap<_, _> = heavy.map(|file| (&file.entry.name, file)).collect();
        if heavy.len() > 1 {
            // A file that can't be read is reported where it is used.
            heavy.into_par_iter().for_each(|(_, file)| drop(self.cache.prepare(file)));
        }
    }
}
