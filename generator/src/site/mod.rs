//! The pass from sources to every file of the site, in memory.

mod assets;
mod broken;
mod bundle;
mod cache;
mod checks;
mod contents;
mod copies;
mod documents;
mod extras;
mod files;
mod logo;
mod mentions;
mod modules;
mod moved;
mod navigation;
mod options;
mod pages;
mod pass;
mod preview;
mod references;
pub mod runaway;
mod search;
mod style_files;
mod theme;

pub use contents::Lesson;
pub use extras::qr_code;
pub use files::{Body, Files};
pub use modules::{Module, Modules};
pub use options::Options;
pub use pass::Built;

use crate::source::{Now, Reading, Tree};
use cache::Cache;
use messages::Problem;
use pass::Pass;

/// Builds one site, as often as asked. It keeps the solver's answers, blocks and shrunk photos.
pub struct Site {
    modules: Modules,
    cache: Cache,
}

/// One page, for a preview.
pub struct Page {
    /// Its path among `files`.
    pub path: String,
    /// The page, with its errors shown on it, and what it loads. There are none where the settings
    /// or the templates have errors.
    pub files: Option<Files>,
    /// Every error and warning of the site.
    pub problems: Vec<Problem>,
}

impl Site {
    /// A site whose boards these wasm modules play.
    pub fn new(modules: Modules) -> Site {
        Site { modules, cache: Cache::default() }
    }

    /// The same, which also keeps each document and page until what it was made from changes.
    #[must_use]
    pub fn keeping_pages(mut self) -> Site {
        self.cache.keeps_pages = true;
        self
    }

    /// Reads `source`, and makes the site's files.
    pub fn build(&mut self, source: Tree, options: &Options) -> Built {
        Pass { modules: &self.modules, cache: &mut self.cache, options, only: None }.run(source)
    }

    /// Every document in reading order, the private ones too. No block is computed for it.
    pub fn lessons(&self, source: Tree, now: Now) -> Vec<Lesson> {
        contents::lessons(&Reading::new(source, true, now, &mut Vec::new()), &self.cache.oracle)
    }

    /// Renders only the page of the document `name`, such as `content/nim.md`, if it is shown.
    pub fn page(&mut self, source: Tree, options: &Options, name: &str) -> Option<Page> {
        let options = &Options { shows_errors: true, ..options.clone() };
        let only = Some(name.strip_prefix("content/")?);
        let built =
            Pass { modules: &self.modules, cache: &mut self.cache, options, only }.run(source);
        Some(Page {
            path: built.only? + "index.html",
            files: built.files,
            problems: built.problems,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Memory;

    #[test]
    fn a_position_is_solved_once_and_kept_between_builds() {
        let claim = "{{domineering.winning 6x6 vertical = 18}}";
        let source = Memory::from_iter([("content/a.md", claim), ("content/b.md", claim)]);
        let mut site = Site::new(Modules::default());
        let spent = [(); 2].map(|()| {
            let built = site.build(source.clone().into(), &Options::default());
            built.files.map(|_| site.cache.oracle.spent())
        });
        assert!(matches!(spent, [Some(1..), Some(0)]), "{spent:?}");
    }
}
