//! One document's addresses, each checked and given the URL to write.

use super::written::{Origin, Written};
use super::{Links, Picture, Uses, scheme::Scheme, targets::Target};
use crate::address::{decoded, folder, relative};
use crate::document::slug;
use crate::report::Text;
use crate::source::{is_document, privacy::private_folder};
use messages::Problem;
use messages::tr;
use std::collections::HashSet;
use std::ops::Range;

/// A link to an id on the page at `address`.
#[derive(Clone)]
pub struct Anchor {
    pub address: String,
    pub id: String,
    pub span: Range<usize>,
    /// Whether the build fails if there is no such id.
    pub is_required: bool,
}

/// What a document's links rely on.
#[derive(Default)]
pub struct Linked {
    pub anchors: Vec<Anchor>,
    pub uses: Uses,
}

/// Resolves the addresses of one document. Where it gives `None`, it has reported why.
pub struct Linker<'a> {
    links: &'a Links<'a>,
    name: &'a str,
    text: &'a Text,
    here: String,
    /// Where the events of the teacher's notes start, if those are shown.
    pub private_places: HashSet<usize>,
    linked: Linked,
    problems: Vec<Problem>,
}

impl<'a> Linker<'a> {
    pub fn new(links: &'a Links<'a>, name: &'a str, text: &'a Text) -> Linker<'a> {
        let here = links.layout.address(name);
        let (private_places, linked, problems) = Default::default();
        Linker { links, name, text, here, private_places, linked, problems }
    }

    pub fn finish(mut self, problems: &mut Vec<Problem>) -> Linked {
        problems.append(&mut self.problems);
        self.linked
    }

    /// The URL for a link.
    pub fn link(&mut self, url: &str, span: Range<usize>, origin: Origin) -> Option<String> {
        let written = Written::new(url, span, origin);
        Some(match self.find(&written, true)? {
            Some(_) if self.links.is_alone && !written.path.is_empty() => return None,
            Some(Target::File(file, _)) => self.to_file(file, &written),
            Some(Target::Page(page)) => self.page_url(page, &written),
            _ => written.url.into(),
        })
    }

    /// The URL for a video, a sound or a poster.
    pub fn media(&mut self, url: &str, span: Range<usize>, origin: Origin) -> Option<String> {
        let written = Written::new(url, span, origin);
        Some(match self.find(&written, false)? {
            Some(Target::File(file, _)) => self.to_file(file, &written),
            _ => written.url.into(),
        })
    }

    /// The picture to show for an image.
    pub fn picture(&mut self, url: &str, span: Range<usize>, origin: Origin) -> Option<Picture> {
        let written = Written::new(url, span, origin);
        let Some(Target::File(file, source)) = self.find(&written, false)? else {
            return Some(Picture { src: written.url.into(), size: None });
        };
        let shown = self.links.pictures.show(source);
        let (prepared, embedded) = shown.map_err(|error| self.problems.push(error)).ok()?;
        if let Some(problem) = &prepared.warning {
            self.warn(&written, problem.clone());
        }
        if let Some(problem) = &prepared.error {
            let message = format!("`{file}`: {}", problem.message);
            self.report(&written, Problem { message, ..problem.clone() }, true);
            return None;
        }
        let src = embedded.unwrap_or_else(|| match self.linked.uses.add_copy(&prepared) {
            Some(copy) => relative(&self.here, &copy, self.links.single_file),
            None => self.to_file(file, &written),
        });
        Some(Picture { src, size: prepared.size })
    }

    /// Shrinks a page's photos on every core, so that [`Linker::picture`] finds them done.
    pub(super) fn prepare_pictures<'u>(&self, urls: impl Iterator<Item = &'u str>) {
        let targets = &self.links.targets;
        let paths = urls.filter(|url| Scheme::of(url) == Scheme::Inside).map(decoded);
        let found = paths.filter_map(|path| {
            targets.by_path(self.name, &path).or_else(|| Some(targets.by_name(self.name, &path)?.1))
        });
        self.links.pictures.prepare_all(found.filter_map(|target| match target {
            Target::File(_, source) => Some(source),
            _ => None,
        }));
    }

    /// What the address leads to within the site, or `Some(None)` where it may stay as it is.
    fn find(&mut self, written: &Written, is_link: bool) -> Option<Option<Target<'a>>> {
        let target = match self.find_any(written, is_link)? {
            Some(Target::Private(file, shown)) => {
                if !self.may_link_to(file, written) {
                    let message = tr!("this leads to `{file}`, which is private or a draft", file);
                    let fix = tr!("publish it, or move this link into a teacher's note");
                    self.report(written, Problem::new(message, fix), !self.links.shows_private);
                }
                Some(*shown?)
            }
            target => target,
        };
        if let Some(Target::File(file, _)) = target {
            self.linked.uses.files.insert(file.into());
        }
        Some(target)
    }

    /// Whether the address may lead to the private `file`: from a private place, or as a picture
    /// beside a page that is public though its folder is not.
    fn may_link_to(&self, file: &str, written: &Written) -> bool {
        let is_beside = private_folder(file).is_some_and(|folder| self.name.starts_with(folder));
        self.links.layout.private.contains_key(self.name)
            || self.private_places.contains(&written.span.start)
            || is_beside && !is_document(file)
    }

    fn find_any(&mut self, written: &Written, is_link: bool) -> Option<Option<Target<'a>>> {
        if written.origin == Origin::Wiki
            && let Some((_, target)) = self.links.targets.by_name(self.name, &written.path)
            && (is_link || target.is_file())
        {
            return Some(Some(target));
        }
        let scheme = match Scheme::of(written.url) {
            // `[[Note: 님]]` names a document.
            Scheme::Outside if written.origin == Origin::Wiki && !written.url.contains("//") => {
                Scheme::Inside
            }
            scheme => scheme,
        };
        let problem = match scheme {
            Scheme::Inside => return self.find_inside(written, is_link).map(Some),
            Scheme::Outside if !is_link => {
                let fix = tr!("save it in the content folder, and link to that");
                self.warn(
                    written,
                    Problem::new(tr!("this image makes readers call another host"), fix),
                );
                return Some(None);
            }
            Scheme::Outside => return Some(None),
            Scheme::Picture if !is_link => return Some(None),
            Scheme::Script | Scheme::Picture => {
                Problem::new(tr!("script links are refused"), tr!("link to a page or a file"))
            }
            Scheme::Disk => Problem::new(
                tr!("this leads to a file on your own computer"),
                tr!("copy the file into the content folder, and link to that"),
            ),
        };
        let is_error = match scheme {
            Scheme::Disk => self.is_required(written),
            _ => written.origin == Origin::Markdown,
        };
        self.report(written, problem, is_error);
        None
    }

    fn find_inside(&mut self, written: &Written, is_link: bool) -> Option<Target<'a>> {
        if written.url.is_empty() {
            let fix = tr!("put a file or an address between the brackets");
            self.warn(written, Problem::new(tr!("this link leads nowhere"), fix));
            return None;
        }
        let target = match &*written.path {
            "" => Some(Target::Page(self.here.clone())),
            path => self.links.targets.by_path(self.name, path),
        };
        let fits = |target: &Target| is_link || target.is_file();
        if let Some(target) = target.filter(fits) {
            return Some(target);
        }
        // Obsidian finds a file anywhere by its name, and Windows and macOS in any letter case.
        let elsewhere = self.links.targets.by_name(self.name, &written.path);
        let Some((file, target)) = elsewhere.filter(|(_, target)| fits(target)) else {
            self.report(written, self.dead(written, is_link), self.is_required(written));
            return None;
        };
        let way = decoded(&relative(folder(self.name), file, false));
        let message =
            tr!("there is no `{path}`, so this leads to `{way}`", path = written.path, way);
        self.warn(written, Problem::new(message, tr!("write `{way}` if you mean that file", way)));
        Some(target)
    }

    /// Whether the build fails if the address is dead.
    fn is_required(&self, written: &Written) -> bool {
        written.origin == Origin::Markdown && !self.links.config.allows_dead_links
    }

    fn dead(&self, written: &Written, is_link: bool) -> Problem {
        let path = &written.path;
        let guess = || self.links.targets.guess(self.name, path, is_link);
        let fix = match written.origin {
            Origin::Wiki => tr!("add a file of that name to the content folder"),
            _ if path.starts_with("www.") => tr!("write `https://{path}`", path),
            _ => guess().map_or(
                tr!("add the file to the content folder, or write its path from this document"),
                |near| tr!("did you mean `{near}`?", near),
            ),
        };
        let message = match is_link {
            true => tr!("dead link: there is no `{path}`", path),
            false => tr!("dead image: there is no `{path}`", path),
        };
        Problem::new(message, fix)
    }

    fn to_file(&self, file: &str, written: &Written) -> String {
        written.after(relative(&self.here, file, self.links.single_file), written.fragment)
    }

    fn page_url(&mut self, page: String, written: &Written) -> String {
        let (fragment, is_wiki) = (written.fragment, written.origin == Origin::Wiki);
        let url = match written.path.is_empty() {
            true => String::new(),
            false => relative(&self.here, &page, self.links.single_file),
        };
        // A shared game is a fragment, but no anchor.
        if fragment.is_empty() || (fragment.contains('=') && !is_wiki) {
            let url = written.after(url, fragment);
            return if url.is_empty() { "#".into() } else { url };
        }
        let id = decoded(fragment);
        let id = if self.links.config.raw_html && !is_wiki { id } else { slug(&id) };
        let url = written.after(url, &id);
        let is_required = self.is_required(written);
        let span = written.span.clone();
        self.linked.anchors.push(Anchor { address: page, id, span, is_required });
        url
    }

    fn warn(&mut self, written: &Written, problem: Problem) {
        self.report(written, problem, false);
    }

    fn report(&mut self, written: &Written, problem: Problem, is_error: bool) {
        let report = self.text.problem(written.span.clone(), problem);
        self.problems.push(if is_error { report } else { report.as_warning() });
    }
}
