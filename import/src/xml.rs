//! XML by local names, since each format has several sets of namespaces for the same elements.

use crate::refusal::{MAX_ATTRIBUTES, MAX_DEPTH, MAX_NODES, Refusal};
pub use roxmltree::Node;
use roxmltree::{Document, Error, ParsingOptions};
use std::str::FromStr;

/// The tree of `text`, which is shallow enough to be read by recursion.
pub fn parse(text: &str) -> Result<Document<'_>, Refusal> {
    let is_crowded = |tag: &str| {
        tag.matches('=').nth(MAX_ATTRIBUTES).is_some()
            && tag.matches(['"', '\'']).nth(2 * MAX_ATTRIBUTES).is_some()
    };
    if text.split('<').any(|tag| tag.len() > MAX_ATTRIBUTES && is_crowded(tag)) {
        return Err(Refusal::TooLarge);
    }
    let options = ParsingOptions { nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        Error::NodesLimitReached => Refusal::TooLarge,
        _ => Refusal::Damaged,
    })?;
    let mut leaves = document.descendants().filter(|node| !node.has_children());
    if leaves.any(|leaf| leaf.ancestors().nth(MAX_DEPTH).is_some()) {
        return Err(Refusal::TooLarge);
    }
    Ok(document)
}

/// What the readers ask of an element.
pub trait Element<'a>: Sized {
    fn name(self) -> &'a str;
    fn get(self, attribute: &str) -> Option<&'a str>;
    /// The children of this name.
    fn all(self, name: &'static str) -> impl Iterator<Item = Self>;
    /// The elements of this name, at any depth.
    fn within(self, name: &'static str) -> impl Iterator<Item = Self>;

    fn child(self, name: &'static str) -> Option<Self> {
        self.all(name).next()
    }

    fn number<T: FromStr>(self, attribute: &str) -> Option<T> {
        self.get(attribute)?.parse().ok()
    }

    /// The `val` of a child, which is how Word writes a property.
    fn value(self, name: &'static str) -> Option<&'a str> {
        self.child(name)?.get("val")
    }
}

impl<'a> Element<'a> for Node<'a, 'a> {
    fn name(self) -> &'a str {
        self.tag_name().name()
    }

    fn get(self, attribute: &str) -> Option<&'a str> {
        self.attributes().find(|it| it.name() == attribute).map(|it| it.value())
    }

    fn all(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.name() == name)
    }

    fn within(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.descendants().filter(move |node| node.name() == name)
    }
}

/// Whether any `t` element within `node` holds more than spaces.
pub fn has_text(node: Node) -> bool {
    let mut texts = node.within("t").flat_map(|text| text.children());
    texts.any(|part| part.text().is_some_and(|text| !text.trim().is_empty()))
}
