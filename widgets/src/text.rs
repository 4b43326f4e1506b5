//! Lists and numbers as text.
//!
//! The standard library has a copy of `join` and of `parse` for each type, each of several hundred
//! bytes. What runs on a page shares these.

use std::fmt::Display;

/// `items` with `separator` between them.
pub fn joined(items: &[impl Display], separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        text += &format!("{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

/// A whole number, if it fits in `N`.
pub fn number<N: TryFrom<u64>>(text: &str) -> Option<N> {
    text.parse::<u64>().ok()?.try_into().ok()
}
