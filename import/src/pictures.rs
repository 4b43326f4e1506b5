//! A document's pictures as files, cut to the part that the document shows.

use crate::document::Inline;
use crate::missing::Missing;
use crate::refusal::Refusal;
use image::codecs::{bmp::BmpDecoder, jpeg::JpegDecoder, jpeg::JpegEncoder};
use image::codecs::{png::PngDecoder, png::PngEncoder};
use image::{DynamicImage, ImageDecoder, ImageFormat};
use std::collections::HashMap;
use std::io::Cursor;

/// The most bytes of pixels in one picture that is drawn again, and in all of a document's.
const MAX_DECODED: u64 = 160 << 20;
const MAX_DECODED_IN_ALL: u64 = 1 << 30;

/// A picture of a lesson.
#[derive(Debug)]
pub struct Picture {
    /// Its path from the lesson's folder.
    pub path: String,
    /// Its file.
    pub bytes: Vec<u8>,
}

/// How a document shows a picture.
#[derive(Default)]
pub struct Shown<'a> {
    pub description: &'a str,
    /// Its width on the page, in CSS pixels.
    pub pixels: u32,
    pub crop: Crop,
}

/// The left, top, right and bottom edges of what is shown.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Crop {
    pub edges: [i32; 4],
    /// The whole picture's width and height in the same unit. With none, a pixel is 75 of them.
    pub whole: Option<[i32; 2]>,
}

impl Crop {
    /// The left, top, width and height to keep of so many pixels, unless that is about all.
    fn of(self, (width, height): (u32, u32)) -> Option<[u32; 4]> {
        let sides = [width, height].map(f64::from);
        let whole = self.whole.map_or(sides.map(|side| side * 75.0), |whole| whole.map(f64::from));
        let share = |edge: usize| (f64::from(self.edges[edge]) / whole[edge % 2]).clamp(0.0, 1.0);
        let is_cut = share(2) - share(0) < 0.99 || share(3) - share(1) < 0.99;
        let [left, top, right, bottom] =
            [0, 1, 2, 3].map(|edge| (share(edge) * sides[edge % 2]).round() as u32);
        (is_cut && left < right && top < bottom).then(|| [left, top, right - left, bottom - top])
    }
}

pub struct Pictures<'a> {
    stem: &'a str,
    is_taken: &'a dyn Fn(&str) -> bool,
    files: Vec<Picture>,
    /// The path that each part of the document has with each crop, if it can be shown.
    paths: HashMap<(String, Crop), Option<String>>,
    last_number: usize,
    decoded: u64,
}

impl<'a> Pictures<'a> {
    pub fn new(stem: &'a str, is_taken: &'a dyn Fn(&str) -> bool) -> Pictures<'a> {
        let (files, paths) = Default::default();
        Pictures { stem, is_taken, files, paths, last_number: 0, decoded: 0 }
    }

    /// The picture in the document's `part`, whose bytes are read only the first time.
    pub fn add(
        &mut self,
        part: &str,
        shown: Shown,
        read: impl FnOnce() -> Result<Vec<u8>, Refusal>,
    ) -> Result<Inline, Refusal> {
        let key = (part.to_string(), shown.crop);
        if !self.paths.contains_key(&key) {
            let file = match read() {
                Err(Refusal::TooLarge) => return Err(Refusal::TooLarge),
                bytes => bytes.ok().and_then(|bytes| self.for_the_web(bytes, shown.crop)),
            };
            let path = file.map(|(bytes, suffix)| self.keep(bytes, suffix));
            self.paths.insert(key.clone(), path);
        }
        if self.decoded > MAX_DECODED_IN_ALL {
            return Err(Refusal::TooLarge);
        }
        // A program's own description names the file on the author's computer.
        let is_automatic = shown.description.contains('\\')
            || shown.description.matches('/').count() > 1
            || ["그림입니다", "원본 그림의"].iter().any(|words| shown.description.contains(words));
        let description = if is_automatic { "" } else { shown.description }.into();
        Ok(match self.paths[&key].clone() {
            Some(path) => Inline::Picture { path, description, pixels: shown.pixels },
            None => Inline::Missing(Missing::Picture),
        })
    }

    pub fn finish(self) -> Vec<Picture> {
        self.files
    }

    fn keep(&mut self, bytes: Vec<u8>, suffix: &str) -> String {
        let stem: String =
            self.stem.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(50).collect();
        loop {
            self.last_number += 1;
            let path = format!("images/{stem}-{}.{suffix}", self.last_number);
            if !(self.is_taken)(&path) {
                self.files.push(Picture { path: path.clone(), bytes });
                return path;
            }
        }
    }

    /// The file to publish and its suffix. What was cropped away may be an answer or a face.
    fn for_the_web(&mut self, bytes: Vec<u8>, crop: Crop) -> Option<(Vec<u8>, &'static str)> {
        let format = image::guess_format(&bytes).ok()?;
        let file = Cursor::new(&bytes);
        let (decoder, suffix): (Box<dyn ImageDecoder>, _) = match format {
            ImageFormat::Png => (Box::new(PngDecoder::new(file).ok()?), "png"),
            ImageFormat::Bmp => (Box::new(BmpDecoder::new(file).ok()?), "png"),
            ImageFormat::Jpeg => (Box::new(JpegDecoder::new(file).ok()?), "jpg"),
            ImageFormat::Gif => {
                let side = |at| Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?).into());
                return crop.of((side(6)?, side(8)?)).is_none().then_some((bytes, "gif"));
            }
            _ => return None,
        };
        let kept = crop.of(decoder.dimensions());
        if kept.is_none() && format != ImageFormat::Bmp {
            drop(decoder);
            return Some((bytes, suffix));
        }
        self.decoded += Some(decoder.total_bytes()).filter(|&size| size <= MAX_DECODED)?;
        let mut picture = DynamicImage::from_decoder(decoder).ok()?;
        if let Some([left, top, width, height]) = kept {
            picture = picture.crop_imm(left, top, width, height);
        }
        let mut written = Vec::new();
        let outcome = match format {
            ImageFormat::Jpeg => {
                picture.write_with_encoder(JpegEncoder::new_with_quality(&mut written, 90))
            }
            _ => picture.write_with_encoder(PngEncoder::new(&mut written)),
        };
        outcome.ok().map(|()| (written, suffix))
    }
}
