//! The checks that need every document: one file to an address, no dead anchor, and no name that a
//! host refuses.

use crate::address::address;
use crate::document::Document;
use crate::source::{File, Named, Reading};
use messages::Problem;
use messages::tr;
use std::collections::{HashMap, HashSet};
use widgets::author::slips;

/// The names at the top of a site that a build keeps for itself.
const RESERVED: [&str; 2] = [super::search::LIST, "assets"];
/// The files that a build makes there, which an author's file may replace, but not a folder.
const MADE: [&str; 6] =
    ["index.html", "404.html", "favicon.svg", "robots.txt", "sitemap.xml", super::search::LIST];

/// Checks the addresses of the pages, and of the `copies` that are published with them.
pub fn addresses(reading: &Reading, copies: &[Named<File>], problems: &mut Vec<Problem>) {
    let Reading { sources, layout, .. } = reading;
    let pages = sources.documents.iter().flat_map(|(name, _)| {
        let addresses = [layout.address(name)].into_iter().chain(layout.second_address(name));
        addresses.map(move |address| (address + "index.html", name))
    });
    let copies = copies.iter().map(|(name, _)| (name.clone(), name));
    let outputs: Vec<_> = pages.chain(copies).collect();
    let file = |name: &str| reading.shown(name);
    // Many disks take two names that differ only in case for one.
    let mut owners = HashMap::new();
    for (path, name) in &outputs {
        if let Some(other) = owners.insert(path.to_lowercase(), name) {
            let message =
                tr!("`{other}` and `{name}` have one address, `{path}`", other, name, path);
            problems.push(Problem::in_file(
                &file(name),
                message,
                tr!("rename one of them, or join the two"),
            ));
        }
    }
    for (path, name) in &outputs {
        let path = path.to_lowercase();
        let mut folders = path.match_indices('/').map(|(slash, _)| &path[..slash]);
        let message = match folders
            .find(|folder| owners.contains_key(*folder) || MADE.contains(folder))
        {
            Some(folder) => {
                tr!("this needs a folder `{folder}`, but the site has a file of that name", folder)
            }
            None if RESERVED.contains(&&*path) => {
                tr!("the build needs the name `{path}` itself", path)
            }
            None => continue,
        };
        problems.push(Problem::in_file(&file(name), message, tr!("give it another name")));
    }
}

pub fn anchors(documents: &[Document], problems: &mut Vec<Problem>) {
    let pages: HashMap<_, _> = documents.iter().map(|page| (&page.address, page)).collect();
    for (anchors, text) in documents.iter().flat_map(|document| &document.anchors) {
        for anchor in anchors {
            let Some(page) = pages.get(&anchor.address) else { continue };
            // Browsers know `#top` with no such id.
            if page.ids.binary_search(&anchor.id).is_ok() || anchor.id == "top" {
                continue;
            }
            let ids: Vec<_> =
                page.headings.iter().take(200).map(|heading| heading.id.as_str()).collect();
            let fix = match slips::nearest(&anchor.id, &ids) {
                Some(near) => tr!("did you mean `{near}`?", near = format!("#{near}")),
                None if ids.is_empty() => tr!("add a heading there, or link to the whole page"),
                None => tr!(
                    "use a heading's id, such as `#{ids}`",
                    ids = ids[..ids.len().min(8)].join("`, `#")
                ),
            };
            let message =
                tr!("dead anchor: `{title}` has no `#{id}`", title = page.title, id = anchor.id);
            let report = text.error(anchor.span.clone(), message, fix);
            problems.push(if anchor.is_required && !page.typed_ids.contains(&anchor.id) {
                report
            } else {
                report.as_warning()
            });
        }
    }
}

/// Warns of names that work here, but not on every host or disk.
pub fn names(reading: &Reading, copies: &[Named<File>], problems: &mut Vec<Problem>) {
    let sources = &reading.sources;
    let pages = sources.documents.iter().map(|(name, _)| (address(name), name));
    let copies = copies.iter().map(|(name, _)| (name.clone(), name));
    let mut named = HashSet::new();
    for (path, name) in pages.chain(copies) {
        let faulty = path.split('/').find_map(|part| Some((part, fault(part)?)));
        if let Some((_, (message, fix))) = faulty.filter(|(part, _)| named.insert(part.to_string()))
        {
            let file = reading.shown(name);
            problems.push(Problem::in_file(&file, message, fix).as_warning());
        }
    }
}

/// What is wrong with the name of one file or folder, and the fix.
fn fault(name: &str) -> Option<(String, String)> {
    if let Some(sign) = name.matches(['?', '#', ':', '*', '"', '<', '>', '|']).next() {
        let message = tr!("some hosts or Windows refuse the `{sign}` in `{name}`", sign, name);
        return Some((message, tr!("rename it without that sign; a page's title may keep it")));
    }
    if name.ends_with([' ', '.']) {
        let message = tr!("Windows drops the last space or dot of `{name}`", name);
        return Some((message, tr!("rename it without that ending")));
    }
    let first = name.split('.').next()?.trim_end().to_ascii_lowercase();
    let is_device = match first.as_bytes() {
        [b'c', b'o', b'm', digit] | [b'l', b'p', b't', digit] => (b'1'..=b'9').contains(digit),
        _ => matches!(&*first, "con" | "prn" | "aux" | "nul"),
    };
    is_device.then(|| {
        (tr!("Windows keeps the name `{first}` for itself", first), tr!("give it another name"))
    })
}
