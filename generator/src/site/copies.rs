//! Which of the author's other files are published: only those that something published names.

use super::files::{Body, Files};
use super::mentions::Mentions;
use super::references;
use crate::address::folder;
use crate::config::Config;
use crate::source::{File, Named, Reading, suffix};
use messages::Problem;
use messages::tr;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// The files at the top of a site that hosts and browsers ask for with no link.
#[rustfmt::skip]
const FOR_HOSTS: [&str; 8] = [
    "index.html", "404.html", "CNAME", "robots.txt", "sitemap.xml", "_headers", "_redirects",
    "BingSiteAuth.xml",
];
/// How much of a file is searched for addresses and result links.
const SEARCHED_BYTES: u64 = 32 << 20;
/// How the names of icons start.
const ICONS: [&str; 2] = ["favicon.", "apple-touch-icon"];
/// How the files start by which a search engine verifies a site. A code and `.html` follow.
const VERIFIERS: [&str; 4] = ["google", "naver", "yandex_", "baidu_verify_"];

/// The author's files, parted.
#[derive(Default)]
pub struct Copies {
    pub published: Vec<Named<File>>,
    /// Those that nothing names, and that are not private either.
    pub unused: Vec<String>,
}

/// What names files.
pub struct Naming<'a> {
    /// The files that documents, style sheets and settings link to.
    pub linked: BTreeSet<String>,
    /// The site so far, where its pages may hold addresses that no link accounts for.
    pub pages: Option<&'a Files>,
    /// The text of private documents and of teacher's notes, each with its document's name.
    pub private: Vec<(&'a str, &'a str)>,
}

pub fn choose(reading: &Reading, config: &Config, naming: Naming) -> Copies {
    let Reading { sources, layout, .. } = reading;
    if sources.copies.is_empty() {
        return Copies::default();
    }
    let mentions = Mentions::new(&sources.copies);
    let mentioned = naming.private.iter().flat_map(|(name, text)| mentions.within(name, text));
    let kept_back = mentions.with_their_needs(mentioned.collect());
    let is_private = |name: &str| layout.private.contains_key(name);
    let is_spare = |name: &str| {
        !is_private(name) && !kept_back.contains(name) && layout.private_above(name).is_none()
    };

    let paths = |name: &str, base: &str, text: &str| -> Vec<String> {
        let addresses = references::addresses(name, text);
        let url = config.base_url.as_deref();
        addresses.iter().flat_map(|address| references::paths(base, address, url)).collect()
    };
    let mut waiting = Vec::from_iter(naming.linked.iter().cloned());
    waiting.extend(
        sources
            .copies
            .iter()
            .map(|(name, _)| name.clone())
            .filter(|name| is_for_hosts(name) || is_spare(name) && config.is_extra(name)),
    );
    for (name, text) in sources.templates.iter().filter(|(name, _)| suffix(name) == "js") {
        waiting.extend(paths(name, "", &text.body));
    }
    let pages = naming.pages.into_par_iter().flatten().filter(|(name, _)| suffix(name) == "html");
    waiting.par_extend(pages.flat_map_iter(|(name, body)| match body {
        Body::Made(html) => paths(name, folder(name), &String::from_utf8_lossy(html)),
        Body::Copy(_) => Vec::new(),
    }));

    let mut left: BTreeMap<_, _> = sources.copies.iter().map(|(name, file)| (name, file)).collect();
    let mut published = Vec::new();
    while let Some(name) = waiting.pop() {
        // A link to a private file has been checked where it stands.
        let is_allowed = !is_private(&name) || naming.linked.contains(&name);
        let Some(file) = is_allowed.then(|| left.remove(&name)).flatten() else { continue };
        if references::may_name_files(&name) {
            waiting.extend(paths(&name, folder(&name), &file.salvage(SEARCHED_BYTES)));
        }
        published.push((name, file.clone()));
    }
    published.sort_by(|a, b| a.0.cmp(&b.0));
    Copies { published, unused: left.into_keys().filter(|name| is_spare(name)).cloned().collect() }
}

fn is_for_hosts(name: &str) -> bool {
    let code = |start: &&str| name.strip_prefix(start)?.strip_suffix(".html");
    let is_code = |code: &str| code.len() >= 8 && code.contains(|c: char| c.is_ascii_digit());
    FOR_HOSTS.contains(&name)
        || !name.contains('/')
            && (ICONS.iter().any(|start| name.starts_with(start))
                || VERIFIERS.iter().filter_map(code).any(is_code))
}

/// An error for each of `files` that would give away a place or a student's answers.
pub fn check(files: &Files, problems: &mut Vec<Problem>) {
    problems.par_extend(files.par_iter().filter_map(|(name, body)| {
        let Body::Copy(file) = body else { return None };
        let is_text = matches!(&*suffix(name), "csv" | "tsv" | "eml" | "json" | "html" | "htm");
        if is_text
            && widgets::homework::result_links(&file.salvage(SEARCHED_BYTES)).next().is_some()
        {
            let message = tr!("this file holds students' result links, with their names");
            return Some(Problem::in_file(
                &file.shown(),
                message,
                tr!("move it out of the content folder"),
            ));
        }
        let problem = crate::location::check(file).err()?;
        Some(problem.about(&file.shown()))
    }));
}
