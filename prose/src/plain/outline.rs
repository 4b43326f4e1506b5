//! Decides which short lines are headings, and of what level.

use super::block::{Block, Kind};
use super::heading;
use super::numbering;
use super::sentence::{MAX_HEADING, is_finished, names_section};
use crate::marker::Number;

/// How many of the latest series a number may continue.
const MAX_OPEN_SERIES: usize = 64;

/// Numbered blocks that count up, wherever they stand.
struct Series {
    members: Vec<usize>,
    last: Number,
}

pub fn find_headings(source: &str, blocks: &mut [Block]) {
    let mut is_short = heading::find_short(source, blocks);
    list_items(source, blocks, &mut is_short);
    if heading::is_jottings(source, blocks, &is_short) {
        unmark_remarks(source, blocks);
        heading::thin_jottings(source, blocks, &mut is_short);
    } else {
        heading::thin_essay(source, blocks, &mut is_short);
    }
    for (block, _) in blocks.iter_mut().zip(&is_short).filter(|(_, is_short)| **is_short) {
        if matches!(block.kind, Kind::Paragraph) {
            let parts = numbering::parts(&source[block.span.clone()]);
            block.kind = Kind::Heading((parts + 1).clamp(2, 6));
        }
    }
    for index in 0..blocks.len() {
        if is_short[index] && has_section_sign(source, blocks, index) {
            blocks[index].kind = Kind::Heading(2);
        }
    }
    number_headings(blocks, &is_short);
    lower_labelled(source, blocks, &is_short);
}

/// Among jottings, `# ` also starts a remark: a sentence, or a line with nothing under it.
fn unmark_remarks(source: &str, blocks: &mut [Block]) {
    let is_marked = |block: &Block| {
        matches!(block.kind, Kind::Heading(2)) && source[block.span.clone()].starts_with("# ")
    };
    let mut follows_remark = false;
    for index in 0..blocks.len() {
        let (block, next) = (&blocks[index], blocks.get(index + 1));
        let words = source[block.content..block.span.end].trim_start();
        let is_remark = is_marked(block)
            && (next.is_none_or(is_marked)
                || words.chars().nth(MAX_HEADING).is_some()
                || words.ends_with(',')
                || is_finished(words) && !words.ends_with('?')
                || follows_remark && !block.follows_blank && Number::read(words).is_none());
        if is_remark {
            blocks[index].kind = Kind::Paragraph;
        }
        follows_remark = is_remark;
    }
}

/// Puts sections such as `사례 1` and `사례 2` under the heading before them.
fn lower_labelled(source: &str, blocks: &mut [Block], is_short: &[bool]) {
    // The headings that the next one may go under: the level and the label of each.
    let mut above: Vec<(usize, Option<&str>)> = Vec::new();
    for (block, &is_guessed) in blocks.iter_mut().zip(is_short) {
        let Kind::Heading(level) = &mut block.kind else { continue };
        let label = numbering::label(&source[block.span.clone()]).filter(|_| is_guessed);
        if label.is_some() {
            let sibling = above.iter().position(|(_, other)| *other == label);
            above.truncate(sibling.unwrap_or(above.len()));
            *level = above.last().map_or(2, |(parent, _)| (parent + 1).min(6));
        }
        above.retain(|(other, _)| other < level);
        above.push((*level, label));
    }
}

/// Makes a list of the short lines under each line that ends in a colon.
fn list_items(source: &str, blocks: &mut [Block], is_short: &mut [bool]) {
    for first in 1..blocks.len() {
        let lead = &blocks[first - 1];
        if matches!(lead.kind, Kind::Table(_) | Kind::Fence(_)) || !ends_in_colon(source, lead) {
            continue;
        }
        let indent = lead.indent + 2;
        let items = first..first + count_items(source, lead, &blocks[first..], &is_short[first..]);
        // Sums, boards and `이름: 값` lines are no list by themselves.
        if is_short[items.clone()].contains(&true) {
            for index in items {
                blocks[index].kind = Kind::Bullet;
                blocks[index].indent = indent;
                is_short[index] = false;
            }
        }
    }
}

