//! Links and images: checked, and rewritten to work from wherever the site is put.

use super::{Events, slug};
use crate::address::{address, decoded, folder, join, relative};
use crate::report::{Report, Text};
use crate::source::Sources;
use base64::prelude::{BASE64_STANDARD, Engine};
use pulldown_cmark::{Event, LinkType, Tag};
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::Path;
use widgets::author::Problem;

/// Beyond this many files, a dead link gets no guess at what was meant.
const MAX_GUESSES: usize = 2000;

/// Everything that a link can lead to.
pub struct Links<'a> {
    documents: HashSet<&'a str>,
    addresses: HashSet<String>,
    copies: HashMap<&'a str, &'a Path>,
    single_file: bool,
    raw_html: bool,
}

/// A link to an id on the page at `address`.
pub struct Anchor {
    pub address: String,
    pub id: String,
    pub span: Range<usize>,
}

enum Target<'a> {
    Page(String),
    File(String, &'a Path),
}

impl<'a> Links<'a> {
    pub fn new(sources: &'a Sources, single_file: bool, raw_html: bool) -> Links<'a> {
        let documents: HashSet<_> =
            sources.documents.iter().map(|(name, _)| name.as_str()).collect();
        let addresses = documents.iter().map(|name| address(name)).chain([String::new()]).collect();
        let copies =
            sources.copies.iter().map(|(name, path)| (name.as_str(), path.as_path())).collect();
        Links { documents, addresses, copies, single_file, raw_html }
    }

    /// The URL of the page at `address`, from the top of the site.
    pub(super) fn to_page(&self, address: &str) -> String {
        relative("", address, self.single_file)
    }

    /// Rewrites the links of the document `name`, and returns the anchors that they rely on.
    pub(super) fn rewrite(
        &self,
        name: &str,
        events: &mut Events,
        text: &Text,
        reports: &mut Vec<Report>,
    ) -> Vec<Anchor> {
        let mut anchors = Vec::new();
        for (event, span) in events {
            let (url, is_image) = match event {
                Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => continue,
                Event::Start(Tag::Link { dest_url, .. }) => (dest_url, false),
                Event::Start(Tag::Image { dest_url, .. }) => (dest_url, true),
                _ => continue,
            };
            let report = |problem| text.problem(span.clone(), problem);
            match is_outside(url, is_image) {
                Err(problem) => reports.push(report(problem)),
                Ok(true) if is_image && !url.starts_with("data:") => {
                    let problem = Problem::new(
                        "this image makes readers call another host",
                        "save it in the content folder, and link to that",
                    );
                    reports.push(report(problem).as_warning());
                }
                Ok(true) => {}
                Ok(false) => match self.resolve(name, url, is_image) {
                    Err(problem) => reports.push(report(problem)),
                    Ok((resolved, anchor)) => {
                        *url = resolved.into();
                        anchors.extend(anchor.map(|(address, id)| Anchor {
                            address,
                            id,
                            span: span.clone(),
                        }));
                    }
                },
            }
        }
        anchors
    }

    /// The URL to write, and the address and id of the anchor that it needs.
    fn resolve(
        &self,
        name: &str,
        url: &str,
        is_image: bool,
    ) -> Result<(String, Option<(String, String)>), Problem> {
        let (rest, fragment) = url.split_once('#').unwrap_or((url, ""));
        let (path, query) = rest.find('?').map_or((rest, ""), |mark| rest.split_at(mark));
        let (here, path) = (address(name), decoded(path).replace('\\', "/"));
        let target = match &*path {
            "" if url.is_empty() => {
                return Err(Problem::new(
                    "this link leads nowhere",
                    "put a file or an address between the brackets",
                ));
            }
            "" => Some(Target::Page(here.clone())),
            _ => [folder(name), &here].iter().find_map(|base| self.find(&join(base, &path)?)),
        };
        let with_fragment = |url: String, id: &str| {
            if id.is_empty() { url + query } else { format!("{url}{query}#{id}") }
        };
        match target {
            Some(Target::File(file, source)) if is_image && self.single_file => {
                Ok((embed(&file, source)?, None))
            }
            Some(Target::File(file, _)) => {
                Ok((with_fragment(relative(&here, &file, self.single_file), fragment), None))
            }
            Some(Target::Page(page)) if !is_image => {
                let url = if path.is_empty() {
                    String::new()
                } else {
                    relative(&here, &page, self.single_file)
                };
                // A shared game is a fragment, but no anchor.
                if fragment.is_empty() || fragment.contains('=') {
                    let url = with_fragment(url, fragment);
                    return Ok((if url.is_empty() { "#".into() } else { url }, None));
                }
                let id = if self.raw_html { decoded(fragment) } else { slug(&decoded(fragment)) };
                Ok((with_fragment(url, &id), Some((page, id))))
            }
            _ => Err(self.dead(name, &path, is_image)),
        }
    }

    fn find(&self, path: &str) -> Option<Target<'a>> {
        let page = match path.strip_suffix("index.html").unwrap_or(path).trim_end_matches('/') {
            "" => String::new(),
            page => format!("{page}/"),
        };
        let copy = |name: &str| Some(Target::File(name.into(), self.copies.get(name)?));
        (self.documents.contains(path).then(|| Target::Page(address(path))))
            .or_else(|| copy(path))
            .or_else(|| copy(&format!("{page}index.html")))
            .or_else(|| self.addresses.contains(&page).then_some(Target::Page(page)))
    }

