//! The order of pages, and which lie under which.

use crate::config::Config;
use crate::document::Document;
use std::collections::HashMap;

/// Sorts the documents, the home page first, making one if there is none. Returns the site's title.
pub fn arrange(documents: &mut Vec<Document>, config: &Config) -> String {
    let home = documents.iter().find(|document| document.address.is_empty());
    let title =
        config.title.clone().or(home.map(|home| home.title.clone())).unwrap_or("묘수".into());
    if home.is_none() {
        documents.push(Document { title: title.clone(), ..Document::default() });
    }
    documents.sort_by_cached_key(|document| {
        (
            !document.address.is_empty(),
            document.order.unwrap_or(i64::MAX),
            by_number(&document.address),
        )
    });
    title
}

/// A key that puts `2장` before `10장`.
fn by_number(address: &str) -> Vec<(usize, String)> {
    let chars: Vec<_> = address.chars().collect();
    let runs = chars.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| {
        (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.iter().collect())
    })
    .collect()
}

/// Each page's place, as indices into the arranged documents.
pub struct Tree {
    /// The nearest page above each; the home page is its own.
    pub parents: Vec<usize>,
    pub children: Vec<Vec<usize>>,
}

impl Tree {
    pub fn new(documents: &[Document]) -> Tree {
        let places: HashMap<_, _> =
            documents.iter().map(|document| document.address.as_str()).zip(0..).collect();
        let parent = |address: &str| {
            let above = address.rmatch_indices('/').skip(1).map(|(slash, _)| &address[..=slash]);
            above.filter_map(|folder| places.get(folder).copied()).next().unwrap_or(0)
        };
        let parents: Vec<_> = documents.iter().map(|document| parent(&document.address)).collect();
        let mut children = vec![Vec::new(); documents.len()];
        for (page, &parent) in parents.iter().enumerate().skip(1) {
            children[parent].push(page);
        }
        Tree { parents, children }
    }
}