/// How many of the blocks `below` a line with a colon are its items.
fn count_items(source: &str, lead: &Block, below: &[Block], is_short: &[bool]) -> usize {
    let text = |block: &Block| &source[block.span.clone()];
    let is_item = |(n, block): &(usize, &Block)| {
        let text = text(block);
        matches!(block.kind, Kind::Paragraph)
            && (*n == 0 || !block.follows_blank)
            && block.indent >= below[0].indent
            && text.chars().nth(MAX_HEADING).is_none()
            && !is_finished(text)
            && (numbering::parts(text) < 2 || !is_short[*n])
    };
    let mut count = below.iter().enumerate().take_while(is_item).count();
    // The last line may head the text right under it. A colon promises two items or more,
    // so the second line does so only if it has a section's name.
    if let Some(next) = below.get(count).filter(|next| count > 1 && !next.follows_blank) {
        let last = &below[count - 1];
        let has_text = !is_short[count] && !matches!(next.kind, Kind::Heading(_) | Kind::Rule);
        let is_heading = names_section(text(last))
            || !is_short[..count - 1].contains(&true)
            || count > 2 && has_text && !ends_in_colon(source, next);
        count -= usize::from(is_heading && is_short[count - 1] && last.indent <= lead.indent);
    }
    if below[0].follows_blank && count < 2 { 0 } else { count }
}

fn ends_in_colon(source: &str, block: &Block) -> bool {
    source[block.span.clone()].ends_with([':', '：'])
}

fn number_headings(blocks: &mut [Block], is_short: &[bool]) {
    let mut outer = None;
    for series in find_series(blocks, is_short) {
        let members = &series.members;
        // A list's items stand together; headings have their sections between them.
        let is_alone = |n: usize| {
            (n == 0 || members[n - 1] + 1 < members[n])
                && members.get(n + 1) != Some(&(members[n] + 1))
        };
        let is_outline =
            members.iter().all(|&index| is_short[index]) && (0..members.len()).any(is_alone);
        let level = level(blocks, members[0], outer);
        for (n, &index) in members.iter().enumerate() {
            if is_outline || is_short[index] && is_alone(n) {
                blocks[index].kind = Kind::Heading(level);
                blocks[index].content = blocks[index].span.start;
                outer = outer.max((level == 2).then_some(index));
            }
        }
    }
}

/// Whether the block starts with a sign such as `■` that its neighbours do not share.
fn has_section_sign(source: &str, blocks: &[Block], index: usize) -> bool {
    let sign = |index: usize| {
        blocks.get(index).and_then(|block| source[block.span.clone()].chars().next())
    };
    matches!(sign(index), Some('■' | '□' | '◆' | '◇' | '▶'))
        && index + 1 < blocks.len()
        && sign(index + 1) != sign(index)
        && index.checked_sub(1).and_then(sign) != sign(index)
}

fn find_series(blocks: &[Block], is_short: &[bool]) -> Vec<Series> {
    let mut all: Vec<Series> = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let Kind::Numbered(number) = block.kind else { continue };
        // Where a list inside section 2 ends at 2, a 3 could continue either.
        let fit = |series: &&mut Series| {
            let (first, last) = (series.members[0], series.members[series.members.len() - 1]);
            let touches = last + 1 == index
                && block.follows_blank == (last > first && blocks[last].follows_blank);
            let is_spread = last - first + 1 > series.members.len() || last == first;
            (
                blocks[last].indent == block.indent,
                is_short[last] == is_short[index],
                touches,
                is_spread,
            )
        };
        let recent = all.len().saturating_sub(MAX_OPEN_SERIES);
        match all[recent..].iter_mut().filter(|series| number.follows(series.last)).max_by_key(fit)
        {
            Some(series) => {
                series.members.push(index);
                series.last = number;
            }
            None => all.push(Series { members: vec![index], last: number }),
        }
    }
    all
}

/// The level of a series of headings that starts at `first`: lower if it starts right
/// under a heading, or before the block at `outer`, the last of an earlier series.
fn level(blocks: &[Block], first: usize, outer: Option<usize>) -> usize {
    match blocks[..first].last().map(|block| &block.kind) {
        Some(Kind::Heading(above)) => (above + 1).min(6),
        _ if outer.is_some_and(|outer| first < outer) => 3,
        _ => 2,
    }
}
