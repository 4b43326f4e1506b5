//! Tables: between pipes where no cell is merged, and else as HTML.

use super::Writer;
use super::inline::Place;
use crate::document::Cell;

/// The most columns that a browser lets one cell span.
const MAX_SPAN: usize = 1000;

impl<'d> Writer<'d> {
    pub(super) fn table(&mut self, rows: &'d [Vec<Cell>]) -> String {
        let is_like_first = |row: &Vec<Cell>| {
            let widths = |row: &'_ [Cell]| row.iter().map(|it| it.columns).collect::<Vec<_>>();
            row.len() == rows[0].len() && widths(row) == widths(&rows[0])
        };
        if rows.iter().all(is_like_first) && rows.iter().flatten().all(|cell| cell.rows == 1) {
            self.between_pipes(rows)
        } else {
            self.as_html(rows)
        }
    }

    fn between_pipes(&mut self, rows: &'d [Vec<Cell>]) -> String {
        let mut lines: Vec<_> = (rows.iter())
            .map(|row| {
                let cells = row.iter().map(|cell| self.in_one_line(&cell.blocks, Place::Cell));
                format!("| {} |", cells.collect::<Vec<_>>().join(" | "))
            })
            .collect();
        lines.insert(1, "|---".repeat(rows[0].len()) + "|");
        lines.join("\n")
    }

    fn as_html(&mut self, rows: &'d [Vec<Cell>]) -> String {
        let mut html = String::from("<table>\n");
        for (index, row) in rows.iter().enumerate() {
            html += "<tr>";
            for cell in row {
                html += "<td";
                let height = cell.rows.min(rows.len() - index);
                for (name, span) in [("colspan", cell.columns), ("rowspan", height)] {
                    html.extend((span > 1).then(|| format!(" {name}=\"{}\"", span.min(MAX_SPAN))));
                }
                html += &format!(">{}</td>", self.in_one_line(&cell.blocks, Place::Line));
            }
            html += "</tr>\n";
        }
        html + "</table>"
    }
}
