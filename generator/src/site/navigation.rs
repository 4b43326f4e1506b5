//! The order of pages, and which lie under which.

use crate::address::folder;
use crate::config::Config;
use crate::document::Document;
use std::collections::HashMap;
use unicode_width::UnicodeWidthStr;

/// The longest list of pages that every page repeats whole. The page above has the rest.
const MAX_LISTED: usize = 60;

/// How many pages of a longer list are shown.
const EXCERPT: usize = 7;

/// The room for the header's links on a wide screen, and what lies between two, in letters.
const HEADER_WIDTH: usize = 100;
const LINK_GAP: usize = 3;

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
    /// The children of the home page, in reading order.
    top: Vec<usize>,
    /// The pages of each folder, in reading order.
    folders: HashMap<String, Vec<usize>>,
    /// Every page in reading order, each before those under it.
    pub order: Vec<usize>,
    /// Each page's place in `order`.
    ranks: Vec<usize>,
    /// Whether the header's links are too many for one row of a wide screen.
    pub is_crowded: bool,
}

/// Pages to list, which may be only some of a long list.
pub struct Listed<'a> {
    pub pages: &'a [usize],
    pub is_cut: bool,
}

impl Listed<'_> {
    fn around(pages: &[usize], place: usize) -> Listed<'_> {
        if pages.len() <= MAX_LISTED {
            return Listed { pages, is_cut: false };
        }
        let start = place.saturating_sub(EXCERPT / 2).min(pages.len() - EXCERPT);
        Listed { pages: &pages[start..start + EXCERPT], is_cut: true }
    }
}

/// The folder that holds the page at `address`: `a/` for `a/b/`.
pub fn folder_of(address: &str) -> &str {
    folder(address.trim_end_matches('/'))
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
        let mut lessons: Vec<_> = (documents.iter().zip(&children))
            .map(|(parent, pages)| by_folder(parent, pages, documents))
            .collect();
        let order = reading_order(&lessons);
        let mut ranks = vec![0; documents.len()];
        let mut folders = HashMap::<_, Vec<_>>::new();
        for (rank, &page) in order.iter().enumerate().skip(1) {
            ranks[page] = rank;
            folders.entry(folder_of(&documents[page].address).to_string()).or_default().push(page);
        }
        let widths = children[0].iter().map(|&page| documents[page].title.width() + LINK_GAP);
        let is_crowded = widths.sum::<usize>() > HEADER_WIDTH;
        Tree { parents, children, top: lessons.swap_remove(0), folders, order, ranks, is_crowded }
    }

    /// The lesson before `page`. The home page is none.
    pub fn previous(&self, page: usize) -> Option<usize> {
        Some(self.order[self.ranks[page].checked_sub(1)?]).filter(|&other| other > 0)
    }

    /// The lesson after `page`.
    pub fn next(&self, page: usize) -> Option<usize> {
        self.order.get(self.ranks[page] + 1).copied().filter(|_| page > 0)
    }

    /// The pages of the header.
    pub fn menu(&self) -> Listed<'_> {
        Listed::around(&self.top, 0)
    }

    /// The lessons of the page's folder, unless it has no other or the header shows them.
    pub fn folder(&self, page: usize, address: &str) -> Option<Listed<'_>> {
        let pages = self.folders.get(folder_of(address))?;
        let place =
            pages.binary_search_by_key(&self.ranks[page], |&other| self.ranks[other]).ok()?;
        let is_in_header = folder_of(address).is_empty() && !self.is_crowded;
        (pages.len() > 1 && !is_in_header).then(|| Listed::around(pages, place))
    }

    /// Gives each document the styles that its navigation needs.
    pub fn add_parts(&self, documents: &mut [Document]) {
        for (page, document) in documents.iter_mut().enumerate() {
            document.parts.extend(self.is_crowded.then_some("crowded"));
            document.parts.extend(self.folder(page, &document.address).map(|_| "folder"));
        }
    }
}

/// The children of `parent`, with each folder that has no page of its own gathered at the place of
/// its first lesson, since each may number its lessons from 1.
fn by_folder(parent: &Document, pages: &[usize], documents: &[Document]) -> Vec<usize> {
    let mut firsts = HashMap::new();
    let mut places = Vec::new();
    for (place, &page) in pages.iter().enumerate() {
        let folder = folder_of(&documents[page].address);
        let first = *firsts.entry(folder).or_insert(place);
        places.push((if folder == parent.address { place } else { first }, place));
    }
    places.sort_unstable();
    places.into_iter().map(|(_, place)| pages[place]).collect()
}

fn reading_order(lessons: &[Vec<usize>]) -> Vec<usize> {
    let (mut order, mut waiting) = (Vec::new(), vec![0]);
    while let Some(page) = waiting.pop() {
        order.push(page);
        waiting.extend(lessons[page].iter().rev());
    }
    order
}
