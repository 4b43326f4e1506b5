//! Finds the structure that a document shows only by its look: frames, headings and typed lists.

mod frames;
mod headings;

use crate::document::{Block, Inline, Paragraph, Role};
use prose::Number;

/// The blocks of a lesson, of which the first is its title. That is `name` where they have none.
pub fn arrange(blocks: Vec<Block>, name: &str) -> Vec<Block> {
    let mut blocks = frames::open(blocks);
    let mut paragraphs: Vec<_> = blocks.iter_mut().filter_map(Block::as_paragraph).collect();
    headings::find(&mut paragraphs);
    paragraphs.into_iter().filter(|it| it.role == Role::Text).for_each(find_typed_label);
    headings::put_title_first(&mut blocks, name);
    blocks
}

/// Makes an item of a paragraph whose bullet or number was typed by hand.
fn find_typed_label(paragraph: &mut Paragraph) {
    let whole = paragraph.text();
    let line = whole.trim_start();
    let dash = line.strip_prefix("- ").filter(|rest| rest.contains(char::is_alphabetic));
    let (length, label) = match Number::read(line) {
        Some(number) => (number.length, Some(line[..number.length].trim().into())),
        None => (prose::bullet(line).or(dash.map(|_| 2)).unwrap_or(0), None),
    };
    let mut left = whole.len() - line.len() + length;
    let texts = paragraph.inlines.iter().map_while(|inline| match inline {
        Inline::Text(text, _) => Some(text.len()),
        _ => None,
    });
    // Choices that share a line, as `① 3  ② 4` do, stay one paragraph.
    if length == 0 || texts.sum::<usize>() < left || line[length..].contains(['②', '④', '⑤'])
    {
        return;
    }
    for inline in &mut paragraph.inlines {
        if let Inline::Text(text, _) = inline {
            left -= text.drain(..left.min(text.len())).as_str().len();
        }
    }
    paragraph.role = Role::Item(0, label);
}
