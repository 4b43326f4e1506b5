//! A PNG of each page's board, for link previews.

use super::files::{Files, add_hashed};
use crate::document::Document;
use rayon::prelude::*;
use std::collections::{HashMap, HashSet};
use tiny_skia::{Color, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};
use widgets::author::{Ink, Shape, Sketch};

const SIZE: (u32, u32) = (1200, 630);
/// The middle part that the board keeps to, which outlasts KakaoTalk's crop to 2:1.
const SAFE: (f32, f32) = (1000.0, 500.0);

/// Adds the pictures to `files`, and returns each document's. A page without a board takes the
/// site's first.
pub fn pictures(documents: &[Document], files: &mut Files) -> Vec<Option<String>> {
    let sketches = || documents.iter().filter_map(|document| document.sketch.as_ref());
    let distinct: HashSet<_> = sketches().collect();
    let drawn: Vec<_> =
        distinct.into_par_iter().filter_map(|sketch| Some((sketch, png(sketch)?))).collect();
    let paths: HashMap<_, _> = drawn
        .into_iter()
        .map(|(sketch, png)| (sketch, add_hashed(files, "board", "png", png)))
        .collect();
    let mut public = documents.iter().filter(|document| document.private.is_none());
    let first = public.find_map(|document| document.sketch.as_ref());
    documents
        .iter()
        .map(|document| paths.get(document.sketch.as_ref().or(first)?).cloned())
        .collect()
}

fn png(sketch: &Sketch) -> Option<Vec<u8>> {
    let columns = sketch.iter().map(|shape| shape.at.0 + shape.size.0).max()? as f32;
    let rows = sketch.iter().map(|shape| shape.at.1 + shape.size.1).max()? as f32;
    let cell = (SAFE.0 / columns).min(SAFE.1 / rows).min(150.0);
    let (left, top) = ((SIZE.0 as f32 - cell * columns) / 2.0, (SIZE.1 as f32 - cell * rows) / 2.0);
    let mut picture = Pixmap::new(SIZE.0, SIZE.1)?;
    picture.fill(Color::from_rgba8(0xFA, 0xF6, 0xEC, 0xFF));
    for shape in sketch {
        draw(&mut picture, shape, Transform::from_scale(cell, cell).post_translate(left, top))?;
    }
    picture.encode_png().ok()
}

fn draw(picture: &mut Pixmap, shape: &Shape, place: Transform) -> Option<()> {
    let ((red, green, blue), corner) = match shape.ink {
        Ink::Cell => ((0xE6, 0xD9, 0xBA), 0.06),
        Ink::Stone => ((0x33, 0x36, 0x3B), 0.06),
        Ink::Player(0) => ((0x00, 0x72, 0xB2), 0.2),
        Ink::Player(_) => ((0xD5, 0x5E, 0x00), 0.2),
    };
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 0xFF);
    let bounds = Rect::from_xywh(
        shape.at.0 as f32,
        shape.at.1 as f32,
        shape.size.0 as f32,
        shape.size.1 as f32,
    )?;
    let margin = corner + if shape.round { 0.1 } else { 0.04 };
    let inner = bounds.inset(margin, margin)?;
    let path =
        if shape.round { PathBuilder::from_oval(inner)? } else { PathBuilder::from_rect(inner) };
    // A round-joined outline gives the box its corners.
    let outline = Stroke { width: 2.0 * corner, line_join: LineJoin::Round, ..Stroke::default() };
    picture.fill_path(&path, &paint, FillRule::Winding, place, None);
    picture.stroke_path(&path, &paint, &outline, place, None);
    Some(())
}
