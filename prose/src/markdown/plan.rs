//! What the scan leaves for the steps after it.

use std::ops::Range;

use super::edit::Edit;
use super::islands::Island;
use crate::Spanned;
use messages::Problem;

/// What the parser takes for text and we do not, unless it turns out to lie in code.
#[derive(Clone, Copy, PartialEq)]
pub enum Find {
    Value,
    UnclosedValue,
    Address,
    FootnoteMark,
}

/// What to change before parsing, and what to look out for afterwards.
#[derive(Default)]
pub struct Plan {
    pub edits: Vec<Edit>,
    pub finds: Vec<Spanned<Find>>,
    pub definitions: Vec<Definition>,
    pub islands: Vec<Spanned<Island>>,
    pub warnings: Vec<Problem>,
    pub errors: Vec<Problem>,
}

/// A line that starts with `[label]:`.
pub struct Definition {
    pub line: Range<usize>,
    /// What follows the label is Korean words and no address, so no link can mean it.
    pub is_remark: bool,
}
