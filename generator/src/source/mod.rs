//! The one place that reads a site's folder.

mod decode;
mod walk;

pub use decode::decode;
pub(crate) use walk::is_hidden;

use crate::report::{Report, Text, shown};
use rayon::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};

/// The largest document, template or configuration, in bytes.
pub const MAX_TEXT_BYTES: u64 = 4 << 20;

/// The name of the configuration file.
pub const CONFIG: &str = "myosu.toml";

/// The folders that hold what an author writes.
pub const FOLDERS: [&str; 2] = ["content", "templates"];

/// A file's path within its folder, composed and with `/`, and what is known of the file.
pub type Named<T> = (String, T);

/// All that a build starts from.
#[derive(Default)]
pub struct Sources {
    /// `myosu.toml`, if there is one.
    pub config: Option<Text>,
    /// The documents. One that could not be read has no text, and links to it still hold.
    pub documents: Vec<Named<Option<Text>>>,
    /// The other files in `content`.
    pub copies: Vec<Named<PathBuf>>,
    /// The site's own templates.
    pub templates: Vec<Named<Text>>,
}

impl Sources {
    /// Reads the site in `folder`.
    pub fn read(folder: &Path, reports: &mut Vec<Report>) -> Sources {
        let [content, templates] = FOLDERS.map(|name| folder.join(name));
        let root = match folder.canonicalize() {
            Ok(root) if content.is_dir() => root,
            _ => {
                let fix = "put your documents there, or start a site with `myosu init DIR`";
                reports.push(Report::error(&shown(&content), "there is no content folder", fix));
                return Sources::default();
            }
        };
        let (documents, copies): (Vec<_>, _) = walk::files(&content, &root, reports)
            .into_iter()
            .partition(|(name, _)| is_document(name));
        let texts: Vec<_> =
            documents.into_par_iter().map(|(name, path)| (name, text(&path))).collect();
        let config =
            config_path(folder).map(|path| walk::confine(&path, &root).and_then(|()| text(&path)));
        let templates =
            if templates.exists() { walk::files(&templates, &root, reports) } else { Vec::new() };
        let mut keep =
            |result: Result<Text, Report>| result.map_err(|report| reports.push(report)).ok();
        let is_template = |name: &str| matches!(&*suffix(name), "html" | "css" | "js" | "svg");
        Sources {
            config: config.and_then(&mut keep),
            documents: texts.into_iter().map(|(name, text)| (name, keep(text))).collect(),
            templates: (templates.into_iter().filter(|(name, _)| is_template(name)))
                .filter_map(|(name, path)| Some((name, keep(text(&path))?)))
                .collect(),
            copies,
        }
    }
}

/// A file name's suffix, in lower case.
pub fn suffix(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_document(name: &str) -> bool {
    matches!(&*suffix(name), "md" | "markdown" | "txt") && name != "robots.txt"
}

fn config_path(folder: &Path) -> Option<PathBuf> {
    let entries = fs::read_dir(folder).ok()?.flatten();
    entries
        .filter(|entry| entry.file_name().eq_ignore_ascii_case(CONFIG))
        .map(|entry| entry.path())
        .max()
}

fn text(path: &Path) -> Result<Text, Report> {
    let failed = |error| Report::io(path, "read this file", &error);
    let metadata = fs::metadata(path).map_err(failed)?;
    if !metadata.is_file() {
        return Err(Report::error(
            &shown(path),
            "this is not an ordinary file",
            "remove or rename it",
        ));
    }
    if metadata.len() > MAX_TEXT_BYTES {
        let message = format!("this file is larger than {} MB", MAX_TEXT_BYTES >> 20);
        return Err(Report::error(&shown(path), message, "split it into several files"));
    }
    decode(shown(path), &fs::read(path).map_err(failed)?)
}
