//! An author's angle brackets: titles, harmless tags, and HTML that must show as text.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::parse::Events;

const PAIRED: [&str; 14] = [
    "b", "i", "u", "s", "em", "strong", "del", "ins", "sub", "sup", "kbd", "mark", "small", "code",
];

/// Whether a line whose content starts at `at` could become an HTML block,
/// inside which the parser would read no Markdown.
pub fn may_open_block(text: &str, at: usize) -> bool {
    let name = text[at..].strip_prefix('<').unwrap_or("");
    name.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c))
        && !is_destination(text, at)
}

/// Whether the `<` at `at` starts a title such as `<Winning Ways>`: a capital, some small
/// letters, and nothing that a tag with attributes or an address would have.
pub fn starts_title(text: &str, at: usize) -> bool {
    let rest = &text[at + 1..];
    if !rest.starts_with(|first: char| first.is_ascii_uppercase()) {
        return false;
    }
    let (title, after) =
        rest.split_at(rest.find(['<', '>', '=', '/', '@', '\n']).unwrap_or(rest.len()));
    after.starts_with('>') && title.contains(char::is_lowercase) && !is_destination(text, at)
}

fn is_destination(text: &str, at: usize) -> bool {
    let before = text[..at].trim_end_matches([' ', '\t']);
    let before = before.strip_suffix('\n').unwrap_or(before);
    before.ends_with("](") || before.ends_with("]:")
}

/// Turns all HTML into text, but for `<br>` and harmless tags that pair within one element.
pub fn disarm(events: &mut Events) {
    // The tags that await their end, with `None` for the start of each element around them.
    let mut open: Vec<Option<(&str, usize)>> = Vec::new();
    for index in 0..events.len() {
        match &events[index].0 {
            Event::Start(tag) => {
                open.push(None);
                if *tag == Tag::HtmlBlock {
                    events[index].0 = Event::Start(Tag::Paragraph);
                }
            }
            Event::End(tag) => {
                while let Some(Some(_)) = open.pop() {}
                if *tag == TagEnd::HtmlBlock {
                    events[index].0 = Event::End(TagEnd::Paragraph);
                }
            }
            Event::InlineHtml(html) if is_break(html) => {}
            Event::InlineHtml(html) => match (paired_name(html, "</"), open.last()) {
                (Some(name), Some(&Some((opened, start)))) if name == opened => {
                    open.pop();
                    if let Event::Text(html) = &events[start].0 {
                        events[start].0 = Event::InlineHtml(html.clone());
                    }
                }
                _ => {
                    open.extend(paired_name(html, "<").map(|name| Some((name, index))));
                    events[index].0 = Event::Text(html.clone());
                }
            },
            Event::Html(html) => events[index].0 = Event::Text(html.clone()),
            _ => {}
        }
    }
}

fn is_break(html: &str) -> bool {
    ["<br>", "<br/>", "<br />"].iter().any(|form| html.eq_ignore_ascii_case(form))
}

fn paired_name(html: &str, opening: &str) -> Option<&'static str> {
    let name = html.strip_prefix(opening)?.strip_suffix('>')?;
    PAIRED.into_iter().find(|harmless| name.eq_ignore_ascii_case(harmless))
}
