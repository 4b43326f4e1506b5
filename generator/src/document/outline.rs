//! A document's headings, and the plain text of each place that a search result can lead to.

use super::{Events, code, math, quiz, sets, teacher};
use prose::html::{Token, tokens};
use pulldown_cmark::{Event, Tag, TagEnd};

/// The most characters in a description taken from the text.
const SUMMARY_LENGTH: usize = 120;

#[derive(Clone)]
pub struct Heading {
    pub level: usize,
    pub id: String,
    pub title: String,
}

/// The text under a heading, in a fold or in a footnote.
#[derive(Default)]
struct Section {
    /// Empty for the top of the page.
    id: String,
    name: String,
    text: String,
}

#[derive(Default)]
pub struct Outline {
    pub headings: Vec<Heading>,
    /// The ids of footnotes and their marks.
    pub ids: Vec<String>,
    /// The start of the first paragraph that is neither folded nor in a callout.
    pub summary: String,
    sections: Vec<Section>,
}

/// Reads the outline. Headings and folds must have their ids.
pub fn read(events: &Events) -> Outline {
    let outline = Outline { sections: vec![Section::default()], ..Outline::default() };
    let mut reader = Reader { outline, ..Reader::default() };
    let mut is_told = quiz::is_outside_answers();
    let mut is_no_key = sets::is_outside_keys();
    let mut is_public = teacher::is_outside_notes();
    let events = events.iter().map(|(event, _)| event);
    events
        .filter(|event| is_told(event) & is_no_key(event) & is_public(event))
        .for_each(|event| reader.event(event));
    reader.outline
}

#[derive(Default)]
struct Reader {
    outline: Outline,
    /// The section that text goes to.
    current: usize,
    /// For each open fold, the section to go back to.
    folds: Vec<usize>,
    /// For each open `div`, whether it is a callout.
    wrappers: Vec<bool>,
    /// Where the open paragraph starts in its section's text.
    paragraph_from: usize,
}

impl Reader {
    fn text(&mut self) -> &mut String {
        &mut self.outline.sections[self.current].text
    }

    fn start_section(&mut self, id: &str, name: String) {
        self.current = self.outline.sections.len();
        self.outline.sections.push(Section { id: id.into(), name, text: String::new() });
    }

    fn event(&mut self, event: &Event) {
        match event {
            Event::Text(words) | Event::Code(words) => self.text().push_str(words),
            Event::Html(html) if math::is_formula(html) => self.text().push_str(&math::words(html)),
            Event::Html(html) => self.our_html(html),
            Event::InlineHtml(html) => self.tags(html),
            Event::Start(Tag::Heading { id, .. }) => {
                self.start_section(id.as_deref().unwrap_or(""), String::new());
            }
            &Event::End(TagEnd::Heading(level)) => {
                let section = &mut self.outline.sections[self.current];
                section.name = squeeze(&std::mem::take(&mut section.text));
                let (id, title) = (section.id.clone(), section.name.clone());
                self.outline.headings.push(Heading { level: level as usize, id, title });
            }
            Event::Start(Tag::Paragraph) => self.paragraph_from = self.text().len(),
            Event::End(TagEnd::Paragraph) => {
                let is_aside = !self.folds.is_empty() || self.wrappers.contains(&true);
                if self.outline.summary.is_empty() && !is_aside {
                    let from = self.paragraph_from;
                    self.outline.summary = summary(self.text().get(from..).unwrap_or_default());
                }
                self.text().push(' ');
            }
            Event::SoftBreak
            | Event::HardBreak
            | Event::Start(Tag::List(_) | Tag::Item)
            | Event::End(TagEnd::Item) => self.text().push(' '),
            _ => {}
        }
    }

    fn our_html(&mut self, html: &str) {
        if let Some(code) = code::words(html) {
            self.text().push_str(&code);
        } else if let Some(note) = html.strip_prefix("<li id=\"note--") {
            let number = note.split('"').next().unwrap_or("");
            self.start_section(&format!("note--{number}"), format!("주석 {number}"));
            self.outline.ids.extend([format!("note--{number}"), format!("cite--{number}")]);
        } else if html == "<li>" {
            self.start_section("", "주석".into());
        } else if html.starts_with("</t") {
            self.text().push(' ');
        }
    }

    fn tags(&mut self, html: &str) {
        for token in tokens(html) {
            let Token::Tag(tag) = token.value else { continue };
            match (tag.name.as_str(), tag.is_end) {
                ("details", false) => {
                    self.folds.push(self.current);
                    let name = self.outline.sections[self.current].name.clone();
                    self.start_section(tag.get("id").unwrap_or(""), name);
                }
                ("details", true) => self.current = self.folds.pop().unwrap_or(self.current),
                ("div", false) => self.wrappers.push(tag.get("class") == Some("callout")),
                ("div", true) => _ = self.wrappers.pop(),
                ("br" | "dd" | "dt" | "figcaption" | "li" | "p" | "summary" | "td" | "th", _) => {
                    self.text().push(' ');
                }
                _ => {}
            }
        }
    }
}

impl Outline {
    /// The lines of the search index for the page at `url`, with the author's description of it.
    pub fn index(&self, url: &str, title: &str, description: Option<&str>) -> String {
        let (title, mut description) = (squeeze(title), description.map(squeeze));
        let title_heading = self.headings.first().filter(|first| first.title == title);
        let length =
            self.sections.iter().map(|part| part.text.len() + url.len() + title.len() + 100);
        let mut lines = String::with_capacity(length.sum());
        for (index, Section { id, name, text }) in self.sections.iter().enumerate() {
            if index == 0 && title_heading.is_some() && text.trim().is_empty() {
                continue;
            }
            lines.push_str(url);
            if !id.is_empty() && title_heading.is_none_or(|heading| heading.id != *id) {
                lines.extend(["#", &squeeze(id)]);
            }
            let is_title = title_heading.is_some() && *name == title;
            lines.extend(["\t", &title, "\t", if is_title { "" } else { name }, "\t"]);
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

fn squeeze(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn summary(paragraph: &str) -> String {
    match paragraph.char_indices().nth(SUMMARY_LENGTH) {
        Some((end, _)) => squeeze(&paragraph[..end]) + "…",
        None => squeeze(paragraph),
    }
}
