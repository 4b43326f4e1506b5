//! Word's tables, in which a merged cell is repeated in each row that it covers.

use super::{Reader, styles};
use crate::document::{Block, Cell};
use crate::missing::Missing;
use crate::refusal::Refusal;
use crate::xml::{Element, Node};
use std::collections::HashMap;

impl Reader<'_, '_> {
    pub(super) fn table(&mut self, table: Node) -> Result<Block, Refusal> {
        let properties = table.child("tblPr").unwrap_or(table);
        let style = self.styles.named(properties.value("tblStyle"));
        let is_shaded = style.is_some_and(|style| style.is_shaded) || styles::is_shaded(properties);
        let was_on_colour = self.is_on_colour;
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        // The row and index of the last cell that started in each column.
        let mut above: HashMap<usize, (usize, usize)> = HashMap::new();
        for row in parts(table, "tr") {
            let properties = row.child("trPr").unwrap_or(row);
            if properties.child("del").is_some() {
                self.missing.insert(Missing::Private);
                continue;
            }
            let mut column = count(properties, "gridBefore").unwrap_or(0);
            let skipped = Cell { blocks: Vec::new(), columns: column, rows: 1 };
            let mut cells = Vec::from_iter((column > 0).then_some(skipped));
            for cell in parts(row, "tc") {
                let properties = cell.child("tcPr").unwrap_or(cell);
                let columns = count(properties, "gridSpan").unwrap_or(1).max(1);
                let goes_on =
                    properties.child("vMerge").is_some_and(|it| it.get("val") != Some("restart"));
                if let Some(&(row, index)) = above.get(&column).filter(|_| goes_on) {
                    rows[row][index].rows += 1;
                } else if properties.child("cellDel").is_some() {
                    cells.push(Cell { blocks: Vec::new(), columns, rows: 1 });
                    self.missing.insert(Missing::Private);
                } else {
                    self.is_on_colour = was_on_colour || is_shaded || styles::is_shaded(properties);
                    above.insert(column, (rows.len(), cells.len()));
                    cells.push(Cell { blocks: self.blocks(cell)?, columns, rows: 1 });
                }
                column += columns;
            }
            rows.push(cells);
        }
        self.is_on_colour = was_on_colour;
        Ok(Block::Table(rows))
    }
}

fn count(properties: Node, name: &'static str) -> Option<usize> {
    properties.value(name)?.parse::<u8>().ok().map(usize::from)
}

/// A table's rows or a row's cells, which a content control may wrap.
fn parts<'a>(parent: Node<'a, 'a>, name: &'static str) -> Vec<Node<'a, 'a>> {
    let found = parent.children().flat_map(|child| match child.name() {
        "sdt" | "sdtContent" | "customXml" => parts(child, name),
        own => Vec::from_iter((own == name).then_some(child)),
    });
    found.collect()
}
