//! The `header.xml` of a `.hwpx` file.

use super::styles::{CharacterShape, DIGITS, Head, ParagraphShape, Styles};
use crate::document::Look;
use crate::numbering::Level;
use crate::xml::{Element, Node};

pub fn read<'a>(header: Node<'a, 'a>) -> Styles {
    let listed = |name| header.within(name).filter_map(|it| Some((it.number::<u32>("id")?, it)));
    let fills = |is_wanted: fn(Node<'a, 'a>) -> bool| {
        listed("borderFill")
            .filter(|(_, it)| it.descendants().any(is_wanted))
            .map(|it| it.0)
            .collect()
    };
    Styles {
        characters: listed("charPr").map(|(id, it)| (id, character_shape(it))).collect(),
        paragraphs: listed("paraPr").map(|(id, it)| (id, paragraph_shape(it))).collect(),
        numberings: listed("numbering").map(|(id, it)| (id, levels(it))).collect(),
        names: listed("style").filter_map(|(id, it)| Some((id, it.get("name")?.into()))).collect(),
        fills: fills(|it| {
            matches!(it.name(), "gradation" | "imgBrush") || is_colour(it.get("faceColor"))
        }),
        picture_fills: fills(|it| it.name() == "imgBrush"),
    }
}

fn is_colour(colour: Option<&str>) -> bool {
    colour.is_some_and(|colour| colour.len() == 7 && !colour.eq_ignore_ascii_case("#FFFFFF"))
}

fn character_shape(shape: Node) -> CharacterShape {
    let has = |name| shape.child(name).is_some();
    let strike = shape.child("strikeout").and_then(|line| line.get("shape"));
    let look = Look {
        is_bold: has("bold"),
        is_italic: has("italic"),
        is_underlined: shape.child("underline").and_then(|it| it.get("type")) == Some("BOTTOM"),
        // Some versions give all text a line of the shape `3D`, which is never drawn.
        is_struck: strike.is_some_and(|shape| shape != "NONE" && !shape.contains("3D")),
        is_above: has("supscript"),
        is_below: has("subscript"),
        size: shape.number("height").unwrap_or(0),
        ..Look::default()
    };
    let is_white = shape.get("textColor").is_some_and(|it| it.eq_ignore_ascii_case("#FFFFFF"));
    CharacterShape { look, is_white: is_white && !is_colour(shape.get("shadeColor")) }
}

fn paragraph_shape(shape: Node) -> ParagraphShape {
    let fill = shape.child("border").and_then(|it| it.number("borderFillIDRef")).unwrap_or(0);
    let heading = shape.within("heading").next().unwrap_or(shape);
    let head = match heading.get("type") {
        Some("OUTLINE") => Head::Outline,
        Some("NUMBER") => Head::Number(heading.number("idRef").unwrap_or(0)),
        Some("BULLET") => Head::Bullet,
        _ => Head::None,
    };
    ParagraphShape { head, level: heading.number::<u8>("level").unwrap_or(0).into(), fill }
}

fn levels(numbering: Node) -> Vec<Level> {
    let levels = numbering.within("paraHead").map(|head| {
        let digits = DIGITS.iter().find(|(name, _)| head.get("numFormat") == Some(name));
        Level {
            pattern: head.text().unwrap_or("").into(),
            digits: digits.map(|(_, digits)| *digits).unwrap_or_default(),
            start: head.number("start").unwrap_or(1).max(1),
        }
    });
    levels.collect()
}
