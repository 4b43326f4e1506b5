//! `myosu.toml`.

use crate::colour::Accent;
use crate::report::{Text, library};
use glob::{MatchOptions, Pattern};
use messages::Problem;
use messages::tr;
use std::collections::BTreeMap;
use std::ops::Range;
use toml::{Spanned, Value};
use unicode_normalization::UnicodeNormalization;
use widgets::author::slips;

#[rustfmt::skip]
const KEYS: [&str; 10] = [
    "title", "description", "author", "color", "logo", "base_url", "raw_html", "dead_links",
    "extra_files", "search_limit",
];

/// Other names for the keys.
const SYNONYMS: [(&str, &str); 12] = [
    ("제목", "title"),
    ("설명", "description"),
    ("글쓴이", "author"),
    ("만든이", "author"),
    ("authors", "author"),
    ("색", "color"),
    ("색깔", "color"),
    ("colour", "color"),
    ("로고", "logo"),
    ("주소", "base_url"),
    ("추가파일", "extra_files"),
    ("탐색한도", "search_limit"),
];

type Table = BTreeMap<Spanned<String>, Spanned<Value>>;

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub title: Option<String>,
    pub description: Option<String>,
    pub author: Option<String>,
    pub accent: Option<Accent>,
    /// A path in `content`, as it was typed.
    pub logo: Option<Spanned<String>>,
    pub base_url: Option<String>,
    pub raw_html: bool,
    /// Whether a dead link, image or anchor is only a warning.
    pub allows_dead_links: bool,
    /// The files in `content` to publish though nothing names them.
    extra_files: Vec<Pattern>,
    /// The most positions that the solver may search in a build, if not the usual number.
    pub search_limit: Option<u64>,
}

impl Config {
    pub fn read(text: &Text, problems: &mut Vec<Problem>) -> Config {
        let mut config = Config::default();
        let table = match table(&text.body) {
            Ok(table) => table,
            Err(error) => {
                let fix = tr!("write each setting as `key = \"text\"`, with straight quotes");
                problems.push(text.error(
                    error.span().unwrap_or(0..0),
                    library::toml(error.message()),
                    fix,
                ));
                return config;
            }
        };
        let mut seen = Vec::new();
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, value) in entries {
            let typed = as_typed(&text.body, key);
            let (span, result) = match our_key(typed) {
                None => {
                    let names = KEYS.into_iter().chain(SYNONYMS.map(|(synonym, _)| synonym));
                    let names: Vec<_> = names.collect();
                    let is_near = slips::nearest(typed, &names).is_some();
                    let known = if is_near { &names[..] } else { &KEYS };
                    (key.span(), Err(slips::unknown("key", typed, known, &[])))
                }
                Some(name) if seen.contains(&name) => (key.span(), Err(slips::repeated(name))),
                Some(name) => {
                    seen.push(name);
                    (value.span(), config.set(name, value.get_ref(), value.span()))
                }
            };
            problems.extend(result.err().map(|problem| text.problem(span, problem)));
        }
        config
    }

    /// Whether `extra_files` asks for the file `name`.
    pub fn is_extra(&self, name: &str) -> bool {
        let options = MatchOptions {
            case_sensitive: false,
            require_literal_separator: true,
            ..MatchOptions::new()
        };
        self.extra_files.iter().any(|pattern| pattern.matches_with(name, options))
    }

    fn set(&mut self, key: &str, value: &Value, span: Range<usize>) -> Result<(), Problem> {
        let filled = |text: &str| Some(text.trim().to_string()).filter(|text| !text.is_empty());
        match (key, value) {
            ("raw_html", Value::Boolean(on)) => self.raw_html = *on,
            ("raw_html", _) => {
                return Err(Problem::new(
                    tr!("`raw_html` is not true or false"),
                    tr!("write `raw_html = true`, with no quotes"),
                ));
            }
            ("dead_links", _) => match value.as_str().map(str::to_lowercase).as_deref() {
                Some("warn" | "warning" | "경고") => self.allows_dead_links = true,
                Some("error" | "오류") => self.allows_dead_links = false,
                _ => {
                    return Err(Problem::new(
                        tr!("`dead_links` is neither `warn` nor `error`"),
                        tr!("write `dead_links = \"warn\"` or `dead_links = \"error\"`"),
                    ));
                }
            },
            ("extra_files", Value::Array(patterns)) => self.extra_files = globs(patterns)?,
            ("extra_files", _) => self.extra_files = globs(std::slice::from_ref(value))?,
            ("search_limit", &Value::Integer(limit @ 1..)) => {
                self.search_limit = Some(limit as u64)
            }
            ("search_limit", _) => {
                return Err(Problem::new(
                    tr!("`search_limit` is not a whole number above 0"),
                    tr!("write `search_limit = 50_000_000`, with no quotes"),
                ));
            }
            ("title", Value::String(text)) => self.title = filled(text),
            ("description", Value::String(text)) => self.description = filled(text),
            ("author", Value::String(text)) => self.author = filled(text),
            ("author", Value::Array(names)) if names.iter().all(Value::is_str) => {
                let names: Vec<_> = names.iter().filter_map(Value::as_str).collect();
                self.author = filled(&names.join(", "));
            }
            ("logo", Value::String(text)) => {
                self.logo = filled(text).map(|path| Spanned::new(span, path));
            }
            ("color", Value::String(text)) => {
                self.accent = filled(text).map(|text| accent(&text)).transpose()?;
            }
            (_, Value::String(text)) => {
                let url = base_url(text)
                    .map_err(|fix| Problem::new(tr!("`base_url` is not a full address"), fix))?;
                self.base_url = Some(url);
            }
            _ => {
                let message = tr!("`{key}` is not text", key);
                return Err(Problem::new(message, tr!("put it in double quotes")));
            }
        }
        Ok(())
    }
}

