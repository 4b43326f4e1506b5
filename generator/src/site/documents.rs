//! Reading every document, or taking it from the last build, within the limits on all together.

use super::cache::{Cache, Keyed, key};
use super::options::Options;
use crate::config::Config;
use crate::document::links::{Links, Pictures};
use crate::document::{Context, Document, definitions};
use crate::source::Reading;
use messages::{Problem, tr};
use rayon::prelude::*;
use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use widgets::author::Oracle;

/// The documents, and how many of them had to be read. Each text is let go once it is read, so that
/// the next can use the memory.
pub fn read(
    reading: &mut Reading,
    config: &Config,
    pictures: &Pictures,
    options: &Options,
    only: Option<&str>,
    cache: &mut Cache,
    problems: &mut Vec<Problem>,
) -> (Vec<Document>, usize) {
    let texts: Vec<_> = reading.sources.documents.iter_mut().map(|(_, text)| text.take()).collect();
    let sources = &reading.sources;
    let mut links = Links::new(reading, config, pictures, options.single_file);
    links.is_alone = options.alone;
    // The documents around the `only` page are read as for any build, so they embed no pictures.
    let linked = Pictures::new(cache.pictures.clone(), false);
    let around = only.map(|_| Links::new(reading, config, &linked, false));
    let (Cache { oracle, blocks, .. }, progress) = (&*cache, &*options.progress);
    oracle.renew(config.search_limit);
    let defined =
        texts.par_iter().flatten().flat_map_iter(|text| definitions(text, config.raw_html));
    if oracle.define(defined.collect()) {
        blocks.clear();
    }
    blocks.renew();
    let context = Context { oracle, blocks, progress, links: &links, raw_html: config.raw_html };
    let surroundings = (surroundings(reading, config), key(oracle.definitions()));
    let files: HashMap<_, _> =
        sources.copies.iter().map(|(name, file)| (name, &file.entry)).collect();
    let key_of = |text: u64, document: &Document| {
        key((text, Vec::from_iter(document.uses.files.iter().map(|name| files.get(name)))))
    };

    progress.stage("Computing", texts.len());
    let (budget, fresh) = (HtmlBudget::default(), AtomicUsize::new(0));
    let read = sources.documents.par_iter().zip(texts).filter_map(|((name, _), text)| {
        progress.step();
        let text = text.filter(|_| !budget.is_overdrawn())?;
        let (file, written) = (text.name.clone(), key((&text.name, &text.body, surroundings)));
        let around = around.as_ref().filter(|_| only != Some(name));
        let context = Context { links: around.unwrap_or(context.links), ..context };
        // A page that embeds its pictures must count them again.
        let keeps = cache.keeps_pages && (around.is_some() || !options.single_file);
        let kept = cache
            .documents
            .get(name)
            .filter(|kept| keeps && kept.key == key_of(written, &kept.value.0));
        let is_fresh = kept.is_none();
        let (document, mut found) = kept.map(|kept| kept.value.clone()).unwrap_or_else(|| {
            let mut found = Vec::new();
            (Document::read(name, text, &context, &mut found), found)
        });
        fresh.fetch_add(is_fresh.into(), Ordering::Relaxed);
        let to_keep =
            (keeps && is_fresh && !found.iter().any(|problem| problem.is_error)).then(|| {
                let value = (document.clone(), found.clone());
                (name.clone(), Keyed { key: key_of(written, &document), value })
            });
        found.extend(budget.charge(&file, document.html.len(), blocks.bytes()));
        Some((document, (found, to_keep)))
    });
    let (documents, (found, to_keep)): (Vec<_>, (Vec<_>, Vec<_>)) = read.unzip();
    problems.extend(found.into_iter().flatten());
    tell_search_limit_once(oracle, problems);
    cache
        .documents
        .retain(|name, _| sources.documents.binary_search_by(|it| it.0.cmp(name)).is_ok());
    cache.documents.extend(to_keep.into_iter().flatten());
    (documents, fresh.into_inner())
}

/// The key of all that a document depends on, but for its own text and the files that it uses.
fn surroundings(reading: &Reading, config: &Config) -> u64 {
    let Reading { sources, layout, shows_private, .. } = reading;
    let documents = Vec::from_iter(sources.documents.iter().map(|(name, _)| name));
    let copies = Vec::from_iter(sources.copies.iter().map(|(name, _)| name));
    let private = BTreeMap::from_iter(&layout.private);
    key((documents, copies, private, shows_private, config.raw_html, config.allows_dead_links))
}

/// The most HTML that all documents may make, in bytes.
const MAX_HTML_BYTES: usize = 512 << 20;

/// The most that their different blocks may make of it. Those take most of a build's time.
const MAX_BLOCK_BYTES: usize = 128 << 20;

/// What the documents read so far have made.
#[derive(Default)]
struct HtmlBudget {
    spent: AtomicUsize,
    is_overdrawn: AtomicBool,
}

impl HtmlBudget {
    /// Whether the build has already failed, so that no more documents should be read.
    fn is_overdrawn(&self) -> bool {
        self.is_overdrawn.load(Ordering::Relaxed)
    }

    /// Counts the HTML of `file`, after which the site's different `blocks` have made so much. The
    /// one file that crosses a limit gets the error.
    fn charge(&self, file: &str, bytes: usize, blocks: usize) -> Option<Problem> {
        let message = if self.spent.fetch_add(bytes, Ordering::Relaxed) + bytes > MAX_HTML_BYTES {
            let limit = MAX_HTML_BYTES >> 20;
            tr!("with this one, the documents make over {limit} MB of HTML", limit)
        } else if blocks > MAX_BLOCK_BYTES {
            tr!("the blocks up to here make over {limit} MB of HTML", limit = MAX_BLOCK_BYTES >> 20)
        } else {
            return None;
        };
        let fix = tr!("use fewer large boards, or split the site");
        (!self.is_overdrawn.swap(true, Ordering::Relaxed))
            .then(|| Problem::in_file(file, message, fix))
    }
}

/// Drops all but the first of the errors which say that the solver's allowance is spent.
fn tell_search_limit_once(oracle: &Oracle, problems: &mut Vec<Problem>) {
    let refusal = oracle.refusal().message;
    let mut is_told = false;
    problems.retain(|report| report.message != refusal || !std::mem::replace(&mut is_told, true));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_document_that_crosses_the_limit_is_blamed() {
        let budget = HtmlBudget::default();
        let steps = [MAX_HTML_BYTES - 1, 1, 1, 9]
            .map(|bytes| (budget.charge("a.md", bytes, 0).is_some(), budget.is_overdrawn()));
        assert_eq!(steps, [(false, false), (false, false), (true, true), (false, true)]);
        assert!(HtmlBudget::default().charge("a.md", 1, MAX_BLOCK_BYTES + 1).is_some());
    }
}
