//! A whole file as the editor's document. Its head, blocks, gaps and tail add up to its bytes.

use super::blocks::{self, Placed};
use super::lines;
use super::node::Node;
use generator::part;
use generator::source::lossy;
use std::ops::Range;
use widgets::author::Oracle;

const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// How a file's text is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Markdown {
        raw_html: bool,
    },
    /// Plain text, whose headings and lists are guessed from the whole of it.
    Plain,
}

pub fn read(file: &str, syntax: Syntax, oracle: &Oracle) -> Node {
    let unmarked = file.strip_prefix(BYTE_ORDER_MARK).unwrap_or(file);
    // The parser reads composed text with `\n` line ends. Only line numbers lead back to the file.
    let text = lossy(format!("{BYTE_ORDER_MARK}{unmarked}").as_bytes());
    let stored = lines::stored(unmarked);
    let (mut spans, mut start) = (Vec::new(), file.len() - unmarked.len());
    for (line, end) in &stored {
        spans.push(start..start + line.len());
        start += line.len() + end.len();
    }

    let opening = part::opening(&text);
    let matter = &text[..opening.length];
    let first = matter.lines().count();
    let body = text.splitn(first + 1, '\n').nth(first).unwrap_or("");
    let placed = match syntax {
        Syntax::Markdown { raw_html } => blocks::read(body, raw_html, oracle),
        Syntax::Plain => Vec::from_iter(plain(body)),
    };
    let bytes =
        |lines: Range<usize>| spans[first + lines.start].start..spans[first + lines.end - 1].end;
    let filled = placed.first().zip(placed.last());
    let filled = filled.map(|(first, last)| bytes(first.lines.start..last.lines.end));
    let filled = filled.unwrap_or(file.len()..file.len());
    let line_end = stored.iter().map(|line| line.1).find(|end| end.contains(['\r', '\n']));
    Node::new("doc")
        .attr("head", &file[..filled.start])
        .attr("tail", &file[filled.end..])
        .attr("lineEnd", line_end.unwrap_or("\n"))
        .attr("title", opening.title)
        .attr("isPlain", syntax == Syntax::Plain)
        .with_blocks(blocks::with_sources(placed, |lines| file[bytes(lines)].into()))
}

fn plain(body: &str) -> Option<Placed> {
    let text = body.trim_end_matches('\n');
    let node = Node::new("code_block").with([Node::text(text)?]);
    Some(Placed { node, lines: 0..text.split('\n').count() })
}
