//! What one build reads: the settings, documents and templates, and which of them are private.

use super::documents::Found;
use super::layout::Layout;
use super::matter::{self, Now, Reason, Standing};
use super::names::{CONFIG, NO_JEKYLL, is_document, is_hidden, suffix};
use super::privacy;
use super::tree::{File, MAX_TEXT_BYTES, Tree};
use crate::report::Text;
use messages::Problem;
use rayon::prelude::*;

/// A file's path within `content` or `templates`, and what is known of the file.
pub type Named<T> = (String, T);

/// All that a build starts from.
#[derive(Default)]
pub struct Sources {
    /// `myosu.toml`, if there is one.
    pub config: Option<Text>,
    /// The documents. One that could not be read has no text, and links to it still hold.
    pub documents: Vec<Named<Option<Text>>>,
    /// The other files in `content`.
    pub copies: Vec<Named<File>>,
    /// The site's own templates.
    pub templates: Vec<Named<Text>>,
}

/// The sources of one build.
pub struct Reading {
    tree: Tree,
    /// Without the private documents, unless those are shown.
    pub sources: Sources,
    pub layout: Layout,
    pub shows_private: bool,
    /// The private documents that are not shown, with their text.
    pub left_out: Vec<Named<String>>,
    /// Every file in `templates`, fonts and pictures too.
    pub template_files: Vec<Named<File>>,
    /// The author's own [`NO_JEKYLL`].
    pub no_jekyll: Option<File>,
}

impl Reading {
    pub fn new(tree: Tree, shows_private: bool, now: Now, problems: &mut Vec<Problem>) -> Reading {
        problems.extend(tree.problems());
        let entries = tree.list().into_iter();
        let mut files: Vec<_> = entries.map(|entry| File { entry, source: tree.clone() }).collect();
        files.sort_by(|a, b| a.entry.name.cmp(&b.entry.name));
        let under = |folder: &str| -> Vec<Named<File>> {
            let named =
                files.iter().filter_map(|file| Some((file.entry.name.strip_prefix(folder)?, file)));
            let shown = named.filter(|(name, _)| !name.split('/').any(is_hidden));
            shown.map(|(name, file)| (name.into(), file.clone())).collect()
        };
        let is_no_jekyll =
            |file: &&File| file.entry.name.strip_prefix("content/") == Some(NO_JEKYLL);
        let mut reading = Reading {
            tree,
            sources: Sources::default(),
            layout: Layout::default(),
            shows_private,
            left_out: Vec::new(),
            template_files: under("templates/"),
            no_jekyll: files.iter().find(is_no_jekyll).cloned(),
        };
        reading.add_content(under("content/"), now, problems);

        let mut text = |file: &File| file.text(problems).map_err(|error| problems.push(error)).ok();
        let config = files.iter().rfind(|file| file.entry.name.eq_ignore_ascii_case(CONFIG));
        reading.sources.config = config.and_then(&mut text);
        reading.sources.templates = (reading.template_files.iter())
            .filter(|(name, _)| matches!(&*suffix(name), "html" | "css" | "js" | "svg"))
            .filter_map(|(name, file)| Some((name.clone(), text(file)?)))
            .collect();
        reading
    }

    /// What messages call the file `name` of `content`.
    pub fn shown(&self, name: &str) -> String {
        self.tree.shown(format!("content/{name}").trim_end_matches('/'))
    }

    fn add_content(&mut self, files: Vec<Named<File>>, now: Now, problems: &mut Vec<Problem>) {
        let (documents, mut copies): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|(name, _)| is_document(name));
        let read = |(name, file): Named<File>| Found::read(name, &file, now);
        let mut documents: Vec<_> = documents.into_par_iter().map(read).collect();
        copies.extend(documents.iter_mut().flat_map(|found| found.pictures.drain(..)));
        copies.sort_by(|a, b| a.0.cmp(&b.0));
        copies.dedup_by(|a, b| a.0 == b.0);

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
            problems.extend(if reason.is_some() { found.doubt() } else { found.telling_name() });
            // Nothing is said of the faults of a document that is left out.
            if reason.is_some() && !self.shows_private {
                self.left_out.push((found.name, found.text.body));
            } else {
                problems.append(&mut found.problems);
                self.sources.documents.push((found.name, found.is_readable.then_some(found.text)));
            }
        }
        let private = copies
            .iter()
            .filter_map(|(name, file)| Some((name.clone(), reason_to_keep_back(name, file, now)?)));
        self.layout.private.extend(private);
        self.sources.copies = copies;
    }
}

/// Why a file that is no document is private. Jekyll reads front matter in web pages too.
fn reason_to_keep_back(name: &str, file: &File, now: Now) -> Option<Reason> {
    if privacy::private_folder(name).is_some() {
        return Some(Reason::Teacher);
    }
    let is_web_page = matches!(&*suffix(name), "html" | "htm");
    let body = is_web_page.then(|| file.salvage(MAX_TEXT_BYTES))?;
    matter::standing(&body, now).reason().filter(|_| body.starts_with(['-', '+']))
}
