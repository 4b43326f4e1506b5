//! Lists, whose items keep the numbers that the document gave them.

use super::inline::Place;
use super::{Writer, escape};
use crate::document::{Paragraph, Role};

/// A list that is open at some depth.
struct Open {
    level: usize,
    /// The last number and the sign after it, or the bullet.
    number: Option<u32>,
    sign: char,
    is_labelled: bool,
    /// The column at which its items' text starts.
    indent: usize,
}

impl<'d> Writer<'d> {
    pub(super) fn list(&mut self, items: impl Iterator<Item = &'d Paragraph>) -> String {
        let mut out = String::new();
        let mut open: Vec<Open> = Vec::new();
        for item in items {
            let Role::Item(level, label) = &item.role else { continue };
            let level = (*level).min(9);
            let mut before = None;
            while let Some(closed) = open.pop_if(|list| list.level >= level) {
                before = Some(closed);
            }
            let number = label.as_deref().and_then(|it| it.strip_suffix('.')?.parse::<u32>().ok());
            let number = number.filter(|number| *number < 100_000);
            // Markdown counts only 1, 2, 3, so any other label stays in the text of a bullet.
            let label = label.as_deref().filter(|_| number.is_none());
            let signs = if number.is_some() { ['.', ')'] } else { ['-', '+'] };
            let goes_on = before.as_ref().is_some_and(|list| {
                list.number.map(|last| last + 1) == number && list.is_labelled == label.is_some()
            });
            // Another sign starts another list.
            let has_first_sign = before.is_some_and(|list| list.sign == signs[0]);
            let sign = signs[usize::from(has_first_sign != goes_on)];
            let marker = format!("{}{sign} ", number.map(|it| it.to_string()).unwrap_or_default());
            let margin = open.last().map_or(0, |list| list.indent);
            if !out.is_empty() {
                // Only a list that starts at 1 can interrupt a paragraph.
                let needs_blank = !goes_on && (margin == 0 || number.is_some_and(|it| it != 1));
                out += if needs_blank { "\n\n" } else { "\n" };
            }
            out += &format!("{}{marker}", " ".repeat(margin));
            out.extend(label.map(|label| escape::text(label, true) + " "));
            out += &self.inlines(&item.inlines, Place::Line);
            let indent = margin + marker.len();
            open.push(Open { level, number, sign, is_labelled: label.is_some(), indent });
        }
        out
    }
}
