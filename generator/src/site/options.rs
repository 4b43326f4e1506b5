//! What a build may be asked beyond its [`Builder`](super::Builder).

use crate::document::blocks::Kept;
use crate::picture::Cache;
use std::path::PathBuf;
use std::sync::Arc;

/// Options for [`Builder::build_with`](super::Builder::build_with). Builds that share them make each
/// block, and each photo's smaller copy, only once.
///
/// ```
/// let mut options = myosu::site::Options::default();
/// options.drafts = true;
/// let folder = tempfile::tempdir().unwrap();
/// myosu::init::create(folder.path()).unwrap();
/// assert!(myosu::site::Builder::new(folder.path()).build_with(&options).files.is_some());
/// ```
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// Whether private pages and teacher's notes are shown, marked.
    pub drafts: bool,
    /// Where the site is written, if not to `site` in its folder. Smaller copies of photos are
    /// taken from there, and nothing else is.
    pub out: Option<PathBuf>,
    /// Whether errors in documents go on their pages, and the site is made all the same.
    pub(crate) shows_errors: bool,
    pub(crate) blocks: Arc<Kept>,
    pub(super) pictures: Arc<Cache>,
}
