//! The files that a published web page, style sheet, drawing or script loads or links to.
//!
//! Only an address counts, and only for the file that it leads to. A name in a sentence or a
//! comment publishes nothing.

use super::style_files::urls;
use crate::address::{decoded, join};
use crate::source::suffix;
use prose::html::{Token, tokens};

/// The attributes whose values are words for readers.
const WORDS: [&str; 5] = ["alt", "title", "aria-label", "placeholder", "download"];

/// Whether a browser or a host may load other files for this one.
pub fn may_name_files(name: &str) -> bool {
    const SUFFIXES: [&str; 7] = ["html", "htm", "svg", "css", "js", "mjs", "webmanifest"];
    SUFFIXES.contains(&&*suffix(name)) || name == "_redirects"
}

/// The addresses in `text`, which is that of the file `name`.
pub fn addresses(name: &str, text: &str) -> Vec<String> {
    match &*suffix(name) {
        "css" => in_style(text),
        "js" | "mjs" | "webmanifest" => in_script(text),
        "" => text.lines().filter_map(redirect_target).collect(),
        _ => in_markup(text),
    }
}

/// The files that `address` may mean in the folder `base`, of a site at `base_url`.
pub fn paths(base: &str, address: &str, base_url: Option<&str>) -> Vec<String> {
    let address = address.trim().split(['?', '#']).next().unwrap_or_default();
    let site_path = base_url.and_then(|url| url.splitn(4, '/').nth(3));
    let from_top = base_url.and_then(|url| address.strip_prefix(url));
    let from_top = from_top.or_else(|| address.strip_prefix('/')?.strip_prefix(site_path?));
    let path = match from_top {
        Some(path) => join("", &decoded(path)),
        None if address.contains(':') || address.starts_with("//") => None,
        None => join(base, &decoded(address)),
    };
    let path = path.filter(|_| !address.is_empty());
    path.into_iter().flat_map(|path| [format!("{path}/index.html"), path]).collect()
}

fn in_markup(html: &str) -> Vec<String> {
    let (mut found, mut open) = (Vec::new(), String::new());
    for token in tokens(html) {
        match token.value {
            Token::Tag(tag) => {
                for (name, value) in &tag.attributes {
                    found.extend(in_attribute(name, value));
                }
                open = if tag.is_end { String::new() } else { tag.name };
            }
            Token::Text(text) if open == "style" => found.extend(in_style(&text)),
            Token::Text(text) if open == "script" => found.extend(in_script(&text)),
            _ => {}
        }
    }
    found
}

fn in_attribute(name: &str, value: &str) -> Vec<String> {
    match name {
        _ if WORDS.contains(&name) => Vec::new(),
        _ if name.starts_with("on") => in_script(value),
        _ if value.contains("url(") => in_style(value),
        "srcset" | "imagesrcset" => {
            let sources = value.split(',').filter_map(|source| source.split_whitespace().next());
            sources.map(String::from).collect()
        }
        // A refresh is written `0; url=a.html`.
        "content" => vec![value.rsplit('=').next().unwrap_or_default().into()],
        _ => vec![value.into()],
    }
}

fn in_style(css: &str) -> Vec<String> {
    urls::find(css).into_iter().map(|url| url.address).collect()
}

/// The strings of a script, but for those in comments that stand on lines of their own.
fn in_script(script: &str) -> Vec<String> {
    let is_comment = |line: &str| ["//", "/*", "* "].iter().any(|mark| line.starts_with(mark));
    let lines = script.lines().filter(|line| !is_comment(line.trim_start()));
    let pieces = lines.flat_map(|line| line.split(['"', '\'', '`']).skip(1));
    pieces.filter(|piece| piece.contains('.')).map(String::from).collect()
}

/// Where a line of `_redirects` leads.
fn redirect_target(line: &str) -> Option<String> {
    line.split_whitespace().nth(1).filter(|_| !line.starts_with('#')).map(String::from)
}
