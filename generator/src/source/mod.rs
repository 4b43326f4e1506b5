//! The one place that reads a site's folder.

mod decode;
mod documents;
mod layout;
mod locate;
pub(crate) mod matter;
pub(crate) mod privacy;
mod walk;

pub use decode::{decode, lossy};
pub(crate) use layout::Layout;
pub use locate::site_of;
pub(crate) use walk::is_hidden;

use crate::report::{Report, Text, shown};
use documents::Found;
use matter::{Now, Reason, Standing};
use messages::tr;
use rayon::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};

/// The largest document, template or configuration, in bytes.
pub const MAX_TEXT_BYTES: u64 = 4 << 20;

/// The name of the configuration file.
pub const CONFIG: &str = "myosu.toml";

/// The one hidden file that is published.
pub(crate) const NO_JEKYLL: &str = ".nojekyll";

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
    /// Reads the site in `folder`, with all that is private.
    pub fn read(folder: &Path, reports: &mut Vec<Report>) -> Sources {
        Reading::new(folder, None, true, now(), reports).sources
    }
}

/// The sources of one build.
#[derive(Default)]
pub(crate) struct Reading {
    /// Without the private documents, unless those are shown.
    pub sources: Sources,
    pub layout: Layout,
    pub shows_private: bool,
    /// The private documents that are not shown, with their text.
    pub left_out: Vec<Named<String>>,
    /// Every file in `templates`, fonts and pictures too.
    pub template_files: Vec<Named<PathBuf>>,
    /// The author's own [`NO_JEKYLL`].
    pub no_jekyll: Option<PathBuf>,
}

impl Reading {
    /// Reads the site in `folder`, and nothing that lies in the output folder `out`.
    pub fn new(
        folder: &Path,
        out: Option<&Path>,
        shows_private: bool,
        now: Now,
        reports: &mut Vec<Report>,
    ) -> Reading {
        let [content, templates] = FOLDERS.map(|name| folder.join(name));
        let bounds = match folder.canonicalize() {
            Ok(root) if content.is_dir() => walk::Bounds::new(root, out),
            _ => {
                let fix = tr!("put your documents there, or start a site with `myosu init DIR`");
                reports.push(Report::error(
                    &shown(&content),
                    tr!("there is no content folder"),
                    fix,
                ));
                return Reading::default();
            }
        };
        let mut reading = Reading { shows_private, ..Reading::default() };
        reading.add_content(walk::files(&content, &bounds, reports), now, reports);
        reading.no_jekyll = Some(content.join(NO_JEKYLL))
            .filter(|path| path.is_file() && walk::confine(path, &bounds).is_ok());
        if let Some(path) = config_path(folder) {
            match walk::confine(&path, &bounds) {
                Ok(()) => reading.sources.config = text(&path, reports),
                Err(report) => reports.push(report),
            }
        }
        if templates.exists() {
            let is_template = |name: &str| matches!(&*suffix(name), "html" | "css" | "js" | "svg");
            reading.template_files = walk::files(&templates, &bounds, reports);
            let files = reading.template_files.iter().cloned();
            reading.sources.templates = (files.filter(|(name, _)| is_template(name)))
                .filter_map(|(name, path)| Some((name, text(&path, reports)?)))
                .collect();
        }
        reading
    }

    fn add_content(&mut self, files: Vec<Named<PathBuf>>, now: Now, reports: &mut Vec<Report>) {
        let (documents, copies): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|(name, _)| is_document(name));
        let read = |(name, path): Named<PathBuf>| Found::read(name, &path, now);
        let documents: Vec<_> = documents.into_par_iter().map(read).collect();

        let document_names: Vec<_> = documents.iter().map(|found| &*found.name).collect();
        let copy_names: Vec<_> = copies.iter().map(|(name, _)| &**name).collect();
        self.layout = Layout::new(&document_names, &copy_names);
        self.layout.private_pages = (documents.iter())
            .filter_map(|found| Some((self.layout.address(&found.name), found.standing.reason()?)))
            .collect();

        for mut found in documents {
            let reason = match found.standing {
                Standing::Unstated => self.layout.private_above(&found.name),
                _ => found.standing.reason(),
            };
            self.layout.private.extend(reason.map(|reason| (found.name.clone(), reason)));
            reports.extend(found.doubt());
            // Nothing is said of the faults of a document that is left out.
            if reason.is_some() && !self.shows_private {
                self.left_out.push((found.name, found.text.body));
            } else {
                reports.append(&mut found.reports);
                self.sources.documents.push((found.name, found.is_readable.then_some(found.text)));
            }
        }
        let private = copies
            .iter()
            .filter_map(|(name, path)| Some((name.clone(), reason_to_keep_back(name, path, now)?)));
        self.layout.private.extend(private);
        self.sources.copies = copies;
    }
}

/// Why a file that is no document is private. Jekyll reads front matter in web pages too.
fn reason_to_keep_back(name: &str, path: &Path, now: Now) -> Option<Reason> {
    if privacy::private_folder(name).is_some() {
        return Some(Reason::Teacher);
    }
    let is_web_page = matches!(&*suffix(name), "html" | "htm");
    let body = is_web_page.then(|| documents::salvage(path).body)?;
    matter::standing(&body, now).reason().filter(|_| body.starts_with(['-', '+']))
}

/// The time, by which pages that wait for a day are published.
pub(crate) fn now() -> Now {
    chrono::Local::now().fixed_offset()
}

/// A file name's suffix, in lower case.
pub fn suffix(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(crate) fn is_document(name: &str) -> bool {
    matches!(&*suffix(name), "md" | "markdown" | "txt") && name != "robots.txt"
}

fn config_path(folder: &Path) -> Option<PathBuf> {
    let entries = fs::read_dir(folder).ok()?.flatten();
    entries
        .filter(|entry| entry.file_name().eq_ignore_ascii_case(CONFIG))
        .map(|entry| entry.path())
        .max()
}

fn text(path: &Path, reports: &mut Vec<Report>) -> Option<Text> {
    let text = bytes(path).and_then(|bytes| decode::with_warnings(shown(path), &bytes, reports));
    text.map_err(|report| reports.push(report)).ok()
}

fn bytes(path: &Path) -> Result<Vec<u8>, Report> {
    let failed = |error| Report::io(path, "read this file", &error);
    let metadata = fs::metadata(path).map_err(failed)?;
    if !metadata.is_file() {
        return Err(Report::error(
            &shown(path),
            tr!("this is not an ordinary file"),
            tr!("remove or rename it"),
        ));
    }
    if metadata.len() > MAX_TEXT_BYTES {
        let message = tr!("this file is larger than {limit} MB", limit = MAX_TEXT_BYTES >> 20);
        return Err(Report::error(&shown(path), message, tr!("split it into several files")));
    }
    fs::read(path).map_err(failed)
}
