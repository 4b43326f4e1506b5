//! What a document's front matter says of it.

mod byline;
mod heading;
mod keys;
mod title;
mod unmarked;

use crate::address::is_folder_page;
use crate::report::Text;
use crate::source::matter::{self, Entry, STRICT_KEYS};
use messages::Problem;
use messages::tr;
use std::collections::HashSet;
use widgets::author::slips;
use widgets::author::{Oracle, tidy};
use widgets::syntax::with_values;

#[derive(Default)]
pub struct FrontMatter {
    title: Option<String>,
    pub description: Option<String>,
    pub order: Option<i64>,
    date: Option<String>,
    authors: Vec<String>,
    /// The bytes that it takes up.
    pub length: usize,
}

pub fn read(text: &Text, oracle: &Oracle, problems: &mut Vec<Problem>) -> FrontMatter {
    let matter::Matter { mut entries, length, fault, .. } = matter::read(&text.body);
    let is_yaml = text.body.trim_start().starts_with('-');
    if let Some(fault) = fault {
        let fix = match is_yaml {
            true => tr!("write `key: value` lines, and end them with a `---` line"),
            false => tr!(r#"write `key = "value"` lines, and end them with a `+++` line"#),
        };
        let report = text.error(fault.span, tr!("the front matter breaks off here"), fix);
        problems.push(if fault.is_error { report } else { report.as_warning() });
    }
    let is_korean = !entries.iter().any(|entry| entry.key.is_ascii());
    // Where a key stands under two names, the English one counts.
    entries.sort_by_key(|entry| !entry.key.is_ascii());
    let (mut matter, mut seen) = (FrontMatter { length, ..FrontMatter::default() }, HashSet::new());
    for entry in &entries {
        let is_strict = is_yaml && STRICT_KEYS.contains(&&*entry.key);
        let (problem, is_error) = match matter::our_key(&entry.key) {
            None => match keys::remark(entry, is_korean, is_yaml) {
                Some(remark) => remark,
                None => continue,
            },
            Some(key) if !seen.insert(key) => (slips::repeated(key), is_strict),
            Some(key) => match matter.set(key, entry, oracle) {
                Ok(()) => continue,
                // A false value never reaches a page.
                Err(problem) => (problem, is_strict || key != "order" && (!is_yaml || is_korean)),
            },
        };
        let report = text.problem(entry.span.clone(), problem);
        problems.push(if is_error { report } else { report.as_warning() });
    }
    let others = entries.iter().filter(|entry| matter::OTHER_ORDERS.contains(&&*entry.key));
    let mut numbers = others.filter_map(|entry| entry.values.first()?.parse::<f64>().ok());
    matter.order = matter.order.or_else(|| Some(numbers.next()?.round() as i64));
    matter
}

impl FrontMatter {
    /// The warning for a document with nothing to read. A folder's page may be only a title.
    pub fn emptiness(&self, name: &str, text: &Text) -> Option<Problem> {
        let mut rest = text.body[self.length..].trim_start();
        while let Some((_, after)) =
            rest.strip_prefix("<!--").and_then(|rest| rest.split_once("-->"))
        {
            rest = after.trim_start();
        }
        let fix = tr!("write something, delete the file, or mark it `draft: true`");
        (rest.is_empty() && !(self.length > 0 && is_folder_page(name)))
            .then(|| text.error(0..0, tr!("this document is empty"), fix).as_warning())
    }

    fn set(&mut self, key: &str, entry: &Entry, oracle: &Oracle) -> Result<(), Problem> {
        let mut values = Vec::new();
        for value in &entry.values {
            let shown = prose::without_comments(value);
            values.push(one_line(&shown?));
        }
        values.retain(|value| !value.is_empty());
        let value = values.join(", ");
        let filled = |text: String| Some(text).filter(|text| !text.is_empty());
        match key {
            "title" => self.title = filled(with_values(&value, oracle)?),
            "description" => {
                self.description = filled(unmarked::text(&with_values(&value, oracle)?))
            }
            "date" => self.date = filled(value).filter(|date| byline::is_filled_in(date)),
            "author" => self.authors = values.into_iter().filter_map(byline::author).collect(),
            _ => {
                let problem = |_| {
                    Problem::new(
                        tr!("`order` is not a whole number"),
                        tr!("write it like `order: 2`"),
                    )
                };
                self.order = Some(tidy(&value).parse().map_err(problem)?);
            }
        }
        Ok(())
    }
}

/// YAML and TOML can spell line ends and other control characters.
fn one_line(text: &str) -> String {
    let parts = text.split(char::is_control).map(str::trim).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ")
}
