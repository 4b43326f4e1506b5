//! Blocks as nodes, each with the lines that it was written as.
//!
//! Every line goes to one block or to the gap between two. Lines that the parser makes nothing
//! of, and blocks that the editor has no control for, become `source` nodes.

use super::lines::{Line, joined, unmarked};
use super::node::Node;
use super::tree::Tree;
use super::{fences, inline};
use prose::{Item, TEACHER_NOTE};
use pulldown_cmark::{Alignment, Event, Tag};
use std::ops::Range;
use widgets::author::Oracle;

/// How an empty line of the page is written.
const EMPTY: &str = "&nbsp;";

/// A node, and which of the lines at hand are its own.
pub struct Placed {
    pub node: Node,
    pub lines: Range<usize>,
}

pub struct Reader<'a> {
    source: &'a str,
    line_starts: Vec<usize>,
    comments: Vec<Range<usize>>,
    pub raw_html: bool,
    pub oracle: &'a Oracle,
}

/// The blocks of `source`, which has no front matter.
pub fn read(source: &str, raw_html: bool, oracle: &Oracle) -> Vec<Placed> {
    let breaks = source.match_indices('\n').map(|(at, _)| at + 1);
    let (line_starts, comments) = ([0].into_iter().chain(breaks), prose::hidden(source, raw_html));
    let reader = Reader { source, line_starts: line_starts.collect(), comments, raw_html, oracle };
    let lines = source.split('\n').enumerate().map(|(number, it)| Line { number, text: it.into() });
    let parsed = prose::markdown(source, raw_html);
    reader.placed(&Tree::all(&parsed.items), &Vec::from_iter(lines))
}

/// The nodes, each with its `source` and the `gap` before it. `between` gives the text from the
/// start of one line to the end of another.
pub fn with_sources(placed: Vec<Placed>, between: impl Fn(Range<usize>) -> String) -> Vec<Node> {
    let mut last = None;
    let nodes = placed.into_iter().map(|Placed { node, lines }| {
        let source = between(lines.clone());
        let gap = last.replace(lines.end - 1).map_or(String::new(), |last| {
            let (with_ends, before) = (between(last..lines.end), between(last..last + 1));
            with_ends[before.len()..with_ends.len() - source.len()].into()
        });
        node.attr("source", source).attr("gap", gap)
    });
    nodes.collect()
}

