//! Writes the blocks of a plain text as events.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::block::{Block, Kind};
use super::cells::Table;
use super::inline;
use super::listing::Fence;
use crate::writer::Writer;
use crate::{Item, MAX_NESTING, Parsed, limits};
use messages::Problem;
use messages::tr;

pub fn document<'a>(source: &'a str, blocks: &[Block]) -> Result<Parsed<'a>, Problem> {
    let mut page = Page { writer: Writer::new(source), lists: Vec::new(), cells: 0, end: 0 };
    for (index, block) in blocks.iter().enumerate() {
        page.block(block)?;
        page.end = block.span.end;
        if is_empty_section(block, blocks.get(index + 1)) {
            let fix = tr!("write its text, or end the line with a full stop if it is no heading");
            page.writer.warn(Problem::at(
                block.span.clone(),
                tr!("this section has nothing under it"),
                fix,
            ));
        }
    }
    page.close_lists(0);
    Ok(page.writer.finish())
}

fn is_empty_section(block: &Block, next: Option<&Block>) -> bool {
    match (&block.kind, next.map(|next| &next.kind)) {
        (Kind::Heading(2..), None) => true,
        (Kind::Heading(level), Some(Kind::Heading(next))) => next <= level,
        _ => false,
    }
}

struct Page<'a> {
    writer: Writer<'a>,
    /// The open lists, each with its last item still open.
    lists: Vec<List>,
    cells: usize,
    /// Where the block before this one ended.
    end: usize,
}

struct List {
    indent: usize,
    /// The last item's number.
    number: Option<u64>,
}

impl<'a> Page<'a> {
    fn block(&mut self, block: &Block) -> Result<(), Problem> {
        let span = block.span.clone();
        match block.kind {
            Kind::Bullet => return self.item(block, None),
            Kind::Numbered(number) if number.suits_list() => {
                return self.item(block, Some(number.value));
            }
            _ => self.close_lists(0),
        }
        match &block.kind {
            Kind::Heading(level) => {
                let level = HeadingLevel::try_from(*level).unwrap_or(HeadingLevel::H6);
                let heading =
                    Tag::Heading { level, id: None, classes: Vec::new(), attrs: Vec::new() };
                self.element(heading, block.content..span.end);
            }
            Kind::Rule => self.writer.markup(Event::Rule, span),
            Kind::Table(table) => self.table(table, span)?,
            Kind::Fence(fence) => self.fence(fence, span),
            _ => self.element(Tag::Paragraph, span),
        }
        Ok(())
    }

    fn element(&mut self, tag: Tag<'a>, span: Range<usize>) {
        let end = tag.to_end();
        self.writer.markup(Event::Start(tag), span.clone());
        inline::write(&mut self.writer, span.clone());
        self.writer.markup(Event::End(end), span);
    }

    fn item(&mut self, block: &Block, number: Option<u64>) -> Result<(), Problem> {
        let (span, indent) = (block.span.clone(), block.indent);
        // Bullets under a numbered item belong to it even where they are not indented.
        let is_inside = |list: &List| {
            let hangs = list.number.is_some() && number.is_none() && !block.follows_blank;
            list.indent < indent || list.indent == indent && hangs
        };
        // A list shows its own numbers, so one that skips must start anew.
        let continues =
            |list: &List| list.indent <= indent + 1 && list.number.map(|last| last + 1) == number;
        let sibling = self.lists.iter().rposition(|list| list.indent >= indent && continues(list));
        if let Some(depth) = sibling {
            self.close_lists(depth + 1);
            self.writer.markup(Event::End(TagEnd::Item), self.end..self.end);
            self.lists[depth].number = number;
        } else {
            self.close_lists(self.lists.iter().take_while(|list| is_inside(list)).count());
            if 2 * (self.lists.len() + 1) > MAX_NESTING {
                return Err(limits::too_deep(span));
            }
            self.lists.push(List { indent, number });
            self.writer.markup(Event::Start(Tag::List(number)), span.clone());
        }
        self.writer.markup(Event::Start(Tag::Item), span.clone());
        inline::write(&mut self.writer, block.content..span.end);
        Ok(())
    }

    fn close_lists(&mut self, keep: usize) {
        for list in self.lists.drain(keep..).rev() {
            self.writer.markup(Event::End(TagEnd::Item), self.end..self.end);
            self.writer.markup(Event::End(TagEnd::List(list.number.is_some())), self.end..self.end);
        }
    }

    fn table(&mut self, table: &Table, span: Range<usize>) -> Result<(), Problem> {
        let columns = table.alignments.len();
        self.writer.markup(Event::Start(Tag::Table(table.alignments.clone())), span.clone());
        for (index, cells) in table.rows.iter().enumerate() {
            let row = cells[0].start..cells[cells.len() - 1].end;
            self.cells += columns;
            limits::check_table(index + 1, self.cells, row.clone())?;
            let tag = if index == 0 { Tag::TableHead } else { Tag::TableRow };
            self.writer.markup(Event::Start(tag.clone()), row.clone());
            for column in 0..columns {
                self.element(
                    Tag::TableCell,
                    cells.get(column).cloned().unwrap_or(row.end..row.end),
                );
            }
            self.writer.markup(Event::End(tag.to_end()), row);
        }
        self.writer.markup(Event::End(TagEnd::Table), span);
        Ok(())
    }

    fn fence(&mut self, fence: &Fence, span: Range<usize>) {
        if !fence.is_closed {
            self.writer.unclosed_fence(span.start..fence.info.span.end, &fence.lines);
        }
        self.writer
            .item(Item::Fence { info: fence.info.clone(), lines: fence.lines.clone() }, span);
    }
}
