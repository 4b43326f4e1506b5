//! What authors write, and the pages that it must give.

mod addresses;
mod callouts;
mod comments;
mod commonmark;
mod formulas;
mod html;
mod korean;
mod lessons;
mod limits;
mod marks;
mod nothing_lost;
mod pasted;
mod plain;
mod plain_headings;
mod properties;
mod support;
mod values;
