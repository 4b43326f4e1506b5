//! Blocks as HTML, each made once, and kept from one build of `serve` to the next.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use widgets::author::{Facts, Figure, Sketch, paper};
use widgets::entry::Entry;
use widgets::homework::{Homework, MarkingBox};

/// The part that sheets to print are styled by.
pub const WORKSHEET: &str = "worksheet";

/// A block's HTML, and what its page needs for it.
#[derive(Default)]
pub struct Block {
    pub game: &'static str,
    pub facts: Facts,
    pub html: String,
    /// The styles, scripts and modules that it needs.
    pub parts: Vec<&'static str>,
    /// The module that brings it to life, unless it is a still figure.
    pub module: Option<String>,
    pub sketch: Option<Sketch>,
    pub papers: OnceLock<Vec<[String; 2]>>,
}

impl Block {
    pub fn new(game: &'static str, figure: Figure, facts: Facts) -> Block {
        let mut parts = vec![game];
        if matches!(figure.node.get("data-block"), Some(WORKSHEET | Homework::KIND)) {
            parts.push(WORKSHEET);
        }
        let module = match Entry::named(widgets::ENTRIES, game) {
            Some(entry) => {
                let widget = figure.node.children.first().and_then(|root| root.get("data-kind"));
                let apart = entry.kinds_apart().find(|&kind| Some(kind) == widget);
                parts.extend(apart);
                apart.map_or(entry.module.into(), |kind| format!("{}_{kind}", entry.module))
            }
            None => {
                // Marking shares the styles of homework.
                parts.push(Homework::KIND);
                MarkingBox::KIND.into()
            }
        };
        let (html, module) = (figure.node.to_html() + "\n", figure.live.then_some(module));
        Block { game, facts, html, parts, module, sketch: figure.sketch, papers: OnceLock::new() }
    }

    /// The HTML of each of its problems and of the answer, as a teacher's own set has them.
    pub fn papers(&self) -> &[[String; 2]] {
        self.papers.get_or_init(|| {
            let problems = self.facts.part.iter().flat_map(paper::problems);
            problems.map(|nodes| nodes.map(|node| node.to_html())).collect()
        })
    }
}

/// The most HTML that is kept of blocks which the last build did not make or ask for.
const MAX_EARLIER_BYTES: usize = 64 << 20;

/// Blocks by their fence's text, which with the site's definitions is all that they depend on. A worksheet takes long to deal,
/// and would hold up every save of its lesson.
#[derive(Default)]
pub struct BlockCache(Mutex<Builds>);

#[derive(Default)]
struct Builds {
    earlier: HashMap<String, Arc<Block>>,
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

impl BlockCache {
    /// Begins a build.
    pub fn renew(&self) {
        let Builds { earlier, this, bytes } = &mut *self.builds();
        if earlier.values().map(|block| block.html.len()).sum::<usize>() > MAX_EARLIER_BYTES {
            earlier.clear();
        }
        earlier.extend(this.drain());
        *bytes = 0;
    }

    /// Forgets every block, since the games that they name may have changed.
    pub fn clear(&self) {
        *self.builds() = Builds::default();
    }

    /// The HTML of all the different blocks of this build so far.
    pub fn bytes(&self) -> usize {
        self.builds().bytes
    }

    pub fn find(&self, fence: &str) -> Option<Arc<Block>> {
        let mut builds = self.builds();
        if let Some((fence, block)) = builds.earlier.remove_entry(fence) {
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
