//! Where each document's page goes, and which files are private.

use super::matter::Reason;
use crate::address::{address, folder, is_folder_page, stem};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct Layout {
    /// The private documents and other files, each with the reason.
    pub private: HashMap<String, Reason>,
    /// The private pages, by their addresses.
    pub private_pages: HashMap<String, Reason>,
    /// Each `README.md` or `_index.md` that is its folder's page.
    folder_pages: HashSet<String>,
}

impl Layout {
    pub fn new(documents: &[&str], copies: &[&str]) -> Layout {
        let mut layout = Layout::default();
        let mut waiting: Vec<_> = documents.iter().filter(|name| is_folder_page(name)).collect();
        waiting.retain(|name| address(name) != folder(name));
        if waiting.is_empty() {
            return layout;
        }
        waiting.sort_by_key(|name| !stem(name).starts_with('_'));
        let pages = documents.iter().map(|name| address(name) + "index.html");
        let paths = pages.chain(copies.iter().map(ToString::to_string));
        let mut taken: HashSet<_> = paths.map(|path| path.to_lowercase()).collect();
        for name in waiting {
            if taken.insert(folder(name).to_lowercase() + "index.html") {
                layout.folder_pages.insert(name.to_string());
            }
        }
        layout
    }

    /// Why a page above the file `name` is private, if one is. The home page hides nothing, since a
    /// site would then have no page.
    pub fn private_above(&self, name: &str) -> Option<Reason> {
        let mut folders = name.match_indices('/').map(|(slash, _)| &name[..=slash]);
        folders.find_map(|folder| self.private_pages.get(folder).copied())
    }

    /// The address of the document `name`.
    pub fn address(&self, name: &str) -> String {
        if self.folder_pages.contains(name) { folder(name).into() } else { address(name) }
    }

    /// The other address that leads to the document `name`, if it has one: `a/README/`.
    pub fn second_address(&self, name: &str) -> Option<String> {
        self.folder_pages.contains(name).then(|| address(name))
    }
}
