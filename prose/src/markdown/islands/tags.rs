//! An author's tags: which are allowed, which are shown as typed, and which are only brackets.

use super::layout::Layout;
use super::{Island, Islands, comments};
use crate::Video;
use crate::html::{self, HtmlTag, Token, elements};
use crate::markdown::angles;
use messages::Problem;
use messages::tr;

/// The attributes that real tags have with no value. With any other, `a<b and c>d` is no tag.
const FLAGS: [&str; 17] = [
    "allowfullscreen",
    "alt",
    "async",
    "autoplay",
    "checked",
    "controls",
    "defer",
    "disabled",
    "download",
    "hidden",
    "loop",
    "markdown",
    "muted",
    "nowrap",
    "open",
    "playsinline",
    "reversed",
];

/// Reads the tag at `at`, if there is one, and returns its end.
pub fn read(
    text: &str,
    at: usize,
    raw_html: bool,
    layout: &Layout,
    islands: &mut Islands,
) -> Option<usize> {
    let (tag, end) = tag_at(text, at, layout)?;
    if let Some((island, end)) = video(text, &tag, end) {
        islands.add(island, at..end);
        return Some(end);
    }
    if raw_html {
        return Some(end);
    }
    if let Some((island, end)) = preformatted(text, &tag, end) {
        islands.add(island, at..end);
        return Some(end);
    }
    if let Some(end) = hidden_end(text, &tag, end) {
        if end == text.len() && !text.ends_with('>') {
            let message = tr!("this hidden element is never closed, so it hides all that follows");
            islands.warnings.push(Problem::at(at..at + 1, message, tr!("add its end tag")));
        }
        comments::hide(text, at..end, layout, islands);
        return Some(end);
    }
    let is_allowed = elements::layout(&tag.name).is_some();
    match html::allowed(&tag).filter(|_| is_allowed) {
        Some(kept) => {
            if elements::is_block(&tag.name) {
                islands.edits.extend(layout.set_apart(text, &(at..end)));
            }
            let kept = HtmlTag { is_end: tag.is_end, closes_itself: tag.closes_itself, ..kept };
            islands.add(Island::Tag(tag.name, kept), at..end);
        }
        None => {
            islands.warnings.extend(
                refusal(&tag, &text[at..end], is_allowed)
                    .map(|(message, fix)| Problem::at(at..end, message, fix)),
            );
            islands.add(Island::Typed, at..end);
        }
    }
    Some(end)
}

fn tag_at(text: &str, at: usize, layout: &Layout) -> Option<(HtmlTag, usize)> {
    let name = text[at + 1..].strip_prefix('/').unwrap_or(&text[at + 1..]);
    let after_name = name.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '-');
    if !name.starts_with(|first: char| first.is_ascii_alphabetic())
        || !after_name.starts_with(['>', '/', ' ', '\t', '\n'])
        || angles::starts_title(text, at)
        || angles::is_destination(text, at)
    {
        return None;
    }
    // Stopping at the next bracket keeps many unclosed tags linear. Few real values hold one.
    let reach = &text[at..layout.paragraph_end(at).max(at + 1)];
    let mut brackets = reach.match_indices('<').map(|(bracket, _)| bracket);
    let (tag, length) = HtmlTag::read(&reach[..brackets.nth(4).unwrap_or(reach.len())])?;
    let is_attribute = |(name, value): &(String, String)| {
        let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_:,;".contains(c));
        let has_sign = || reach[..length].to_lowercase().contains(&format!("{name}="));
        is_name && (!value.is_empty() || FLAGS.contains(&name.as_str()) || has_sign())
    };
    // One good attribute is enough, since authors leave stray commas and quotes between them.
    let is_tag = match tag.attributes.len() {
        // A bare `<img>` is being talked about.
        0 if !tag.is_end => !matches!(tag.name.as_str(), "img" | "source"),
        0 => reach[..length - 1].trim_end().len() == tag.name.len() + 2,
        1..=64 => tag.attributes.iter().any(is_attribute),
        _ => false,
    };
    let leaves_heading = layout.headings.contain(at) && at + length > layout.line(at).end;
    (is_tag && !leaves_heading && !reach[..length].contains("<!--")).then_some((tag, at + length))
}

