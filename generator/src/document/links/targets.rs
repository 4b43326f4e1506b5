//! Everything that a link can lead to, by its path or by its name alone.

use super::mentions::Mention;
use super::names::Names;
use crate::address::{address, decoded, folder, join, relative};
use crate::source::{File, Reading, is_document};
use std::collections::HashMap;
use std::sync::OnceLock;
use widgets::author::slips;

/// Beyond this many files, a dead link gets no guess at what was meant.
const MAX_GUESSES: usize = 2000;

#[derive(Clone)]
pub enum Target<'a> {
    /// The page at this address.
    Page(String),
    /// A file that is copied: its name, and where it lies.
    File(&'a str, &'a File),
    /// A private document or file, by name, and what it is where it may be shown.
    Private(&'a str, Option<Box<Target<'a>>>),
}

impl Target<'_> {
    fn is_private(&self) -> bool {
        matches!(self, Target::Private(..))
    }

    pub fn is_file(&self) -> bool {
        match self {
            Target::Page(_) => false,
            Target::File(..) => true,
            Target::Private(name, _) => !is_document(name),
        }
    }
}

pub struct Targets<'a> {
    /// By the name of the source file.
    files: HashMap<&'a str, Target<'a>>,
    /// By the address of the page.
    pages: HashMap<String, Target<'a>>,
    /// Only sites that link by name make this.
    names: OnceLock<Names>,
}

impl<'a> Targets<'a> {
    pub fn new(reading: &'a Reading) -> Targets<'a> {
        let Reading { sources, layout, .. } = reading;
        let pages =
            sources.documents.iter().map(|(name, _)| (name, Target::Page(layout.address(name))));
        let copies = sources.copies.iter().map(|(name, path)| (name, Target::File(name, path)));
        let mut files: HashMap<_, _> =
            pages.chain(copies).map(|(name, target)| (name.as_str(), target)).collect();
        for name in layout.private.keys() {
            let shown = files.remove(name.as_str()).map(Box::new);
            files.insert(name, Target::Private(name, shown));
        }
        let mut pages = HashMap::from([(String::new(), Target::Page(String::new()))]);
        let names = sources.documents.iter().map(|(name, _)| name);
        for name in names.chain(reading.left_out.iter().map(|(name, _)| name)) {
            for address in [layout.address(name)].into_iter().chain(layout.second_address(name)) {
                pages.entry(address).or_insert_with(|| files[name.as_str()].clone());
            }
        }
        Targets { files, pages, names: OnceLock::new() }
    }

    /// What `path` means in the document `name`, read from its folder or from its page.
    pub fn by_path(&self, name: &str, path: &str) -> Option<Target<'a>> {
        let own = address(name);
        let paths = || [folder(name), &own].into_iter().filter_map(|base| join(base, path));
        let as_page = |path: String| {
            let page = path.strip_suffix(".html").or_else(|| path.strip_suffix(".htm"))?;
            self.pages.get(&format!("{page}/"))
        };
        paths().find_map(|path| self.at(&path)).or_else(|| paths().find_map(as_page)).cloned()
    }

    fn at(&self, path: &str) -> Option<&Target<'a>> {
        self.files.get(path).or_else(|| {
            let page = match path.strip_suffix("index.html").unwrap_or(path).trim_end_matches('/') {
                "" => String::new(),
                page => format!("{page}/"),
            };
            self.files.get(&*format!("{page}index.html")).or_else(|| self.pages.get(&page))
        })
    }

    /// The file nearest to the document `name` whose path ends with `path`, in any letter case and
    /// with or without a document's suffix.
    pub fn by_name(&self, name: &str, path: &str) -> Option<(&'a str, Target<'a>)> {
        let names = self.names.get_or_init(|| Names::new(self.files.keys().copied()));
        let (file, target) = self.files.get_key_value(names.nearest(name, path)?)?;
        Some((file, target.clone()))
    }

    /// The source file that `mention` in the document `name` leads to.
    pub fn file_for(&self, reading: &'a Reading, name: &str, mention: &Mention) -> Option<&'a str> {
        let by_name = || Some(self.by_name(name, &mention.typed)?.0);
        let by_path = || match self.by_path(name, &mention.typed)? {
            Target::File(file, _) | Target::Private(file, _) => Some(file),
            Target::Page(page) => {
                let mut names = reading.sources.documents.iter().map(|(name, _)| name.as_str());
                names.find(|name| reading.layout.address(name) == page)
            }
        };
        if mention.is_wiki { by_name().or_else(by_path) } else { by_path().or_else(by_name) }
    }

    /// The way from the document `name` to the file that a dead `path` is most likely a slip for.
    pub fn guess(&self, name: &str, path: &str, may_be_page: bool) -> Option<String> {
        let wanted = join(folder(name), path).filter(|wanted| wanted.len() < 200)?;
        if self.files.len() > MAX_GUESSES {
            return None;
        }
        let fits = |target: &Target| may_be_page || target.is_file();
        let files = self.files.iter().filter(|(_, target)| fits(target) && !target.is_private());
        let files: Vec<_> = files.map(|(&file, _)| file).collect();
        let near = slips::nearest(&wanted, &files)?;
        Some(decoded(&relative(folder(name), near, false)))
    }
}
