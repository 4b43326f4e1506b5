//! Blocks as HTML, each made once, and kept from one build of `serve` to the next.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use widgets::author::{Facts, Figure, Sketch};

/// The kinds of block that have a style and a script of their own, in any game.
const KINDS_WITH_PARTS: [&str; 2] = ["worksheet", "homework"];

/// What a block gives its page.
pub struct Block {
    pub game: &'static str,
    pub facts: Facts,
    pub html: String,
    /// The styles, scripts and modules that it needs.
    pub parts: Vec<&'static str>,
    pub live: bool,
    pub sketch: Option<Sketch>,
}

impl Block {
    pub fn new(game: &'static str, figure: Figure, facts: Facts) -> Block {
        let kind = figure.node.get("data-block");
        let mut parts = vec![game];
        parts.extend(KINDS_WITH_PARTS.into_iter().find(|&part| Some(part) == kind));
        parts.extend(figure.needs_whole().then_some(Figure::WHOLE));
        let html = figure.node.to_html() + "\n";
        Block { game, facts, html, parts, live: figure.live, sketch: figure.sketch }
    }
}

/// The blocks of this build and the last, by their fence's text, which is all that they depend on.
/// A worksheet takes long to deal, and would hold up every save.
#[derive(Default)]
pub struct Kept(Mutex<Builds>);

#[derive(Default)]
struct Builds {
    last: HashMap<String, Arc<Block>>,
    this: HashMap<String, Arc<Block>>,
    /// The HTML in `this`.
    bytes: usize,
}

impl Builds {
    fn add(&mut self, fence: String, block: Arc<Block>) {
        self.bytes += block.html.len();
        self.bytes -= self.this.insert(fence, block).map_or(0, |twin| twin.html.len());
    }
}

impl Kept {
    /// Begins a build, and forgets the blocks that the one before it did not use.
    pub fn renew(&self) {
        let mut builds = self.builds();
        builds.last = std::mem::take(&mut builds.this);
        builds.bytes = 0;
    }

    /// The HTML of all the different blocks of this build so far.
    pub fn bytes(&self) -> usize {
        self.builds().bytes
    }

    pub fn find(&self, fence: &str) -> Option<Arc<Block>> {
        let mut builds = self.builds();
        if let Some((fence, block)) = builds.last.remove_entry(fence) {
            builds.add(fence, block);
        }
        builds.this.get(fence).cloned()
    }

    pub fn keep(&self, fence: String, block: Arc<Block>) {
        self.builds().add(fence, block);
    }

    fn builds(&self) -> MutexGuard<'_, Builds> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use crate::site::{Builder, Options};
    use std::sync::Arc;

    #[test]
    fn a_kept_block_gives_the_same_site_until_it_is_edited_or_left_out() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("content")).unwrap();
        let options = Options::default();
        let kept = &options.blocks;
        let builder = Builder::new(folder.path());
        let save = |seed: u32| {
            let text = format!("# 님\n\n```nim worksheet\nseed: {seed}\n```\n\n```nim play\n```\n");
            std::fs::write(folder.path().join("content/index.md"), text).unwrap();
            let files = builder.build_with(&options).files.unwrap();
            assert!(files == Builder::new(folder.path()).build().files.unwrap());
        };
        let worksheet = |seed: u32| kept.find(&format!("nim worksheet\nseed: {seed}\n"));

        save(1);
        let first = worksheet(1).unwrap();
        save(1);
        assert!(Arc::ptr_eq(&first, &worksheet(1).unwrap()));
        save(2);
        save(2);
        assert!(worksheet(1).is_none());
        assert_ne!(worksheet(2).unwrap().html, first.html);
    }
}
