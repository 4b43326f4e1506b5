//! The fonts and pictures that a site's own style sheets name.
//!
//! Style sheets are joined into a file in `assets/`, or into the page itself, so each address is
//! rewritten to lead to its file from there.

pub mod urls;

use super::files::{Body, Files};
use crate::address::{decoded, folder, join, relative};
use crate::report::Text;
use crate::source::{File, Named, Reading, suffix};
use base64::prelude::{BASE64_STANDARD, Engine};
use messages::Problem;
use messages::tr;
use std::collections::HashSet;

/// Where the joined style sheet lies in the site.
const ASSETS: &str = "assets/";

/// Where the files of the templates folder are published.
const FROM_TEMPLATES: &str = "assets/templates/";

/// The largest file that every single-file page carries, in bytes.
const MAX_EMBEDDED_BYTES: u64 = 8 << 20;

/// What the style sheets name.
#[derive(Default)]
pub struct StyleFiles {
    /// The files of the content folder, by name.
    pub linked: HashSet<String>,
    /// The files of the templates folder, by their paths in the site.
    pub files: Files,
}

impl StyleFiles {
    /// Finds the files, and rewrites the style sheets of `reading` to lead to them.
    pub fn gather(reading: &mut Reading, inline: bool, problems: &mut Vec<Problem>) -> StyleFiles {
        let mut gathered = StyleFiles::default();
        let mut templates = std::mem::take(&mut reading.sources.templates);
        for (name, text) in templates.iter_mut().filter(|(name, _)| suffix(name) == "css") {
            let sheet = Sheet { name, text, reading, inline };
            let body = sheet.rewritten(&mut gathered, problems);
            *text = Text::new(text.name.clone(), body);
        }
        // An SVG that a style sheet shows is a picture, and no template.
        templates.retain(|(name, _)| {
            let is_picture = suffix(name) == "svg" && name != "favicon.svg";
            !(is_picture && gathered.files.contains_key(&format!("{FROM_TEMPLATES}{name}")))
        });
        reading.sources.templates = templates;
        gathered
    }
}

struct Sheet<'a> {
    name: &'a str,
    text: &'a Text,
    reading: &'a Reading,
    inline: bool,
}

enum Found<'a> {
    InContent(&'a Named<File>),
    InTemplates(&'a Named<File>),
}

impl Sheet<'_> {
    fn rewritten(&self, gathered: &mut StyleFiles, problems: &mut Vec<Problem>) -> String {
        let (css, mut done, mut end) = (&self.text.body, String::new(), 0);
        for url in urls::find(css) {
            // The templates' style sheets are all joined already, but one in `content` is not.
            if url.is_import {
                gathered.linked.extend(join(ASSETS, &decoded(&url.address)));
                continue;
            }
            match self.new_address(&url.address, gathered) {
                Ok(Some(address)) => {
                    done.extend([&css[end..url.span.start], "\"", &address, "\""]);
                    end = url.span.end;
                }
                Ok(None) => {}
                Err((message, fix)) => {
                    problems.push(self.text.error(url.span, message, fix).as_warning());
                }
            }
        }
        done + &css[end..]
    }

    /// What to write for `address`, unless it stays; or a warning and its fix.
    fn new_address(
        &self,
        address: &str,
        gathered: &mut StyleFiles,
    ) -> Result<Option<String>, (String, String)> {
        let path = address.split(['?', '#']).next().unwrap_or_default();
        if path.is_empty() || path.contains(':') || path.starts_with("//") {
            return Ok(None);
        }
        let (published, source) = match self.find(&decoded(path)) {
            Some(Found::InContent((name, _))) if self.reading.layout.private.contains_key(name) => {
                let message =
                    tr!("this leads to `{file}`, which is private or a draft", file = name);
                return Err((
                    message,
                    tr!("put the file beside the style sheet, or mend its name"),
                ));
            }
            Some(Found::InContent((name, source))) => {
                gathered.linked.insert(name.clone());
                (name.clone(), source)
            }
            Some(Found::InTemplates((name, source))) => {
                let published = format!("{FROM_TEMPLATES}{name}");
                gathered.files.insert(published.clone(), Body::Copy(source.clone()));
                (published, source)
            }
            // The host may have it, outside the site.
            None if path.starts_with('/') => return Ok(None),
            None => {
                let message = tr!("the style sheet names `{path}`, which is not there", path);
                return Err((
                    message,
                    tr!("put the file beside the style sheet, or mend its name"),
                ));
            }
        };
        let fragment = address.find('#').map_or("", |at| &address[at..]).replace('"', "%22");
        let address =
            if self.inline { embedded(source, path)? } else { relative(ASSETS, &published, false) };
        Ok(Some(address + &fragment))
    }

    /// The file at `path`: from the joined style sheet, as a browser would read it; else from this
    /// style sheet, from the top of the content folder, or from that of the templates.
    fn find(&self, path: &str) -> Option<Found<'_>> {
        let own = format!("templates/{}", folder(self.name));
        let in_site = |base| Some(format!("content/{}", join(base, path)?));
        let places = [in_site(ASSETS), join(&own, path), in_site(""), join("templates/", path)];
        places.into_iter().flatten().find_map(|place| match place.split_once('/')? {
            ("content", name) => named(&self.reading.sources.copies, name).map(Found::InContent),
            ("templates", name) => {
                named(&self.reading.template_files, name).map(Found::InTemplates)
            }
            _ => None,
        })
    }
}

fn named<'a>(files: &'a [Named<File>], name: &str) -> Option<&'a Named<File>> {
    files.iter().find(|file| file.0 == name)
}

/// The file `source`, which the author calls `path`, as a `data:` URL.
fn embedded(source: &File, path: &str) -> Result<String, (String, String)> {
    let is_small = source.entry.size <= MAX_EMBEDDED_BYTES;
    let Some(bytes) = is_small.then(|| crate::location::read(source).ok()).flatten() else {
        let limit = MAX_EMBEDDED_BYTES >> 20;
        let message = tr!("single-file pages can't carry `{path}`", path);
        return Err((message, tr!("use a readable file of at most {limit} MB", limit)));
    };
    let kind = mime_guess::from_path(&source.entry.name).first_or_octet_stream();
    Ok(format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
}
