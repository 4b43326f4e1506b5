//! A site's table of contents, found without building it.

use super::navigation::{Tree, arrange};
use crate::config::Config;
use crate::document::Document;
use crate::source::Reading;
use serde::Serialize;
use std::collections::HashMap;
use widgets::author::Oracle;

/// One document of a site.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Lesson {
    /// Its file, such as `content/nim.md`.
    pub name: String,
    /// Its title.
    pub title: String,
    /// Its page, such as `nim/`.
    pub address: String,
    /// How many pages lie above it, the home page aside.
    pub depth: usize,
    /// Its place among its neighbours, if it states one.
    pub order: Option<i64>,
    /// Whether it is kept from students.
    pub is_private: bool,
    /// Whether it has teacher's notes.
    pub has_notes: bool,
}

/// Every document in reading order. `reading` must show the private ones.
pub fn lessons(reading: &Reading, oracle: &Oracle) -> Vec<Lesson> {
    let mut names = HashMap::<_, Vec<_>>::new();
    let mut documents = Vec::new();
    for (name, text) in &reading.sources.documents {
        let address = reading.layout.address(name);
        let skimmed = Document::skim(name, text.as_ref(), oracle);
        documents.push(Document { address: address.clone(), ..skimmed });
        names.entry(address).or_default().push(name);
    }
    arrange(&mut documents, &Config::default());
    let tree = Tree::new(&documents);
    let lesson = |&page: &usize| {
        let Document { address, title, order, has_notes, .. } = &documents[page];
        // A home page that was made for the site has no file.
        let name = names.get_mut(address)?.pop()?;
        let above = std::iter::successors(Some(tree.parents[page]), |&it| Some(tree.parents[it]));
        Some(Lesson {
            name: format!("content/{name}"),
            title: title.clone(),
            address: address.clone(),
            depth: above.take_while(|&page| page > 0).count(),
            order: *order,
            is_private: reading.layout.private.contains_key(name),
            has_notes: *has_notes,
        })
    };
    tree.order.iter().filter_map(lesson).collect()
}