/// The settings that `body` gives, by our names for them, unless it is not TOML.
pub fn entries(body: &str) -> Option<Vec<(&'static str, Spanned<Value>)>> {
    let entries = table(body).ok()?.into_iter();
    Some(entries.filter_map(|(key, value)| Some((our_key(as_typed(body, &key))?, value))).collect())
}

fn table(body: &str) -> Result<Table, toml::de::Error> {
    // Text copied from a web page has no-break spaces. Two spaces keep every position right.
    parse(body.into()).or_else(|_| parse(body.replace('\u{A0}', "  ")))
}

fn as_typed<'a>(body: &'a str, key: &'a Spanned<String>) -> &'a str {
    body.get(key.span()).filter(|typed| typed.starts_with(is_hangul)).unwrap_or(key.get_ref())
}

fn our_key(typed: &str) -> Option<&'static str> {
    let name = typed.to_lowercase().replace('-', "_");
    let synonym = SYNONYMS.into_iter().find(|(synonym, _)| *synonym == name);
    KEYS.into_iter().find(|key| *key == name).or(synonym.map(|(_, key)| key))
}

/// Paths in `content`, where `*` stands for part of a name and `**` for any folders. A folder's
/// path stands for all that is in it.
fn globs(patterns: &[Value]) -> Result<Vec<Pattern>, Problem> {
    let fault = || {
        let fix = tr!(r#"write it like `extra_files = ["자료/**", "*.pdf"]`"#);
        Problem::new(tr!("`extra_files` is not a list of paths"), fix)
    };
    let mut set = Vec::new();
    for pattern in patterns {
        let typed: String = pattern.as_str().ok_or_else(fault)?.replace('\\', "/").nfc().collect();
        // Brackets are part of many a file's name, as in `[1차시] 활동지.hwp`.
        let literal = |c: char| if "[]".contains(c) { format!("[{c}]") } else { c.to_string() };
        let path: String = typed.trim().chars().map(literal).collect();
        let path = path.trim_start_matches("./").trim_matches('/');
        let path = path.strip_prefix("content/").unwrap_or(path);
        let inside = (!path.contains('*')).then(|| format!("{path}/**"));
        for path in [path].into_iter().chain(inside.as_deref()) {
            set.push(Pattern::new(path).map_err(|_| fault())?);
        }
    }
    Ok(set)
}

fn accent(text: &str) -> Result<Accent, Problem> {
    Accent::read(text).ok_or_else(|| {
        let fix = tr!("write a code such as `\"#1b7f3b\"`, or a name such as `\"green\"`");
        Problem::new(tr!("`{text}` is not a colour", text), fix)
    })
}

/// TOML wants quotes around a Korean key. Each that lacks them is read as a number of the same
/// length, which keeps every position right.
fn parse(mut body: String) -> Result<Table, toml::de::Error> {
    for number in 0..SYNONYMS.len() {
        let error = match toml::from_str(&body) {
            Ok(table) => return Ok(table),
            Err(error) => error,
        };
        let at = body.floor_char_boundary(error.span().map_or(0, |span| span.start));
        let line = body[body[..at].rfind('\n').map_or(0, |end| end + 1)..].trim_start();
        let (start, after) = (body.len() - line.len(), line.trim_start_matches(is_hangul));
        let length = line.len() - after.len();
        if length == 0 || !after.trim_start().starts_with('=') {
            return Err(error);
        }
        body.replace_range(start..start + length, &format!("{number:_>length$}"));
    }
    toml::from_str(&body)
}

fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

/// Checks a site's full address, and ends it with `/`.
///
/// ```
/// let url = generator::base_url("https://example.org/님").unwrap();
/// assert_eq!(url, "https://example.org/%EB%8B%98/");
/// assert!(generator::base_url("example.org").is_err());
/// ```
pub fn base_url(text: &str) -> Result<String, String> {
    use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
    const UNSAFE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'\\');
    let parts = text.trim().split_once("://").filter(|(scheme, rest)| {
        matches!(&*scheme.to_lowercase(), "http" | "https") && !rest.contains(['?', '#'])
    });
    let (scheme, rest) = parts.unwrap_or_default();
    let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
    if host.is_empty() || !host.chars().all(|c| c.is_alphanumeric() || ".-_:[]".contains(c)) {
        return Err(tr!("write it like `https://example.org/games/`, with no `?` or `#`"));
    }
    let path = with_percent_signs_escaped(path);
    let url = format!("{}://{host}/{}", scheme.to_lowercase(), utf8_percent_encode(&path, UNSAFE));
    Ok(format!("{}/", url.trim_end_matches('/')))
}

/// Escapes each `%` that starts no escape.
fn with_percent_signs_escaped(path: &str) -> String {
    let mut pieces = path.split('%');
    let first = pieces.next().unwrap_or_default().to_string();
    pieces.fold(first, |done, piece| {
        let is_escape = piece.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
        done + if is_escape { "%" } else { "%25" } + piece
    })
}
