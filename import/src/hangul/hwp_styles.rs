//! The `DocInfo` stream of a `.hwp` file, whose records are numbered by their order.

use super::records::Record;
use super::styles::{CharacterShape, DIGITS, Head, ParagraphShape, Styles};
use crate::document::Look;
use crate::numbering::Level;

const BORDER_FILL: u32 = 20;
const CHARACTER_SHAPE: u32 = 21;
const NUMBERING: u32 = 23;
const PARAGRAPH_SHAPE: u32 = 25;
const STYLE: u32 = 26;

const WHITE: u32 = 0xFF_FFFF;

pub fn read(records: &[&Record]) -> Styles {
    let tagged = |tag| records.iter().copied().filter(move |record| record.tag == tag);
    let fills = |is_wanted: fn(&Record) -> bool| {
        (1..).zip(tagged(BORDER_FILL)).filter(|(_, it)| is_wanted(it)).map(|(id, _)| id).collect()
    };
    Styles {
        characters: (0..).zip(tagged(CHARACTER_SHAPE).map(character_shape)).collect(),
        paragraphs: (0..).zip(tagged(PARAGRAPH_SHAPE).map(paragraph_shape)).collect(),
        numberings: (1..).zip(tagged(NUMBERING).map(levels)).collect(),
        names: (0..).zip(tagged(STYLE).map(|style| style.text(0).0)).collect(),
        fills: fills(|fill| fill.word(32) > 1 || fill.word(32) == 1 && is_colour(fill.word(36))),
        picture_fills: fills(|fill| fill.word(32) & 2 != 0),
    }
}

/// Whether a background is neither white nor none, which is written as more than white.
fn is_colour(colour: u32) -> bool {
    colour < WHITE
}

fn character_shape(record: &Record) -> CharacterShape {
    let bits = |first: u32, count: u32| (record.word(46) >> first) & ((1 << count) - 1);
    let look = Look {
        is_italic: bits(0, 1) == 1,
        is_bold: bits(1, 1) == 1,
        is_underlined: bits(2, 2) == 1,
        is_above: bits(15, 1) == 1,
        is_below: bits(16, 1) == 1,
        // Some versions set the flag on all text, with a shape of line that is never drawn.
        is_struck: bits(2, 2) == 2 || bits(18, 3) != 0 && bits(26, 4) < 13,
        size: record.word(42),
        ..Look::default()
    };
    CharacterShape { look, is_white: record.word(52) == WHITE && !is_colour(record.word(60)) }
}

fn paragraph_shape(record: &Record) -> ParagraphShape {
    let head = match (record.word(0) >> 23) & 3 {
        1 => Head::Outline,
        2 => Head::Number(record.short(30)),
        3 => Head::Bullet,
        _ => Head::None,
    };
    ParagraphShape { head, level: (record.word(0) >> 25) as usize & 7, fill: record.short(32) }
}

fn levels(record: &Record) -> Vec<Level> {
    let (mut levels, mut at) = (Vec::new(), 0);
    for _ in 0..7 {
        let digits = DIGITS.get((record.word(at) >> 5) as usize & 15).map(|(_, digits)| *digits);
        let (pattern, end) = record.text(at + 12);
        levels.push(Level { pattern, digits: digits.unwrap_or_default(), start: 1 });
        at = end;
    }
    for (index, level) in levels.iter_mut().enumerate() {
        level.start = record.word(at + 2 + 4 * index).max(1);
    }
    levels
}
