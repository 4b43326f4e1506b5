//! Names that work here, but not on every host or disk.

use crate::address::address;
use crate::report::{Report, shown};
use crate::source::{Named, Sources};
use messages::tr;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub fn check(
    sources: &Sources,
    copies: &[Named<PathBuf>],
    folder: &Path,
    reports: &mut Vec<Report>,
) {
    let pages = sources.documents.iter().map(|(name, _)| (address(name), name));
    let copies = copies.iter().map(|(name, _)| (name.clone(), name));
    let mut named = HashSet::new();
    for (path, name) in pages.chain(copies) {
        let faulty = path.split('/').find_map(|part| Some((part, fault(part)?)));
        if let Some((_, (message, fix))) = faulty.filter(|(part, _)| named.insert(part.to_string()))
        {
            let file = shown(&folder.join("content").join(name));
            reports.push(Report::error(&file, message, fix).as_warning());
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
