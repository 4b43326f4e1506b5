//! Tells a worksheet's blanks, `(____)`, from emphasis.

use super::edit::Edit;
use crate::hangul::has_hangul;

/// Reads the run of underscores at `at`, and returns its length.
pub fn read(text: &str, at: usize, edits: &mut Vec<Edit>) -> usize {
    let length = text[at..].bytes().take_while(|&byte| byte == b'_').count();
    let (before, after) = (&text[..at], &text[at + length..]);
    let is_enclosed = before.ends_with(['(', '[']) && after.starts_with([')', ']']);
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '*';
    // `____word____` is CommonMark's, but no Korean author means that.
    let is_long = length > 3
        && (!before.ends_with(is_word) && !after.starts_with(is_word)
            || has_hangul(&after[..after.floor_char_boundary(60)]));
    if is_long || is_enclosed && length > 1 {
        edits.extend((at..at + length).map(Edit::escape));
    }
    length
}
