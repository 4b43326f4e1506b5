//! What stands under a title: who wrote it and when, and the mark of a private page.

use super::FrontMatter;
use crate::document::Document;
use crate::source::matter::{Reason, date};
use chrono::{Datelike, NaiveDate};
use widgets::author::tidy;
use widgets::html::escape;

impl FrontMatter {
    /// Adds the lines to the document's HTML, so that a site's own template shows them too.
    pub fn add_byline(&self, document: &mut Document) {
        let mut parts = Vec::new();
        if !self.authors.is_empty() {
            parts.push(format!("<span>글쓴이 {}</span>", escaped(&self.authors.join(", "))));
        }
        parts.extend(self.date.as_deref().map(date));
        let mut lines = String::new();
        if !parts.is_empty() {
            lines = format!("<p class=\"byline\">{}</p>\n", parts.join(" · "));
        }
        lines.extend(document.private.map(mark));
        if !lines.is_empty() {
            document.html.insert_str(under_title(document), &lines);
            document.parts.insert("byline");
        }
    }
}

fn mark(reason: Reason) -> String {
    let (label, words) = match reason {
        Reason::Draft => ("초안", "아직 공개하지 않은 글입니다."),
        Reason::Teacher => ("교사용", "학생에게는 보이지 않는 글입니다."),
        Reason::Waiting => ("공개 전", "공개일이 지난 뒤에 사이트를 다시 만들면 공개됩니다."),
        Reason::Expired => ("공개 끝", "공개 기간이 지나 학생에게는 보이지 않는 글입니다."),
    };
    format!("<p class=\"draft-mark\"><strong>{label}</strong> {words}</p>\n")
}

/// The place after the heading that is the page's title, or else the top.
fn under_title(document: &Document) -> usize {
    let Some(first) = document.headings.first() else { return 0 };
    let html = &document.html;
    let close = format!("</h{}>", first.level);
    let is_title =
        first.title == document.title || first.level == 1 && html.trim_start().starts_with("<h1");
    html.find(&close).filter(|_| is_title).map_or(0, |at| at + close.len())
}

/// Whether a value is more than a blank that another tool was to fill, such as `{{date}}`.
pub fn is_filled_in(value: &str) -> bool {
    !matches!(value, "~" | "null" | "true" | "false")
        && !value.contains("{{")
        && !value.contains("<%")
}

/// An author's name, which Obsidian writes as `[[name]]`.
pub fn author(value: String) -> Option<String> {
    let name = value.strip_prefix("[[").and_then(|name| name.strip_suffix("]]")).unwrap_or(&value);
    is_filled_in(name).then(|| name.into())
}

fn date(text: &str) -> String {
    match day(&tidy(text)) {
        Some(date) => {
            let (year, month, day) = (date.year(), date.month(), date.day());
            format!("<time datetime=\"{date}\">{year}년 {month}월 {day}일</time>")
        }
        None => format!("<span>{}</span>", escaped(text)),
    }
}

/// The day that `text` names. A time may follow, but no words.
fn day(text: &str) -> Option<NaiveDate> {
    let (day, rest) = date::day(text)?;
    let has_more = text.contains(|c: char| c == '~' || !c.is_ascii() && !"년월일".contains(c))
        || rest.contains(|c: char| c.is_ascii_digit()) && !rest.contains(':');
    (!has_more).then_some(day)
}

fn escaped(text: &str) -> String {
    let mut html = String::new();
    escape(text, &mut html);
    html
}
