//! The size that an SVG file states.

use prose::html::{Token, tokens};

/// How far into a file its root element is looked for.
pub const HEAD_BYTES: usize = 64 << 10;

/// Pixels to a unit.
const UNITS: [(&str, f64); 8] = [
    ("", 1.0),
    ("px", 1.0),
    ("pt", 96.0 / 72.0),
    ("pc", 16.0),
    ("em", 16.0),
    ("mm", 96.0 / 25.4),
    ("cm", 96.0 / 2.54),
    ("in", 96.0),
];

/// A drawing with only a `viewBox` fills the column, which is never wider than this.
const FULL_WIDTH: f64 = 1200.0;

pub fn size(text: &str) -> Option<(u32, u32)> {
    let root = tokens(text).find_map(|token| match token.value {
        Token::Tag(tag) if tag.name == "svg" => Some(tag),
        _ => None,
    })?;
    let find = |name| root.get(name).map(str::trim);
    let ratio = find("viewbox").and_then(ratio);
    let (width, height) = match (find("width").and_then(pixels), find("height").and_then(pixels)) {
        (Some(width), Some(height)) => (width, height),
        (Some(width), None) => (width, width / ratio?),
        (None, Some(height)) => (height * ratio?, height),
        (None, None) => (FULL_WIDTH, FULL_WIDTH / ratio?),
    };
    let whole = |side: f64| (0.5..1e6).contains(&side).then(|| side.round() as u32);
    whole(width).zip(whole(height))
}

fn pixels(length: &str) -> Option<f64> {
    let number = length.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let (_, scale) = UNITS.iter().find(|(unit, _)| *unit == &length[number.len()..])?;
    Some(number.parse::<f64>().ok()? * scale)
}

/// Width over height.
fn ratio(view_box: &str) -> Option<f64> {
    let numbers = view_box.split([' ', ',', '\t', '\r', '\n']).filter(|word| !word.is_empty());
    let mut sides = numbers.skip(2).map(|side| side.parse::<f64>().ok());
    Some(sides.next()?? / sides.next()??)
}
