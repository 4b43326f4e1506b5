//! The size that an SVG file states.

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
    let attributes = root_attributes(text)?;
    let find = |wanted| attributes.iter().find(|(name, _)| *name == wanted).map(|found| found.1);
    let ratio = find("viewBox").and_then(ratio);
    let (width, height) = match (find("width").and_then(pixels), find("height").and_then(pixels)) {
        (Some(width), Some(height)) => (width, height),
        (Some(width), None) => (width, width / ratio?),
        (None, Some(height)) => (height * ratio?, height),
        (None, None) => (FULL_WIDTH, FULL_WIDTH / ratio?),
    };
    let whole = |side: f64| (0.5..1e6).contains(&side).then(|| side.round() as u32);
    whole(width).zip(whole(height))
}

fn root_attributes(mut text: &str) -> Option<Vec<(&str, &str)>> {
    loop {
        text = &text[text.find('<')?..];
        if let Some(comment) = text.strip_prefix("<!--") {
            text = comment.split_once("-->")?.1;
        } else if let Some(rest) = text.strip_prefix("<svg") {
            text = rest;
            break;
        } else {
            text = &text[1..];
        }
    }
    let mut attributes = Vec::new();
    while let Some((name, rest)) = text.split_once('=').filter(|(name, _)| !name.contains('>')) {
        let rest = rest.trim_start();
        let quote = rest.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
        let (value, rest) = rest[1..].split_once(quote)?;
        attributes.push((name.trim(), value.trim()));
        text = rest;
    }
    Some(attributes)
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
