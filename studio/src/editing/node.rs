//! A node of the editor's document, in the shape that ProseMirror reads. `app/editor/schema.ts`
//! has the types.

use serde::Serialize;
use serde_json::{Map, Value};

#[derive(Clone, Default, Serialize)]
pub struct Node {
    #[serde(rename = "type")]
    pub kind: &'static str,
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub attrs: Map<String, Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub content: Vec<Node>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Node>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
}

impl Node {
    pub fn new(kind: &'static str) -> Node {
        Node { kind, ..Node::default() }
    }

    /// A text, unless it is empty.
    pub fn text(text: &str) -> Option<Node> {
        (!text.is_empty()).then(|| Node { text: text.into(), ..Node::new("text") })
    }

    pub fn attr(mut self, name: &str, value: impl Into<Value>) -> Node {
        self.attrs.insert(name.into(), value.into());
        self
    }

    pub fn with(mut self, content: impl IntoIterator<Item = Node>) -> Node {
        self.content.extend(content);
        self
    }

    /// The same with these blocks, or with none an empty paragraph to type in.
    pub fn with_blocks(self, blocks: Vec<Node>) -> Node {
        let empty = blocks.is_empty().then(|| Node::new("paragraph"));
        self.with(blocks).with(empty)
    }
}
