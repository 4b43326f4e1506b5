//! Where a document writes the paths of the site's files, so that they can be rewritten.

use super::scheme::Scheme;
use super::written::{Origin, Written};
use crate::document::classwork;
use crate::source::{matter, suffix};
use prose::html::{Token, tokens};
use prose::{Item, Spanned};
use pulldown_cmark::{Event, LinkType, Tag};
use std::ops::Range;

/// A link or an image that leads into the site. Ranges are bytes of its document.
pub struct Mention {
    /// Its path, decoded.
    pub typed: String,
    /// Where that is written, without any query or fragment.
    pub path: Range<usize>,
    pub whole: Range<usize>,
    /// The words of a link that is written `[words](path)`.
    pub words: Option<Range<usize>>,
    pub is_wiki: bool,
}

/// Every mention in the document `name`.
pub fn mentions(name: &str, body: &str) -> Vec<Mention> {
    let mut found = Vec::new();
    if suffix(name) != "txt" {
        gather(body, matter::read(body).length..body.len(), &mut found);
    }
    found
}

fn gather(body: &str, part: Range<usize>, found: &mut Vec<Mention>) {
    let located = |span: Range<usize>| part.start + span.start..part.start + span.end;
    for Spanned { value, span } in prose::markdown(&body[part.clone()], false).items {
        match value {
            Item::Markup(Event::Start(
                Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
            )) => found.extend(mention(body, located(span), &dest_url, link_type)),
            Item::Markup(Event::Html(html) | Event::InlineHtml(html)) => {
                for token in tokens(&html) {
                    let Token::Tag(tag) = token.value else { continue };
                    for url in ["href", "src", "poster"].into_iter().filter_map(|it| tag.get(it)) {
                        let whole = located(span.clone());
                        let places = places(body, whole.clone(), url, Origin::Html);
                        found.extend(places.filter(|it| body[..it.path.start].ends_with(QUOTES)));
                    }
                }
            }
            Item::Fence { info, lines } if classwork::kind(&info.value) == Some("quiz") => {
                lines.into_iter().for_each(|line| gather(body, located(line.span), found));
            }
            _ => {}
        }
    }
}

/// What may stand before the value of an attribute.
const QUOTES: [char; 3] = ['"', '\'', '='];

fn mention(body: &str, whole: Range<usize>, url: &str, kind: LinkType) -> Option<Mention> {
    match kind {
        LinkType::WikiLink { .. } => places(body, whole, url, Origin::Wiki).next(),
        LinkType::Inline => {
            let end = whole.start + body[whole.clone()].rfind("](")?;
            let place = places(body, end..whole.end, url, Origin::Markdown).next()?;
            let words = body[whole.clone()].starts_with('[').then_some(whole.start + 1..end);
            Some(Mention { whole, words, ..place })
        }
        LinkType::Autolink | LinkType::Email => None,
        _ => places(body, 0..body.len(), url, Origin::Markdown).find(|place| {
            body[..place.path.start].trim_end_matches([' ', '\n', '<']).ends_with("]:")
        }),
    }
}

/// Each place `within` the document where the path of `url` is written, if it leads into the site.
fn places(
    body: &str,
    within: Range<usize>,
    url: &str,
    origin: Origin,
) -> impl Iterator<Item = Mention> + use<> {
    let (typed, is_wiki) = (Written::new(url, 0..0, origin).path, origin == Origin::Wiki);
    let path = if is_wiki { &typed } else { url.split(['#', '?']).next().unwrap_or_default() };
    // The parser encodes the spaces of `[text](a name)`.
    let is_as_parsed = body[within.clone()].contains(path);
    let path = if is_as_parsed { path.to_string() } else { path.replace("%20", " ") };
    let is_inside = !typed.is_empty() && (is_wiki || Scheme::of(url) == Scheme::Inside);
    let starts = body[within.clone()].match_indices(&path).filter(|_| is_inside);
    let starts: Vec<_> = starts.map(|(at, _)| within.start + at).collect();
    starts.into_iter().map(move |start| Mention {
        typed: typed.clone(),
        path: start..start + path.len(),
        whole: within.clone(),
        words: None,
        is_wiki,
    })
}
