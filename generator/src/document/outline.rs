//! Headings, their ids, and the plain text under each.

use super::Events;
use pulldown_cmark::{Event, Tag, TagEnd};
use std::collections::{HashMap, HashSet};

/// The most characters in a description taken from the text.
const SUMMARY_LENGTH: usize = 120;

pub struct Heading {
    pub level: usize,
    pub id: String,
    pub title: String,
}

#[derive(Default)]
pub struct Outline {
    pub headings: Vec<Heading>,
    pub ids: Vec<String>,
    /// The start of the first paragraph.
    pub summary: String,
    /// The text before the first heading, and after each.
    sections: Vec<String>,
}

/// An id from a heading's words. It never holds `--`, which marks the ids that are not headings.
pub fn slug(title: &str) -> String {
    let words = title.split(|c: char| c.is_whitespace() || c == '-').map(|word| {
        word.chars().filter(|&c| c.is_alphanumeric() || c == '_').collect::<String>().to_lowercase()
    });
    let slug = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if slug.is_empty() { "절".into() } else { slug }
}

/// Reads the outline, and gives each heading its id.
pub fn read(events: &mut Events) -> Outline {
    let (mut outline, mut text) = (Outline::default(), String::new());
    let (mut taken, mut repeats) = (HashSet::new(), HashMap::<String, usize>::new());
    let (mut heading_at, mut paragraph_from) = (0, 0);
    for index in 0..events.len() {
        match &events[index].0 {
            Event::Text(words) | Event::Code(words) => text.push_str(words),
            Event::Html(html) | Event::InlineHtml(html) => {
                outline.ids.extend(ids_in(html));
                text.push_str(if html.starts_with("<br") || html.starts_with("</t") {
                    " "
                } else {
                    ""
                });
            }
            Event::Start(Tag::Heading { .. }) => {
                outline.sections.push(std::mem::take(&mut text));
                heading_at = index;
            }
            &Event::End(TagEnd::Heading(level)) => {
                let title = squeeze(&std::mem::take(&mut text));
                let base = slug(&title);
                let mut id = base.clone();
                while !taken.insert(id.clone()) {
                    let count = repeats.entry(base.clone()).or_default();
                    *count += 1;
                    id = format!("{base}-{count}");
                }
                if let Event::Start(Tag::Heading { id: slot, .. }) = &mut events[heading_at].0 {
                    *slot = Some(id.clone().into());
                }
                outline.headings.push(Heading { level: level as usize, id, title });
            }
            Event::Start(Tag::Paragraph) => paragraph_from = text.len(),
            Event::End(TagEnd::Paragraph) if outline.summary.is_empty() => {
                outline.summary = summary(text.get(paragraph_from..).unwrap_or_default());
                text.push(' ');
            }
            Event::SoftBreak | Event::HardBreak | Event::Start(Tag::List(_) | Tag::Item) => {
                text.push(' ')
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item) => text.push(' '),
            _ => {}
        }
    }
    outline.sections.push(text);
    outline.ids.extend(taken);
    outline.ids.sort();
    outline
}

impl Outline {
    /// The lines of the search index for the page at `url`, with the author's description of it.
    pub fn index(&self, url: &str, title: &str, description: Option<&str>) -> String {
        let (title, mut description) = (squeeze(title), description.map(squeeze));
        let opens_with_title = self.headings.first().is_some_and(|first| first.title == title);
        let length = self.sections.iter().map(|text| text.len() + url.len() + title.len() + 100);
        let mut lines = String::with_capacity(length.sum());
        for (index, text) in self.sections.iter().enumerate() {
            if index == 0 && opens_with_title && text.trim().is_empty() {
                continue;
            }
            let heading = index.checked_sub(1).map(|index| &self.headings[index]);
            match heading.filter(|_| index > 1 || !opens_with_title) {
                Some(Heading { id, title: name, .. }) => {
                    lines.extend([url, "#", id, "\t", &title, "\t", name, "\t"]);
                }
                None => lines.extend([url, "\t", &title, "\t\t"]),
            }
            // Folding has no early exit, which lets the compiler test many bytes at once.
            match text.bytes().fold(false, |has_breaks, byte| has_breaks | (byte < b' ')) {
                true => lines.push_str(&squeeze(text)),
                false => lines.push_str(text.trim()),
            }
            lines.extend(description.take().map(|text| format!(" {text}")));
            lines.push('\n');
        }
        lines
    }
}

/// The ids in raw HTML, and those of footnotes.
fn ids_in(html: &str) -> Vec<String> {
    let values = [" id=\"", " name=\""].into_iter().flat_map(|key| html.split(key).skip(1));
    values.filter_map(|rest| Some(rest.split_once('"')?.0.to_string())).collect()
}

fn squeeze(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn summary(paragraph: &str) -> String {
    match paragraph.char_indices().nth(SUMMARY_LENGTH) {
        Some((end, _)) => squeeze(&paragraph[..end]) + "…",
        None => squeeze(paragraph),
    }
}
