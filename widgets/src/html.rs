//! The small element tree that a view returns.

use std::fmt::Display;
use std::ops::{Deref, DerefMut};

/// An element, or a piece of text.
///
/// ```
/// use widgets::html::el;
/// let node = el("p", "status").attr("lang", "ko").text("1 < 2");
/// assert_eq!(node.to_html(), r#"<p class="status" lang="ko">1 &lt; 2</p>"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
// Views pass nodes by value at every step, and moving one pointer takes the least wasm.
pub struct Node(Box<Parts>);

/// What a [`Node`] is made of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    /// The tag, or nothing for text.
    pub tag: &'static str,
    /// The text of a text node.
    pub content: String,
    /// Names and values. State goes in attributes other than `class`, which says what a node is.
    pub attributes: Vec<(&'static str, String)>,
    /// What it contains.
    pub children: Vec<Node>,
}

impl Deref for Node {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl DerefMut for Node {
    fn deref_mut(&mut self) -> &mut Parts {
        &mut self.0
    }
}

/// An element of this class, or of none where `class` is empty.
pub fn el(tag: &'static str, class: &str) -> Node {
    let node = Node(Box::new(Parts { tag, ..Parts::default() }));
    if class.is_empty() { node } else { node.attr("class", class) }
}

/// A button that sends `action`. Without `tabindex`, Safari would not focus it when it is pressed.
pub fn button(action: &str, label: &str) -> Node {
    let button = el("button", "").attr("type", "button").attr("tabindex", "0");
    button.attr("data-action", action).text(label)
}

/// A table that names its columns in `head`, and each row in its first cell.
pub fn table(class: &str, head: &[&str], rows: Vec<Node>) -> Node {
    let mut names = el("tr", "");
    for name in head {
        names.push(el("th", "").attr("scope", "col").text(name));
    }
    let body = el("tbody", "").with(rows);
    el("table", class).child(el("thead", "").child(names)).child(body)
}

/// A row for [`table`].
pub fn row(name: &str, cells: &[&dyn Display]) -> Node {
    let mut row = el("tr", "").child(el("th", "").attr("scope", "row").text(name));
    for cell in cells {
        row.push(el("td", "").text(&cell.to_string()));
    }
    row
}

/// A box in which a wide table scrolls, by keyboard too.
pub fn scroller(content: Node) -> Node {
    el("div", "scroller").attr("tabindex", "0").child(content)
}

impl Node {
    /// Adds an attribute.
    #[must_use]
    pub fn attr(mut self, name: &'static str, value: &str) -> Node {
        self.set(name, value);
        self
    }

    /// Adds an attribute in place.
    pub fn set(&mut self, name: &'static str, value: &str) {
        self.attributes.push((name, value.into()));
    }

    /// Sets an attribute that it may already have.
    pub fn replace(&mut self, name: &'static str, value: &str) {
        self.attributes.retain(|(other, _)| *other != name);
        self.set(name, value);
    }

    /// Adds an attribute with no value, if `on`.
    pub fn flag(&mut self, name: &'static str, on: bool) {
        if on {
            self.set(name, "");
        }
    }

    /// Adds an ARIA state.
    #[must_use]
    pub fn state(self, name: &'static str, on: bool) -> Node {
        self.attr(name, if on { "true" } else { "false" })
    }

    /// Adds a child.
    #[must_use]
    pub fn child(mut self, child: Node) -> Node {
        self.push(child);
        self
    }

    /// Adds children.
    #[must_use]
    pub fn with(mut self, mut children: Vec<Node>) -> Node {
        self.children.append(&mut children);
        self
    }

    /// Adds a child in place.
    pub fn push(&mut self, child: Node) {
        self.children.push(child);
    }

    /// Adds text, unless it is empty.
    #[must_use]
    pub fn text(self, text: &str) -> Node {
        let mut node = el("", "");
        node.content = text.into();
        if text.is_empty() { self } else { self.child(node) }
    }

    /// The value of an attribute.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }

    /// The tree as HTML.
    pub fn to_html(&self) -> String {
        let mut html = String::new();
        self.write(&mut html);
        html
    }

    fn write(&self, html: &mut String) {
        if self.tag.is_empty() {
            return escape(&self.content, html);
        }
        html.extend(["<", self.tag]);
        for (name, value) in &self.attributes {
            html.extend([" ", name]);
            if !value.is_empty() {
                html.push_str("=\"");
                escape(value, html);
                html.push('"');
            }
        }
        html.push('>');
        if matches!(self.tag, "br" | "input") {
            return;
        }
        self.children.iter().for_each(|child| child.write(html));
        html.extend(["</", self.tag, ">"]);
    }
}

/// Appends `text` so that it stays text, in HTML or XML, as content or between double quotes.
pub fn escape(mut text: &str, html: &mut String) {
    while let Some(at) = text.bytes().position(|byte| matches!(byte, b'&' | b'<' | b'>' | b'"')) {
        let entity = match text.as_bytes()[at] {
            b'&' => "&amp;",
            b'<' => "&lt;",
            b'>' => "&gt;",
            _ => "&quot;",
        };
        html.extend([&text[..at], entity]);
        text = &text[at + 1..];
    }
    html.push_str(text);
}
