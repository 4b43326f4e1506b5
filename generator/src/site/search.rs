//! The search index, in parts small enough to search between keystrokes.
//!
//! Pages name only the list of parts, so a change to one document rewrites no other page. A part
//! is a script, because that is all that a page on a disk may load.

use super::files::{Files, add_hashed};
use crate::document::Document;
use rayon::prelude::*;
use serde_json::json;

/// The file that lists the parts.
pub const LIST: &str = "search-index.json";

/// The size at which a part is closed, in bytes.
const PART_BYTES: usize = 400_000;

/// The most bytes that the pages of a site may carry of the index, all together.
const MAX_CARRIED_BYTES: usize = 200 << 20;

pub struct Index {
    /// `{"parts": paths}`, or `{"text": index}` where one part fits in each page.
    pub json: String,
}

impl Index {
    /// Takes each document's lines, and adds the index to `files`.
    pub fn new(documents: &mut [Document], single_file: bool, files: &mut Files) -> Index {
        let (mut groups, mut size) = (vec![Vec::new()], 0);
        let pages = documents.len();
        for document in documents {
            if size >= PART_BYTES {
                groups.push(Vec::new());
                size = 0;
            }
            size += document.index.len();
            let last = groups.len() - 1;
            groups[last].push(std::mem::take(&mut document.index));
        }
        if let ([only], true) = (&groups[..], single_file && size * pages <= MAX_CARRIED_BYTES) {
            return Index { json: json!({ "text": only.concat() }).to_string() };
        }
        let script = |group: Vec<String>| {
            let text = group.concat();
            drop(group);
            let mut script = Vec::with_capacity(text.len() + text.len() / 32);
            script.extend(b"myosuIndex(");
            serde_json::to_writer(&mut script, &text).expect("a string is JSON");
            script.extend(b");\n");
            script
        };
        let scripts: Vec<_> = groups.into_par_iter().map(script).collect();
        let parts: Vec<_> =
            scripts.into_iter().map(|script| add_hashed(files, "search", "js", script)).collect();
        let json = json!({ "parts": parts }).to_string();
        if !single_file {
            files.insert(LIST.into(), json.clone().into());
        }
        Index { json }
    }
}
