//! Decides which short lines are headings, and of what level.

use super::block::{Block, Kind};
use super::numbering::{self, Number};
use super::sentence::{MAX_HEADING, is_field, is_finished, is_like_heading, names_section};

/// How many of the latest series a number may continue.
const MAX_OPEN_SERIES: usize = 64;

/// Numbered blocks that count up, wherever they stand.
struct Series {
    members: Vec<usize>,
    last: Number,
}

pub fn find_headings(source: &str, blocks: &mut [Block]) {
    let mut is_short: Vec<bool> =
        (0..blocks.len()).map(|index| could_head(source, blocks, index)).collect();
    list_items(source, blocks, &mut is_short);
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

fn could_head(source: &str, blocks: &[Block], index: usize) -> bool {
    let block = &blocks[index];
    let text = &source[block.content..block.span.end];
    let is_plain_field = |block: &Block| {
        let text = &source[block.span.clone()];
        matches!(block.kind, Kind::Paragraph) && is_like_heading(text) && is_field(text)
    };
    // Lines such as `인원: 두 명` and `시간: 5분` together are data.
    let is_data = || {
        is_plain_field(block)
            && (!block.follows_blank && index > 0 && is_plain_field(&blocks[index - 1])
                || blocks
                    .get(index + 1)
                    .is_some_and(|next| !next.follows_blank && is_plain_field(next)))
    };
    matches!(block.kind, Kind::Paragraph | Kind::Bullet | Kind::Numbered(_))
        && is_like_heading(text)
        && !text.contains('\n')
        && !is_data()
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
