//! What stands within a line, as nodes. What the editor has no control for is kept as `raw`.

use super::node::Node;
use super::tree::Tree;
use prose::Item;
use pulldown_cmark::{Event, LinkType, Tag};

/// The elements that are marks, each with its mark.
const MARKS: [(&str, &str); 10] = [
    ("strong", "strong"),
    ("b", "strong"),
    ("em", "em"),
    ("i", "em"),
    ("u", "underline"),
    ("del", "strike"),
    ("s", "strike"),
    ("mark", "highlight"),
    ("sub", "sub"),
    ("sup", "sup"),
];

/// The nodes for `trees`, which were read from `source`, unless some of it would be lost.
pub fn read(trees: &[Tree], source: &str) -> Option<Vec<Node>> {
    let mut reader = Reader { source, marks: Vec::new(), nodes: Vec::new() };
    reader.all(trees)?;
    Some(reader.nodes)
}

struct Reader<'a> {
    source: &'a str,
    marks: Vec<Node>,
    nodes: Vec<Node>,
}

impl Reader<'_> {
    fn all(&mut self, mut trees: &[Tree]) -> Option<()> {
        while let Some(first) = trees.first() {
            let length = match first.event() {
                Some(Event::InlineHtml(html)) => self.element(html, trees)?,
                _ => self.one(first).map(|()| 1)?,
            };
            trees = &trees[length..];
        }
        Some(())
    }

    fn one(&mut self, tree: &Tree) -> Option<()> {
        let written = &self.source[tree.span.clone()];
        let event = match tree.item {
            Item::Markup(event) => event,
            Item::Value(call) => {
                return self.add(Node::new("value").attr("call", call.replace('\n', " ")));
            }
            Item::Fence { .. } => return None,
        };
        let formula = |tex: &str| Node::new("formula").attr("tex", tex.trim());
        match event {
            Event::Text(text) if text.contains('\n') => None,
            Event::Text(text) => Node::text(text).map_or(Some(()), |text| self.add(text)),
            Event::Code(code) if written.starts_with('`') => {
                let text = Node::text(code)?;
                self.marked(Node::new("code"), |reader| reader.add(text))
            }
            Event::SoftBreak => self.add(Node::new("soft_break")),
            Event::HardBreak => self.add(Node::new("hard_break")),
            Event::InlineMath(tex) => self.add(formula(tex)),
            Event::DisplayMath(tex) => self.add(formula(tex).attr("isDisplay", true)),
            Event::TaskListMarker(_) => Some(()),
            Event::Start(Tag::Strong) => self.around(Node::new("strong"), &tree.children),
            Event::Start(Tag::Emphasis) => self.around(Node::new("em"), &tree.children),
            Event::Start(Tag::Link { link_type, dest_url, title, .. })
                if !tree.children.is_empty()
                    && (*link_type == LinkType::Inline
                        || *link_type == LinkType::Autolink && !written.contains(' ')) =>
            {
                let link = Node::new("link").attr("href", &**dest_url).attr("title", &**title);
                self.around(link, &tree.children)
            }
            Event::Start(Tag::Image { link_type: LinkType::Inline, dest_url, title, .. })
                if !written.contains("{{") =>
            {
                let picture = Node::new("picture").attr("src", &**dest_url);
                self.add(picture.attr("alt", tree.words()).attr("title", &**title))
            }
            Event::FootnoteReference(_) => self.raw(written, written),
            _ if tree.is_inline() => self.raw(written, &tree.words()),
            _ => None,
        }
    }

    /// Reads the element that `trees` start with, and says how many of them it takes.
    fn element(&mut self, opening: &str, trees: &[Tree]) -> Option<usize> {
        let name = opening[1..].split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        let closing = format!("</{name}>");
        let mut depth = 0;
        let end = trees.iter().position(|tree| {
            let Some(Event::InlineHtml(html)) = tree.event() else { return false };
            let after_name = html[1..].strip_prefix(name);
            depth += i32::from(after_name.is_some_and(|rest| rest.starts_with([' ', '>'])));
            depth -= i32::from(**html == closing);
            depth == 0
        });
        let written = &self.source[trees[0].span.start..trees[end.unwrap_or(0)].span.end];
        // The tag that the parser gives has lost any attributes that a page can't have.
        let is_bare = !self.source[trees[0].span.clone()].trim_end_matches(" />").contains(' ');
        let mark = MARKS.iter().find(|mark| is_bare && opening == format!("<{}>", mark.0));
        match (mark, end) {
            (Some(mark), Some(end)) => self.around(Node::new(mark.1), &trees[1..end])?,
            _ if is_bare && name == "br" => return self.add(Node::new("hard_break")).map(|()| 1),
            _ => {
                let words: String = trees[..end.unwrap_or(0)].iter().map(Tree::words).collect();
                self.raw(written, &words)?;
            }
        }
        Some(end.unwrap_or(0) + 1)
    }

    fn around(&mut self, mark: Node, inner: &[Tree]) -> Option<()> {
        self.marked(mark, |reader| reader.all(inner))
    }

    fn marked(&mut self, mark: Node, read: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let depth = self.marks.len();
        if self.marks.iter().all(|open| open.kind != mark.kind) {
            self.marks.push(mark);
        }
        let done = read(self);
        self.marks.truncate(depth);
        done
    }

    fn raw(&mut self, written: &str, shown: &str) -> Option<()> {
        // Later lines would bring the margin of a quote or an item with them.
        let line = Some(written).filter(|written| !written.contains('\n'))?;
        self.add(Node::new("raw").attr("text", line).attr("shown", shown))
    }

    fn add(&mut self, node: Node) -> Option<()> {
        self.nodes.push(Node { marks: self.marks.clone(), ..node });
        Some(())
    }
}
