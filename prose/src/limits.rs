//! The limits that keep time and memory in step with the length of the text.

use std::ops::Range;

use messages::Problem;
use messages::tr;

/// How many elements may lie one inside another. A level of a list takes two.
///
/// ```
/// let deep = "> ".repeat(prose::MAX_NESTING + 1);
/// assert_eq!(prose::markdown(&deep, false).errors.len(), 1);
/// ```
pub const MAX_NESTING: usize = 64;

/// How many rows a table may have, its head included.
///
/// ```
/// let long = "| 3 | 4 |\n".repeat(prose::MAX_TABLE_ROWS + 1);
/// assert_eq!(prose::plain(&long).errors.len(), 1);
/// ```
pub const MAX_TABLE_ROWS: usize = 10_000;

/// How many cells a document's tables may have in all, with those that fill out short rows.
///
/// ```
/// let wide = "| 3 ".repeat(prose::MAX_TABLE_CELLS + 1);
/// assert_eq!(prose::plain(&wide).errors.len(), 1);
/// ```
// Below 2^18, where pulldown-cmark stops filling out rows and cuts the table short.
pub const MAX_TABLE_CELLS: usize = 250_000;

pub(crate) fn too_deep(span: Range<usize>) -> Problem {
    let message =
        tr!("quotes, lists and emphasis nest more than {most} deep here", most = MAX_NESTING);
    Problem::at(span, message, tr!("use fewer levels"))
}

/// Checks a table's `rows` and the document's `cells`, as counted up to the row at `span`.
pub(crate) fn check_table(rows: usize, cells: usize, span: Range<usize>) -> Result<(), Problem> {
    if rows > MAX_TABLE_ROWS {
        let message = tr!("this table has more than {most} rows", most = MAX_TABLE_ROWS);
        return Err(Problem::at(span, message, tr!("split it into several tables")));
    }
    if cells > MAX_TABLE_CELLS {
        let message =
            tr!("the tables of this document have more than {most} cells", most = MAX_TABLE_CELLS);
        return Err(Problem::at(span, message, tr!("move some of them to another document")));
    }
    Ok(())
}