impl Reader<'_> {
    fn placed(&self, trees: &[Tree], lines: &[Line]) -> Vec<Placed> {
        // A tight item holds its words with no paragraph around them.
        let runs = trees.chunk_by(|one, next| one.is_inline() && next.is_inline());
        let mut groups: Vec<(Option<&[Tree]>, Range<usize>)> = Vec::new();
        for run in runs {
            let own = self.lines_of(run[0].span.start..run[run.len() - 1].extent().end, lines);
            match groups.last_mut() {
                _ if own.is_empty() => {}
                Some((run, before)) if own.start < before.end => {
                    (*run, before.end) = (None, own.end.max(before.end));
                }
                _ => groups.push((Some(run), own)),
            }
        }
        let (mut placed, mut taken) = (Vec::new(), 0);
        for (run, own) in groups {
            placed.extend(left_over(lines, taken..own.start));
            taken = own.end;
            let node = run.and_then(|run| self.block(run, &lines[own.clone()]));
            placed
                .push(Placed { node: node.unwrap_or(as_source(&lines[own.clone()])), lines: own });
        }
        placed.extend(left_over(lines, taken..lines.len()));
        placed
    }

    fn nested(&self, trees: &[Tree], lines: &[Line]) -> Vec<Node> {
        with_sources(self.placed(trees, lines), |range| joined(&lines[range]))
    }

    /// Which of `lines` these bytes lie on.
    fn lines_of(&self, bytes: Range<usize>, lines: &[Line]) -> Range<usize> {
        let index = |at: usize| {
            let number = self.line_starts.partition_point(|&start| start <= at) - 1;
            lines.partition_point(|line| line.number < number)
        };
        // A block's span may take in the margin of the line after it, or the end of the one before.
        let text = &self.source[bytes.clone()];
        let line_goes_on = self.source[bytes.end..].starts_with(|next| next != '\n');
        let is_margin = |last: &str| {
            last.is_empty() || line_goes_on && last.trim_matches([' ', '\t', '>']).is_empty()
        };
        let before_margin = text.rsplit_once('\n').filter(|(_, last)| is_margin(last));
        let end = before_margin.map_or(bytes.end, |(rest, _)| bytes.start + rest.len());
        let start = end.min(bytes.end - text.trim_start_matches([' ', '\t', '\n']).len());
        trimmed(lines, index(start)..lines.len().min(index(end) + 1))
    }

    fn block(&self, run: &[Tree], lines: &[Line]) -> Option<Node> {
        let tree = &run[0];
        if tree.is_inline() {
            return self.paragraph(run, lines);
        }
        let event = match tree.item {
            Item::Fence { info, lines: inner } => {
                let nodes = |text: &str| {
                    let placed = read(text, self.raw_html, self.oracle);
                    Vec::from_iter(placed.into_iter().map(|placed| placed.node))
                };
                return fences::read(self.oracle, &nodes, info, inner, lines);
            }
            Item::Markup(event) => event,
            Item::Value(_) => return None,
        };
        let is_tag = lines[0].text.trim_start().starts_with('<');
        match event {
            Event::Rule => Some(Node::new("rule")),
            Event::Start(Tag::Paragraph) => self.paragraph(&tree.children, lines),
            _ if is_tag => None,
            Event::Start(Tag::Heading { level, id, .. }) => {
                let heading = Node::new("heading").attr("level", *level as u8);
                Some(heading.attr("id", id.as_deref()).with(self.words(&tree.children, lines)?))
            }
            Event::Start(Tag::CodeBlock(_)) => {
                Some(Node::new("code_block").with(Node::text(tree.words().trim_end_matches('\n'))))
            }
            Event::Start(Tag::List(start)) => self.list(tree, *start, lines),
            Event::Start(Tag::Item) => self.item(tree, lines),
            Event::Start(Tag::Table(columns)) => self.table(tree, columns, lines),
            Event::Start(Tag::BlockQuote(None)) => {
                let inner = Vec::from_iter(lines.iter().map(Line::unquoted));
                Some(Node::new("quote").with_blocks(self.nested(&tree.children, &inner)))
            }
            Event::Start(tag) if *tag == TEACHER_NOTE => self.callout(tree, "teacher", lines),
            Event::Html(html) => {
                let kind = html.split_once("data-callout=\"")?.1.split_once('"')?.0;
                Some(self.callout(tree, kind, lines)?.attr("folds", html.starts_with("<details")))
            }
            _ => None,
        }
    }

    fn paragraph(&self, trees: &[Tree], lines: &[Line]) -> Option<Node> {
        let is_empty = joined(lines) == EMPTY;
        Some(Node::new("paragraph").with(if is_empty { vec![] } else { self.words(trees, lines)? }))
    }

    /// The words of a block, unless its lines hold a comment, which has no node to keep it.
    fn words(&self, trees: &[Tree], lines: &[Line]) -> Option<Vec<Node>> {
        let start = self.line_starts[lines.first()?.number];
        let end = self.line_starts.get(lines.last()?.number + 1).map_or(usize::MAX, |&at| at);
        let next = self.comments.partition_point(|comment| comment.end <= start);
        let has_comment = self.comments.get(next).is_some_and(|comment| comment.start < end);
        inline::read(trees, self.source).filter(|_| !has_comment)
    }

    fn list(&self, tree: &Tree, start: Option<u64>, lines: &[Line]) -> Option<Node> {
        let items = Some(self.nested(&tree.children, lines));
        let items = items.filter(|items| items.iter().all(|it| it.kind == "list_item"))?;
        let mut blocks = tree.children.iter().flat_map(|item| &item.children);
        let is_tight = !blocks.any(|block| block.tag() == Some(&Tag::Paragraph));
        let list = match start {
            Some(start) => Node::new("ordered_list").attr("start", start),
            None => Node::new("bullet_list"),
        };
        Some(list.attr("sign", unmarked(lines)?.0).attr("isTight", is_tight).with(items))
    }

    fn item(&self, tree: &Tree, lines: &[Line]) -> Option<Node> {
        let (_, mut inner) = unmarked(lines)?;
        let first = tree.children.first().map(|it| it.children.first().unwrap_or(it));
        let mut item = Node::new("list_item");
        if let Some(&Event::TaskListMarker(is_done)) = first.and_then(Tree::event) {
            inner[0] = inner[0].with(inner[0].text.get("[ ]".len()..)?.trim_start());
            item = item.attr("isDone", is_done);
        }
        Some(item.with_blocks(self.nested(&tree.children, &inner)))
    }

    fn table(&self, tree: &Tree, columns: &[Alignment], lines: &[Line]) -> Option<Node> {
        let ([head, rule], body) = lines.split_first_chunk()?;
        let row = |(row, line): (&Tree, &Line)| {
            let cells = row.children.iter().zip(columns).map(|(cell, column)| {
                let align = [(Alignment::Center, "center"), (Alignment::Right, "right")];
                let align = align.iter().find(|it| it.0 == *column).map(|it| it.1);
                let words = self.words(&cell.children, std::slice::from_ref(line))?;
                let paragraph = Node::new("paragraph").with(words);
                Some(Node::new("table_cell").attr("align", align).with([paragraph]))
            });
            let cells = cells.collect::<Option<Vec<_>>>()?;
            Some(Node::new("table_row").attr("source", &*line.text).with(cells))
        };
        let rows = tree.children.iter().zip([head].into_iter().chain(body)).map(row);
        let rows = rows.collect::<Option<Vec<_>>>().filter(|rows| rows.len() == body.len() + 1)?;
        Some(Node::new("table").attr("rule", &*rule.text).with(rows))
    }

    fn callout(&self, tree: &Tree, kind: &str, lines: &[Line]) -> Option<Node> {
        let (title, body) = tree.children.split_first()?;
        let opening = self.source[title.span.clone()].trim_end_matches([' ', '\t', '[']);
        let mut callout = Node::new("callout").attr("kind", kind).attr("opening", opening);
        let mut inner = lines.to_vec();
        if opening.starts_with('[') {
            inner = lines.iter().map(Line::unquoted).collect();
        } else if tree.closing == tree.span {
            callout = callout.attr("isOpen", true);
        } else {
            let is_end = |line: &Line| line.text.trim().bytes().all(|byte| byte == b':');
            inner.pop().filter(is_end)?;
        }
        let (first, later) = inner.split_first()?;
        if self.source[title.extent()].contains('\n') {
            return None;
        }
        // Where the author gives no title, the parser makes one of the opening's own bytes.
        let is_label = title.children.first().is_none_or(|words| words.span == title.span);
        let words = if is_label { &[] } else { &title.children[..] };
        let words = self.words(words, std::slice::from_ref(first))?;
        let label = if is_label { title.words() } else { String::new() };
        let title = Node::new("callout_title").attr("source", &*first.text).with(words);
        let mut blocks = self.nested(body, later);
        let blank_lines = later.iter().take_while(|line| line.is_blank()).count();
        if let Some(block) = blocks.first_mut() {
            block.attrs.insert("gap".into(), "\n".repeat(blank_lines + 1).into());
        }
        if kind == "worksheet" {
            blocks.iter_mut().for_each(note_withheld_key);
        }
        Some(callout.attr("label", label).with([title]).with_blocks(blocks))
    }
}

/// Makes a node of its own of the paragraph that keeps a worksheet's key unpublished.
fn note_withheld_key(block: &mut Node) {
    let words: String = block.content.iter().map(|node| node.text.as_str()).collect();
    if block.kind == "paragraph" && generator::part::turns_key_off(&words) {
        (block.kind, block.content) = ("withheld_key", Vec::new());
    }
}

fn as_source(lines: &[Line]) -> Node {
    Node::new("source").attr("text", joined(lines))
}

/// `range` without the blank lines at its ends.
fn trimmed(lines: &[Line], mut range: Range<usize>) -> Range<usize> {
    while !range.is_empty() && lines[range.start].is_blank() {
        range.start += 1;
    }
    while !range.is_empty() && lines[range.end - 1].is_blank() {
        range.end -= 1;
    }
    range
}

/// A block for what is written between two others, such as a comment or a link's definition.
fn left_over(lines: &[Line], range: Range<usize>) -> Option<Placed> {
    let range = Some(trimmed(lines, range)).filter(|range| !range.is_empty())?;
    Some(Placed { node: as_source(&lines[range.clone()]), lines: range })
}
