//! Tells a table of data from one that only lays out a worksheet, which reads as its text.

use crate::document::{Block, Cell, Inline, Role};

/// A cell with more paragraphs or characters than these holds a passage, and no datum.
const MAX_PARAGRAPHS: usize = 8;
const MAX_CHARACTERS: usize = 400;

/// The blocks with each frame replaced by what it holds. No table that is left holds another.
pub fn open(blocks: Vec<Block>) -> Vec<Block> {
    let mut opened = Vec::new();
    for block in blocks {
        match block {
            Block::Table(rows) => table(rows, &mut opened),
            Block::Paragraph(mut paragraph) => {
                for inline in &mut paragraph.inlines {
                    if let Inline::Note(blocks) = inline {
                        *blocks = open(std::mem::take(blocks));
                    }
                }
                opened.push(Block::Paragraph(paragraph));
            }
        }
    }
    opened
}

fn table(mut rows: Vec<Vec<Cell>>, out: &mut Vec<Block>) {
    for cell in rows.iter_mut().flatten() {
        cell.blocks = open(std::mem::take(&mut cell.blocks));
        (cell.columns, cell.rows) = (cell.columns.max(1), cell.rows.max(1));
    }
    let width = |row: &[Cell]| row.iter().map(|cell| cell.columns).sum::<usize>();
    let columns = rows.iter().map(|row| width(row)).max().unwrap_or(0);
    let is_across = |row: &[Cell]| row.len() == 1 && width(row) == columns;
    let across = rows.iter().filter(|row| is_across(row)).count();
    if 2 * across < rows.len() {
        return part(rows, out);
    }
    // Most rows run right across, and those between them may be tables of their own.
    let mut between = Vec::new();
    for row in rows {
        if is_across(&row) {
            part(std::mem::take(&mut between), out);
            out.extend(row.into_iter().flat_map(|cell| cell.blocks));
        } else {
            between.push(row);
        }
    }
    part(between, out);
}

fn part(rows: Vec<Vec<Cell>>, out: &mut Vec<Block>) {
    let cells = || rows.iter().flatten();
    let is_banner = rows.len() == 1 && (cells().count() == 1 || cells().any(holds_heading));
    if cells().next().is_none() || is_banner || cells().any(holds_passage) {
        out.extend(rows.into_iter().flatten().flat_map(|cell| cell.blocks));
    } else {
        out.push(Block::Table(rows));
    }
}

fn holds_passage(cell: &Cell) -> bool {
    let lengths = cell.blocks.iter().map(|block| match block {
        Block::Paragraph(paragraph) => paragraph.text().chars().count(),
        Block::Table(_) => MAX_CHARACTERS + 1,
    });
    cell.blocks.len() > MAX_PARAGRAPHS || lengths.sum::<usize>() > MAX_CHARACTERS
}

/// Whether a cell has a heading, or words of 14 points and more, as the title of a worksheet is.
fn holds_heading(cell: &Cell) -> bool {
    let is_large = |inline: &Inline| matches!(inline, Inline::Text(text, look) if look.size >= 1400 && text.trim().chars().count() > 3);
    cell.blocks.iter().any(|block| match block {
        Block::Paragraph(it) => {
            matches!(it.role, Role::Heading(_)) || it.inlines.iter().any(is_large)
        }
        Block::Table(_) => false,
    })
}