    fn dead(&self, name: &str, path: &str, is_image: bool) -> Problem {
        let files = self.documents.iter().filter(|_| !is_image).chain(self.copies.keys());
        let files: Vec<_> = files.copied().take(MAX_GUESSES + 1).collect();
        let wanted = join(folder(name), path)
            .filter(|wanted| files.len() <= MAX_GUESSES && wanted.len() < 200);
        let fix = match wanted.and_then(|wanted| Problem::nearest(&wanted, &files)) {
            Some(near) => {
                format!("did you mean `{}`?", decoded(&relative(folder(name), near, false)))
            }
            None if path.starts_with("www.") => format!("write `https://{path}`"),
            None => {
                "add the file to the content folder, or write its path from this document".into()
            }
        };
        Problem::new(
            format!("dead {}: there is no `{path}`", if is_image { "image" } else { "link" }),
            fix,
        )
    }
}

/// Whether `url` leaves the site. One that would run a script or open the author's disk is refused.
fn is_outside(url: &str, is_image: bool) -> Result<bool, Problem> {
    // Browsers skip spaces and control characters when they read a scheme.
    let start: String =
        url.chars().filter(|&c| c > ' ').take(64).collect::<String>().to_lowercase();
    let is_scheme = |scheme: &&str| {
        scheme.starts_with(|c: char| c.is_ascii_alphabetic())
            && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
    };
    match start.split_once(':').map(|(scheme, _)| scheme).filter(is_scheme) {
        Some("data") if is_image && start.starts_with("data:image/") => Ok(true),
        Some("javascript" | "vbscript" | "data" | "blob") => {
            Err(Problem::new("script links are refused", "link to a page or a file"))
        }
        Some(scheme) if scheme == "file" || scheme.len() == 1 => Err(Problem::new(
            "this leads to a file on your own computer",
            "copy the file into the content folder, and link to that",
        )),
        scheme => Ok(scheme.is_some() || start.starts_with("//")),
    }
}

fn embed(name: &str, source: &Path) -> Result<String, Problem> {
    let unreadable = |error| {
        Problem::new(format!("cannot read `{name}`: {error}"), "check the file's permissions")
    };
    let (bytes, kind) = (std::fs::read(source).map_err(unreadable)?, mime_guess::from_path(name));
    Ok(format!("data:{};base64,{}", kind.first_or_octet_stream(), BASE64_STANDARD.encode(bytes)))
}
