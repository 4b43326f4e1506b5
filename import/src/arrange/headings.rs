//! Headings, which many authors make only by choosing larger letters.

use crate::document::{Block, Inline, Look, Paragraph, Role};
use std::collections::{BTreeMap, BTreeSet};

/// The most characters in a heading that is known by its look, and in one of an outline.
const MAX_GUESSED: usize = 50;
const MAX_STATED: usize = 100;

/// How many blocks, such as a line for the student's name, may stand above the title.
const MAX_ABOVE_TITLE: usize = 4;

/// Makes headings of the short lines in large letters, unless the document has styles for them.
pub fn find(paragraphs: &mut [&mut Paragraph]) {
    for paragraph in paragraphs.iter_mut() {
        let length = paragraph.text().trim().chars().count();
        if is_heading(paragraph) && !(1..=MAX_STATED).contains(&length) {
            paragraph.role = Role::Text;
        }
    }
    let mut amounts = BTreeMap::new();
    for (text, look) in paragraphs.iter().flat_map(|paragraph| words(paragraph)) {
        *amounts.entry(look.size).or_insert(0) += text.len();
    }
    let Some((&usual, _)) = amounts.iter().rev().max_by_key(|(_, amount)| **amount) else { return };
    let has_styles = paragraphs.iter().any(|it| matches!(it.role, Role::Heading(1..)));
    let guessed = if has_styles { paragraphs.len().min(1) } else { paragraphs.len() };
    let sizes: Vec<_> = paragraphs[..guessed].iter().map(|it| size_as_heading(it, usual)).collect();
    let ranks: BTreeSet<_> = sizes.iter().flatten().collect();
    for (paragraph, size) in paragraphs.iter_mut().zip(&sizes) {
        if let Some(size) = size {
            let larger = ranks.range::<&u32, _>(size..).take(3).count();
            paragraph.role = Role::Heading(if has_styles { 0 } else { larger });
        }
    }
}

fn is_heading(paragraph: &Paragraph) -> bool {
    matches!(paragraph.role, Role::Heading(_))
}

fn words(paragraph: &Paragraph) -> impl Iterator<Item = (&str, &Look)> {
    paragraph.inlines.iter().filter_map(|inline| match inline {
        Inline::Text(text, look) if text.contains(char::is_alphanumeric) => Some((&**text, look)),
        _ => None,
    })
}

/// The size of its letters, if the paragraph looks like a heading among text of the `usual` size.
fn size_as_heading(paragraph: &Paragraph, usual: u32) -> Option<u32> {
    let size = words(paragraph).map(|(_, look)| look.size).min()?;
    let is_bold = words(paragraph).all(|(_, look)| look.is_bold);
    let stands_out = size > usual && (is_bold || size - usual >= usual / 5);
    (paragraph.role == Role::Text && stands_out && is_name(paragraph)).then_some(size)
}

/// Whether the paragraph is a few words that make no sentence and leave no blank.
fn is_name(paragraph: &Paragraph) -> bool {
    let text = paragraph.text();
    let words = text.trim();
    let is_text = |inline: &Inline| !matches!(inline, Inline::Picture { .. } | Inline::Formula(_));
    words.contains(char::is_alphabetic)
        && words.chars().nth(MAX_GUESSED).is_none()
        && !words.ends_with(['.', ',', ':'])
        && !["__", "(  "].iter().any(|blank| words.contains(blank))
        && paragraph.inlines.iter().all(is_text)
}

/// Starts the lesson with a title at level 1, and numbers the other headings from 2 with no gaps.
pub fn put_title_first(blocks: &mut Vec<Block>, name: &str) {
    let level = |block: &Block| match block {
        Block::Paragraph(Paragraph { role: Role::Heading(level), .. }) => Some(*level),
        _ => None,
    };
    let top = blocks.iter().filter_map(level).min();
    let is_top = |block: &Block| top.is_some() && level(block) == top;
    let is_alone = top == Some(0) || blocks.iter().filter(|block| is_top(block)).count() == 1;
    let opens_with_name = matches!(&blocks[..], [Block::Paragraph(first), _, ..]
        if first.role == Role::Text && is_name(first) && top.is_none());
    let found = blocks.iter().take(MAX_ABOVE_TITLE + 1).position(is_top).filter(|_| is_alone);
    let mut title = match found.or(opens_with_name.then_some(0)) {
        Some(index) => blocks.remove(index),
        None => {
            let inlines = vec![Inline::Text(name.into(), Look::default())];
            Block::Paragraph(Paragraph { role: Role::Text, inlines })
        }
    };
    let mut above = Vec::new();
    for paragraph in blocks.iter_mut().filter_map(Block::as_paragraph) {
        if let Role::Heading(level) = &mut paragraph.role {
            above.retain(|outer| *outer < *level);
            above.push(*level);
            *level = (above.len() + 1).min(6);
        }
    }
    if let Some(title) = title.as_paragraph() {
        title.role = Role::Heading(1);
    }
    blocks.insert(0, title);
}
