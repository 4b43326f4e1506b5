//! The front matter that may open a document, as entries: YAML between `---`, TOML between `+++`,
//! or a JSON object.

pub mod date;
mod json;
mod lines;
mod standing;
mod toml;
mod yaml;

pub use date::Now;
pub use standing::{Reason, Standing, draft_key_near, gives_a_time, is_draft_key, standing};

use std::ops::Range;
use widgets::author::tidy;

/// The keys whose faults fail a build.
pub const STRICT_KEYS: [&str; 3] = ["title", "description", "order"];

/// Our keys, each with its other names.
pub const KEYS: [(&str, &[&str]); 5] = [
    ("title", &["제목"]),
    ("description", &["설명", "요약"]),
    ("order", &["순서"]),
    ("date", &["날짜", "작성일"]),
    ("author", &["authors", "글쓴이", "지은이", "작성자", "저자"]),
];

/// What Hugo, Docusaurus and Just the Docs call `order`. They count where a document has none.
pub const OTHER_ORDERS: [&str; 3] = ["weight", "sidebar_position", "nav_order"];

/// Keys that other tools read: the commonest, and those that look like a slip for one of ours.
#[rustfmt::skip]
pub const OTHER_TOOLS: [&str; 32] = [
    "layout", "tags", "categories", "category", "permalink", "slug", "aliases", "weight", "toc",
    "subtitle", "titles", "time", "table", "style", "file", "folder", "border", "header", "cover",
    "created", "updated", "update", "dates", "rate", "gate", "publisher", "publishes", "craft",
    "태그", "분류", "카테고리", "부제목",
];

/// A key and its value.
#[derive(Debug)]
pub struct Entry {
    /// In lower case.
    pub key: String,
    /// Its one text, or each text of a list. Of a mapping, the `name`.
    pub values: Vec<String>,
    /// The key's line.
    pub span: Range<usize>,
}

/// How a document opens.
#[derive(Debug, Default)]
pub struct Matter {
    pub entries: Vec<Entry>,
    /// The bytes that it takes up, or 0 where the document has none that can be read.
    pub length: usize,
    /// Whether a parser took all of it.
    pub is_well_formed: bool,
    pub fault: Option<Fault>,
}

/// The place where front matter that has begun breaks off.
#[derive(Debug)]
pub struct Fault {
    pub span: Range<usize>,
    /// Whether it is surely front matter. If not, it is shown as text.
    pub is_error: bool,
}

/// Our name for `key`, if it is one of ours.
pub fn our_key(key: &str) -> Option<&'static str> {
    KEYS.iter().find(|(name, others)| *name == key || others.contains(&key)).map(|found| found.0)
}

fn is_known(key: &str) -> bool {
    our_key(key).is_some() || is_draft_key(key) || OTHER_TOOLS.contains(&key)
}

/// Whether one slip of a finger makes `known` into `key`. Hangul is compared letter by letter.
pub fn is_slip(key: &str, known: &str) -> bool {
    use unicode_normalization::UnicodeNormalization;
    let letters = |word: &str| word.nfd().collect::<String>();
    key.len().abs_diff(known.len()) <= 3
        && strsim::osa_distance(&letters(key), &letters(known)) == 1
}

fn normal_key(key: &str) -> String {
    tidy(key).trim_matches(['"', '\'']).to_lowercase()
}

/// Each line, without its end, and its bytes.
fn spanned_lines(body: &str, range: Range<usize>) -> impl Iterator<Item = (&str, Range<usize>)> {
    body[range.clone()].split_inclusive('\n').scan(range.start, |at, line| {
        let span = *at..*at + line.trim_end().len();
        *at += line.len();
        Some((line.trim_end(), span))
    })
}

/// What lies between the fences.
struct Block {
    inside: Range<usize>,
    /// The end of the closing fence's line, if there is one.
    end: Option<usize>,
    is_toml: bool,
}

fn block(body: &str) -> Option<Block> {
    let after =
        |span: Range<usize>| body[span.end..].find('\n').map_or(body.len(), |n| span.end + n + 1);
    let mut lines = spanned_lines(body, 0..body.len()).filter(|(line, _)| !line.is_empty());
    let (fence, span) = lines.next()?;
    let closers: &[_] = match fence.trim() {
        "---" => &["---", "..."],
        "+++" => &["+++"],
        _ => return None,
    };
    let start = after(span);
    // An indented `...` or `---` may be a line of a `|` value.
    let mut in_long_value = false;
    let is_close = |(line, _): &(&str, _)| {
        let is_indented = line.starts_with([' ', '\t']);
        if !is_indented {
            in_long_value =
                [": |", ": >"].iter().any(|sign| line.trim_end_matches(['-', '+']).ends_with(sign));
        }
        closers.contains(&line.trim()) && !(is_indented && in_long_value)
    };
    let close = lines.find(is_close).map(|(_, span)| span);
    let inside = start..close.as_ref().map_or(body.len(), |span| span.start);
    Some(Block { inside, end: close.map(after), is_toml: closers == ["+++"] })
}

pub fn read(body: &str) -> Matter {
    match block(body) {
        None if json::opens(body) => json::read(body),
        None => Matter::default(),
        Some(block) if block.is_toml => toml::read(body, &block),
        Some(block) => read_yaml(body, &block),
    }
}

fn read_yaml(body: &str, block: &Block) -> Matter {
    let loose = lines::read(body, block.inside.clone());
    if let Some(length) = block.end {
        let parsed = yaml::entries(body, block.inside.clone(), &loose.as_typed(body));
        let is_well_formed = parsed.is_some();
        let entries = match parsed {
            Some(entries) => Some(loose.with_typed(entries, body)),
            None => loose.stray.is_none().then(|| loose.one_by_one(body)),
        };
        if let Some(entries) = entries.filter(|entries| is_matter(entries, loose.is_simple())) {
            return Matter { entries, length, is_well_formed, fault: None };
        }
        if loose.stray.is_none() {
            return Matter::default();
        }
    }
    Matter { fault: loose.fault(), ..Matter::default() }
}

/// Between two rules, lines such as `참고: …` or `날짜: …` and `장소: …` are the author's text.
fn is_matter(entries: &[Entry], is_simple: bool) -> bool {
    let keys = || entries.iter().map(|entry| entry.key.as_str());
    let is_telling = |key: &str| {
        is_draft_key(key) || matches!(key, "제목" | "순서") || key.is_ascii() && is_known(key)
    };
    let is_slipped = |entry: &Entry| {
        draft_key_near(&entry.key).is_some() && standing::is_yes_or_no(&entry.values.concat())
    };
    keys().any(|key| is_telling(key) || is_simple && key.is_ascii())
        || entries.iter().any(is_slipped)
        || !entries.is_empty() && keys().all(is_known)
}

#[cfg(test)]
mod tests;