/// Why a tag is shown as typed, and the fix. `<T>` and `<NIM>` were never meant as tags.
fn refusal(tag: &HtmlTag, typed: &str, is_allowed: bool) -> Option<(String, String)> {
    let name = &tag.name;
    if tag.is_end {
        None
    } else if is_allowed || elements::is_active(name) {
        let message = tr!("this `<{name}>` could run a script, so it is shown as typed", name);
        Some((message, tr!("remove it, or set `raw_html = true` in myosu.toml if you trust it")))
    } else if typed[1..].starts_with(char::is_lowercase) || !tag.attributes.is_empty() {
        let message =
            tr!("the tag `<{name}>` is not one that we know, so it is shown as typed", name);
        Some((message, tr!(r"put it between backticks, or write `\<`, if it is meant as text")))
    } else {
        None
    }
}

/// The end of an element that its author hid, whose start tag ends at `from`. It is the
/// end of the text where the element is never closed.
fn hidden_end(text: &str, tag: &HtmlTag, from: usize) -> Option<usize> {
    let style = tag.get("style").unwrap_or("").replace(' ', "").to_lowercase();
    let is_hidden = tag.get("hidden").is_some()
        || style.contains("display:none")
        || style.contains("visibility:hidden");
    match elements::layout(&tag.name).filter(|_| is_hidden)? {
        elements::Layout::Void | elements::Layout::VoidBlock => return Some(from),
        _ if tag.closes_itself => return Some(from),
        _ => {}
    }
    let mut depth = 1;
    let closing = html::tokens(&text[from..]).find(|token| {
        if let Token::Tag(other) = &token.value
            && other.name == tag.name
        {
            depth += if other.is_end { -1 } else { 1 };
        }
        depth == 0
    });
    Some(closing.map_or(text.len(), |token| from + token.span.end))
}

/// The video that an `iframe` plays, and the end of the element.
fn video(text: &str, tag: &HtmlTag, end: usize) -> Option<(Island, usize)> {
    let video = Video::at(tag.get("src").filter(|_| tag.name == "iframe")?.trim())?;
    let after = text[end..].trim_start();
    let is_closed = after.get(..9).is_some_and(|next| next.eq_ignore_ascii_case("</iframe>"));
    let end = if is_closed { text.len() - after.len() + 9 } else { end };
    Some((Island::Video(video, tag.get("title").unwrap_or("").into()), end))
}

/// The text of a `pre` element, and its end.
fn preformatted(text: &str, tag: &HtmlTag, end: usize) -> Option<(Island, usize)> {
    if tag.name != "pre" || tag.is_end {
        return None;
    }
    let rest = &text[end..];
    let is_at = |at: usize, name: &str| {
        rest.get(at..at + name.len()).is_some_and(|tag| tag.eq_ignore_ascii_case(name))
    };
    let (next, _) =
        rest.match_indices('<').find(|&(at, _)| is_at(at, "<pre") || is_at(at, "</pre>"))?;
    let inside = is_at(next, "</pre>").then_some(&rest[..next])?;
    if inside.rfind("<!--") > inside.rfind("-->") {
        // That end tag lies in a comment.
        return None;
    }
    let mut code = String::new();
    for token in html::tokens(inside) {
        match token.value {
            Token::Text(words) => code.push_str(&words),
            Token::Tag(tag) if tag.name == "br" => code.push('\n'),
            // `#include <vector>` is part of the code.
            Token::Tag(tag) if elements::layout(&tag.name).is_none() => {
                code.push_str(&inside[token.span]);
            }
            _ => {}
        }
    }
    let code = format!("{}\n", code.trim_matches('\n'));
    Some((Island::Preformatted(code), end + inside.len() + "</pre>".len()))
}
