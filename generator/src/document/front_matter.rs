//! The `key: value` lines between `---` lines that may open a document.

use crate::report::{Report, Text};
use widgets::author::{Oracle, Problem, tidy, with_values};

const KEYS: [&str; 3] = ["title", "description", "order"];

#[derive(Default)]
pub struct FrontMatter {
    pub title: Option<String>,
    pub description: Option<String>,
    pub order: Option<i64>,
    /// The bytes that it takes up.
    pub length: usize,
}

/// A key with its value, which indented lines may continue.
struct Entry {
    key: String,
    value: String,
    span: std::ops::Range<usize>,
}

pub fn read(text: &Text, oracle: &Oracle, reports: &mut Vec<Report>) -> FrontMatter {
    let (entries, length) = match split(&text.body) {
        Ok(Some(found)) => found,
        Ok(None) => return FrontMatter::default(),
        Err(span) => {
            let fix = "write `key: value` lines, and end them with a `---` line";
            reports.push(text.error(span, "the front matter breaks off here", fix));
            return FrontMatter::default();
        }
    };
    let (mut matter, mut seen) = (FrontMatter { length, ..FrontMatter::default() }, Vec::new());
    for Entry { key, value, span } in entries {
        let report = |problem| text.problem(span.clone(), problem);
        if !KEYS.contains(&key.as_str()) {
            // Notes from other tools carry dates and tags; only a likely slip stops the build.
            let is_slip = Problem::nearest(&key, &KEYS).is_some() && key != "subtitle";
            let report = report(Problem::unknown("front matter key", &key, &KEYS));
            reports.push(if is_slip { report } else { report.as_warning() });
        } else if seen.contains(&key) {
            reports.push(report(Problem::repeated(&key)));
        } else {
            reports.extend(matter.set(&key, &unquote(&value), oracle).err().map(report));
            seen.push(key);
        }
    }
    matter
}

impl FrontMatter {
    fn set(&mut self, key: &str, value: &str, oracle: &Oracle) -> Result<(), Problem> {
        let text = Some(with_values(value, oracle)?).filter(|text| !text.is_empty());
        match key {
            "title" => self.title = text,
            "description" => self.description = text,
            _ => {
                let problem =
                    |_| Problem::new("`order` is not a whole number", "write it like `order: 2`");
                self.order = Some(tidy(value).parse().map_err(problem)?);
            }
        }
        Ok(())
    }
}

/// The entries and their length in bytes, or the line where front matter that has begun breaks off.
fn split(body: &str) -> Result<Option<(Vec<Entry>, usize)>, std::ops::Range<usize>> {
    let (mut entries, mut at, mut opened) = (Vec::<Entry>::new(), 0, false);
    let mut stray = None;
    for line in body.split_inclusive('\n') {
        let span = at..at + line.trim_end().len();
        at += line.len();
        let is_nested = line.starts_with([' ', '\t']) || line.starts_with("- ");
        let entry =
            line.split_once([':', '：']).map(|(key, value)| (tidy(key).to_lowercase(), value));
        match (line.trim(), entry, entries.last_mut()) {
            ("", ..) => {}
            ("---", ..) if !opened => opened = true,
            _ if !opened => return Ok(None),
            ("---" | "...", ..) => {
                // Between two rules, lines such as `참고: …` are the author's text.
                let is_matter = entries.iter().any(|entry| entry.key.is_ascii());
                return Ok(is_matter.then_some((entries, at)));
            }
            (more, _, Some(last)) if is_nested => last.value = format!("{} {more}", last.value),
            (_, Some((key, value)), _) if !key.contains(' ') && !value.starts_with("//") => {
                entries.push(Entry { key, value: value.trim().into(), span });
            }
            _ => {
                stray = Some(span);
                break;
            }
        }
    }
    match entries.iter().find(|entry| KEYS.contains(&entry.key.as_str())) {
        Some(entry) => Err(stray.unwrap_or(entry.span.clone())),
        None => Ok(None),
    }
}

/// A value less the quotes or block sign that YAML would drop.
fn unquote(value: &str) -> String {
    let folded = [">- ", "|- ", "> ", "| "].iter().find_map(|sign| value.strip_prefix(sign));
    let within = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    match (within('"'), within('\'')) {
        (Some(text), _) if !text.replace("\\\"", "").contains('"') => text.replace("\\\"", "\""),
        (_, Some(text)) if !text.replace("''", "").contains('\'') => text.replace("''", "'"),
        _ => folded.unwrap_or(value).trim().into(),
    }
}
