//! What a build may be asked.

use crate::progress::{Progress, Unwatched};
use crate::source::Now;
use std::sync::Arc;

/// The options of one build.
#[derive(Clone)]
pub struct Options {
    /// The site's full address, from [`crate::base_url`]. It overrides `myosu.toml`.
    pub base_url: Option<String>,
    /// Whether each page carries all that it needs.
    pub single_file: bool,
    /// Whether the page of [`Site::page`](super::Site::page) is handed out without the others, and
    /// so links to none of them.
    pub alone: bool,
    /// Whether the home page links to the studio, which the caller puts at `studio/`.
    pub has_studio: bool,
    /// Whether private pages and teacher's notes are shown, marked.
    pub shows_private: bool,
    /// Whether errors in documents go on their pages, and the site is made all the same.
    pub shows_errors: bool,
    /// The time, by which pages that wait for a day are published.
    pub now: Now,
    /// Where to show progress.
    pub progress: Arc<dyn Progress>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            base_url: None,
            single_file: false,
            alone: false,
            has_studio: false,
            shows_private: false,
            shows_errors: false,
            now: Now::default(),
            progress: Arc::new(Unwatched),
        }
    }
}
