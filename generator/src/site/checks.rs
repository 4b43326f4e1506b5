//! The checks that need every document: one file to an address, and no dead anchor.

use crate::document::Document;
use crate::report::{Report, shown};
use crate::source::{Named, Reading};
use messages::tr;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use widgets::author::Problem;

/// The names at the top of a site that a build keeps for itself.
const RESERVED: [&str; 2] = [super::search::LIST, "assets"];
/// The files that a build makes there, which an author's file may replace, but not a folder.
const MADE: [&str; 6] =
    ["index.html", "404.html", "favicon.svg", "robots.txt", "sitemap.xml", super::search::LIST];

/// Checks the addresses of the pages, and of the `copies` that are published with them.
pub fn addresses(
    reading: &Reading,
    copies: &[Named<PathBuf>],
    folder: &Path,
    reports: &mut Vec<Report>,
) {
    let Reading { sources, layout, .. } = reading;
    let pages = sources.documents.iter().flat_map(|(name, _)| {
        let addresses = [layout.address(name)].into_iter().chain(layout.second_address(name));
        addresses.map(move |address| (address + "index.html", name))
    });
    let copies = copies.iter().map(|(name, _)| (name.clone(), name));
    let outputs: Vec<_> = pages.chain(copies).collect();
    let file = |name: &str| shown(&folder.join("content").join(name));
    // Many disks take two names that differ only in case for one.
    let mut owners = HashMap::new();
    for (path, name) in &outputs {
        if let Some(other) = owners.insert(path.to_lowercase(), name) {
            let message =
                tr!("`{other}` and `{name}` have one address, `{path}`", other, name, path);
            reports.push(Report::error(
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
        reports.push(Report::error(&file(name), message, tr!("give it another name")));
    }
}

pub fn anchors(documents: &[Document], reports: &mut Vec<Report>) {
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
            let fix = match Problem::nearest(&anchor.id, &ids) {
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
            reports.push(if anchor.is_required && !page.typed_ids.contains(&anchor.id) {
                report
            } else {
                report.as_warning()
            });
        }
    }
}
