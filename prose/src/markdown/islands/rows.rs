//! Tables whose rows were written in another tool's way: with tabs, or with line breaks in cells.

use super::layout::Layout;
use super::{Island, Islands};
use crate::markdown::edit::{Edit, Scope};
use crate::markdown::margin::line_end;
use crate::markdown::tables::delimiter_columns;
use crate::{limits, plain};
use messages::Problem;

/// The row of dashes for the widest table that is made of tabs.
const DASHES: &str = concat!(
    "|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-",
    "|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|-|",
);

/// The most lines that one row may take.
const MAX_LINES: usize = 40;

/// Whether some line has a tab between its words, or opens a row and does not close it.
pub fn may_have_any(text: &str) -> bool {
    let is_odd = |line: &str| line.contains('\t') || line.starts_with('|') && !line.ends_with('|');
    (text.contains('\t') || text.contains('|')) && text.lines().map(str::trim).any(is_odd)
}

/// Puts pipes in the place of tabs, wherever plain text would have a table.
pub fn from_tabs(text: &str, layout: &Layout, islands: &mut Islands) -> Result<(), Problem> {
    let (hidden, mut cells) = (islands.places(), 0);
    for (span, rows) in plain::tables_with_tabs(text) {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let is_prose = |at: usize| !layout.verbatim.contain(at) && !layout.html.contain(at);
        let is_row = |(index, row): (usize, &Vec<std::ops::Range<usize>>)| {
            let first = row.iter().find(|cell| !cell.is_empty()).map_or(span.start, |it| it.start);
            let line = layout.line(first);
            // A head whose corner is empty starts with a tab, as code does.
            let is_corner = index == 0 && text[line.start..].starts_with('\t');
            (is_prose(first) || is_corner)
                && !(line.start > 0 && hidden.contain(line.start - 1) && hidden.contain(line.start))
                && !hidden.contain(line.end)
                && !text[line.start..].starts_with([' ', '>', '|', '#'])
        };
        let dashes = DASHES.get(..2 * columns + 1);
        let Some(dashes) = dashes.filter(|_| rows.iter().enumerate().all(is_row)) else { continue };
        cells += rows.len() * columns;
        limits::check_table(rows.len(), cells, span.clone())?;
        let mut add = |span, with| {
            islands.edits.push(Edit { scope: Scope::Always, ..Edit::replace(span, with) });
        };
        let mut at = span.start;
        for (index, row) in rows.iter().enumerate() {
            for (column, cell) in row.iter().enumerate() {
                let gap = at..cell.start.max(at);
                match (index, column) {
                    (1, 0) => {
                        let missing = columns - rows[0].len();
                        (0..missing).for_each(|_| add(at..at, " |"));
                        [" |\n", dashes].into_iter().for_each(|with| add(at..at, with));
                        add(gap, "\n| ");
                    }
                    (0, 0) => add(gap, "\n| "),
                    (_, 0) => add(gap, " |\n| "),
                    _ => add(gap, " | "),
                }
                let pipes =
                    text[cell.clone()].match_indices('|').map(|(pipe, _)| cell.start + pipe);
                let bare = pipes.filter(|&it| !hidden.contain(it) && !text[..it].ends_with('\\'));
                bare.for_each(|pipe| add(pipe..pipe, "\\"));
                at = cell.end.max(at);
            }
        }
        add(at..span.end, " |\n");
    }
    Ok(())
}

/// Makes a line break of each line end within a cell, as Notion exports them.
pub fn join_lines(text: &str, layout: &Layout, islands: &mut Islands) {
    let hidden = islands.places();
    let pipes = |start: usize, end: usize| {
        let places = text[start..end].match_indices('|').map(|(at, _)| start + at);
        places.filter(|&at| !text[..at].ends_with('\\') && !hidden.contain(at)).count()
    };
    let (mut start, mut columns) = (0, None);
    while start < text.len() {
        let mut end = line_end(text, start);
        let line = text[start..end].trim_end();
        if !line.starts_with('|') || layout.verbatim.contain(start) {
            columns = None;
        } else if let Some(count) = delimiter_columns(line) {
            columns = Some(count);
        } else if let Some(columns) = columns.filter(|_| !line.ends_with('|')) {
            let (mut found, mut ends) = (pipes(start, end), vec![end]);
            while found <= columns && ends.len() < MAX_LINES && ends[ends.len() - 1] < text.len() {
                let next = ends[ends.len() - 1] + 1;
                ends.push(line_end(text, next));
                found += pipes(next, ends[ends.len() - 1]);
            }
            let last = ends.pop().unwrap_or(end);
            let is_free = |&at: &usize| !hidden.contain(at) && !layout.verbatim.contain(at);
            if found == columns + 1
                && text[..last].trim_end().ends_with('|')
                && ends.iter().all(is_free)
            {
                ends.iter().for_each(|&at| islands.add(Island::tag("br", false), at..at + 1));
                end = last;
            }
        }
        start = end + 1;
    }
}
