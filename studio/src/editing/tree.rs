//! The parser's items, nested.

use prose::{Item, Spanned};
use pulldown_cmark::{Event, Tag};
use std::ops::Range;

/// An item, and if it opens an element all up to its end.
pub struct Tree<'a> {
    pub item: &'a Item<'a>,
    /// Where the item itself was written.
    pub span: Range<usize>,
    /// Where what closes it was written.
    pub closing: Range<usize>,
    pub children: Vec<Tree<'a>>,
}

impl<'a> Tree<'a> {
    pub fn all(items: &'a [Spanned<Item<'a>>]) -> Vec<Tree<'a>> {
        let (mut open, mut done) = (Vec::<Tree>::new(), Vec::new());
        for Spanned { value: item, span } in items {
            let is_verbatim = open.last().is_some_and(|it| it.tag() == Some(&Tag::HtmlBlock));
            let html = match item {
                Item::Markup(Event::Html(html)) if !is_verbatim => Some(html),
                _ => None,
            };
            let closes = matches!(item, Item::Markup(Event::End(_)))
                || html.is_some_and(|html| html.starts_with("</"));
            let opens = matches!(item, Item::Markup(Event::Start(_)))
                || html.is_some_and(|html| !html.starts_with("<hr"));
            let tree = Tree { item, span: span.clone(), closing: span.clone(), children: vec![] };
            let whole = if closes {
                open.pop().map(|opened| Tree { closing: tree.span, ..opened })
            } else if opens {
                open.push(tree);
                None
            } else {
                Some(tree)
            };
            open.last_mut().map_or(&mut done, |parent| &mut parent.children).extend(whole);
        }
        done
    }

    pub fn event(&self) -> Option<&'a Event<'a>> {
        match self.item {
            Item::Markup(event) => Some(event),
            _ => None,
        }
    }

    pub fn tag(&self) -> Option<&'a Tag<'a>> {
        match self.event()? {
            Event::Start(tag) => Some(tag),
            _ => None,
        }
    }

    /// Whether it belongs within a line.
    pub fn is_inline(&self) -> bool {
        match self.item {
            Item::Fence { .. } | Item::Markup(Event::Html(_) | Event::Rule) => false,
            Item::Markup(Event::Start(tag)) => {
                matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::Image { .. })
            }
            _ => true,
        }
    }

    /// From its first byte to its last.
    pub fn extent(&self) -> Range<usize> {
        let inner = self.children.last().map_or(0, |last| last.extent().end);
        self.span.start..self.span.end.max(self.closing.end).max(inner)
    }

    /// Its text, with no markup.
    pub fn words(&self) -> String {
        match self.event() {
            Some(Event::Text(text) | Event::Code(text)) => text.to_string(),
            Some(Event::SoftBreak | Event::HardBreak) => " ".into(),
            _ => self.children.iter().map(Tree::words).collect(),
        }
    }
}
