//! The metadata of photos.

use super::exif::{self, Holder};
use super::{Refusal, search, video};
use std::ops::Range;

const EXIF: &[u8] = b"Exif\0";

/// The brands of HEIC, AVIF and Canon's raw files.
const BRANDS: [&[u8]; 11] = [
    b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1", b"avif", b"avis",
    b"crx ",
];

/// The elements that may hold a whole XMP packet.
const XMP: [&str; 3] = ["x:xmpmeta", "x:xapmeta", "rdf:RDF"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Png,
    WebP,
    Tiff,
    BigTiff,
    /// One whose metadata is found by its signature alone.
    Other,
}

pub fn format(bytes: &[u8]) -> Option<Format> {
    match bytes {
        [0xFF, 0xD8, 0xFF, ..] => Some(Format::Jpeg),
        [0x89, b'P', b'N', b'G', ..] => Some(Format::Png),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Format::WebP),
        [b'I', b'I', b'*' | b'U', 0, ..] | [b'M', b'M', 0, b'*', ..] => Some(Format::Tiff),
        [b'I', b'I', b'R', b'O', 8, 0, ..] => Some(Format::Tiff),
        [b'I', b'I', b'+', 0, ..] | [b'M', b'M', 0, b'+', ..] => Some(Format::BigTiff),
        [_, _, _, _, b'f', b't', b'y', b'p', brand @ ..] => {
            BRANDS.iter().any(|known| brand.starts_with(known)).then_some(Format::Other)
        }
        _ => {
            let starts: [&[u8]; 4] = [b"GIF89a", b"\0\0\0\x0CJXL ", b"8BPS\0", b"FUJIFILMCCD"];
            starts.iter().any(|start| bytes.starts_with(start)).then_some(Format::Other)
        }
    }
}

/// Blanks the place and the previews. What follows the end of a JPEG, PNG or WebP is dropped:
/// phones put a video or larger previews there, and editors have left the uncropped picture.
pub(super) fn clean(bytes: &mut Vec<u8>, format: Format) -> Result<(), Refusal> {
    match format {
        Format::Jpeg => jpeg(bytes),
        Format::Png => png(bytes),
        Format::WebP => webp(bytes),
        Format::BigTiff => return Err(Refusal::Unreadable),
        Format::Tiff if !exif::blank(bytes, Holder::File) => return Err(Refusal::Unreadable),
        // HEIC and JPEG XL may compress their metadata.
        Format::Other
            if [&b"+xml\0deflate"[..], b"brobExif", b"brobxml "]
                .iter()
                .any(|mark| search::holds(bytes, mark)) =>
        {
            return Err(Refusal::Unreadable);
        }
        Format::Tiff | Format::Other => video::blank_carried(bytes)?,
    }
    // A PNG has a checksum for each chunk, which this would break.
    if format != Format::Png {
        search::blank_exif(bytes);
        search::blank_elements(bytes, &XMP);
    }
    Ok(())
}

const END_OF_IMAGE: u8 = 0xD9;

/// A JPEG's first segment from `at` on: its marker and its data.
fn segment(bytes: &[u8], mut at: usize) -> Option<(u8, Range<usize>)> {
    loop {
        // Decoders pass over padding and stray bytes, and the pixels hold no marker.
        at += memchr::memchr(0xFF, bytes.get(at..)?)? + 1;
        match bytes[at..] {
            [END_OF_IMAGE, ..] => return Some((END_OF_IMAGE, at + 1..at + 1)),
            [0xFF | 0x00 | 0x01 | 0xD0..=0xD8, ..] => {}
            [marker, high, low, ..] => {
                let end = at + 1 + usize::from(u16::from_be_bytes([high, low]));
                return Some((marker, at + 3..end.clamp(at + 3, bytes.len())));
            }
            _ => return None,
        }
    }
}

/// How many of `bytes` the picture takes, unless it is cut off.
pub fn jpeg_length(bytes: &[u8]) -> Option<usize> {
    let mut segments = std::iter::successors(segment(bytes, 2), |last| segment(bytes, last.1.end));
    segments.find(|(marker, _)| *marker == END_OF_IMAGE).map(|(_, end)| end.end)
}

fn jpeg(bytes: &mut Vec<u8>) {
    const COMMENT: u8 = 0xFE;
    /// What a JFIF header holds before its thumbnail's width and height.
    const JFIF_BYTES: usize = 12;
    let mut at = 2;
    while let Some((marker, place)) = segment(bytes, at) {
        at = place.end;
        let data = &mut bytes[place.clone()];
        match marker {
            END_OF_IMAGE => return bytes.truncate(at),
            0xE0 if data.starts_with(b"JFIF\0") => {
                data.iter_mut().skip(JFIF_BYTES).for_each(|byte| *byte = 0)
            }
            0xE1 if data.starts_with(EXIF) => exif_block(data),
            // The colours need these two.
            0xE2 if data.starts_with(b"ICC_PROFILE") => {}
            0xEE => {}
            0xE0..=0xEF => {
                data.fill(0);
                bytes[place.start - 3] = COMMENT;
            }
            _ => {}
        }
    }
}

/// The name and the data of the PNG chunk at `at`. The data may be cut off.
fn chunk(bytes: &[u8], at: usize) -> Option<([u8; 4], Range<usize>)> {
    let &[a, b, c, d, e, f, g, h] = bytes.get(at..at.checked_add(8)?)? else { return None };
    Some(([e, f, g, h], at + 8..(at + 8).saturating_add(u32::from_be_bytes([a, b, c, d]) as usize)))
}

/// How many of `bytes` the picture takes, unless it is cut off.
pub fn png_length(bytes: &[u8]) -> Option<usize> {
    let mut chunks =
        std::iter::successors(chunk(bytes, 8), |last| chunk(bytes, last.1.end.saturating_add(4)));
    let (_, last) = chunks.find(|(name, _)| name == b"IEND")?;
    Some(last.end.saturating_add(4).min(bytes.len()))
}

fn png(bytes: &mut Vec<u8>) {
    bytes.truncate(png_length(bytes).unwrap_or(bytes.len()));
    let mut at = 8;
    while let Some((name, place)) = chunk(bytes, at) {
        at = place.end.saturating_add(4);
        let end = place.end.min(bytes.len());
        let (kind, data) = bytes[place.start - 4..end].split_at_mut(4);
        let is_text = matches!(&name, b"tEXt" | b"zTXt" | b"iTXt");
        if matches!(&name, b"eXIf" | b"exIf") {
            exif_block(data);
        } else if is_text && is_metadata(data) || &name == b"caBX" {
            // A private chunk, which decoders skip.
            kind.copy_from_slice(b"blNk");
            data.fill(0);
        } else {
            continue;
        }
        let sum = crc32fast::hash(&bytes[place.start - 4..end]).to_be_bytes();
        if let Some(old) = bytes.get_mut(end..at) {
            old.copy_from_slice(&sum);
        }
    }
}

/// Whether a text chunk's keyword is one under which editors keep EXIF, XMP or IPTC.
fn is_metadata(text: &[u8]) -> bool {
    let keyword = text[..text.len().min(32)].to_ascii_lowercase();
    let starts = ["xml:com.adobe.xmp", "raw profile type", "exif:", "xmp:", "iptc:", "gps"];
    starts.iter().any(|start| keyword.starts_with(start.as_bytes()))
}

fn webp(bytes: &mut Vec<u8>) {
    const HAS_XMP: u8 = 0b100;
    let length = u32::from_le_bytes([bytes[4], bytes[5], bytes[6], bytes[7]]);
    bytes.truncate((length as usize).saturating_add(8));
    let mut at = 12;
    while let Some(&[.., a, b, c, d]) = bytes.get(at..at + 8) {
        let length = u32::from_le_bytes([a, b, c, d]) as usize;
        let end = (at + 8).saturating_add(length).min(bytes.len());
        let (header, data) = bytes[at..end].split_at_mut(8);
        match (&header[..4], &mut *data) {
            (b"VP8X", [flags, ..]) => *flags &= !HAS_XMP,
            (b"EXIF", _) => exif_block(data),
            (b"XMP " | b"C2PA", _) => {
                header[..4].copy_from_slice(b"JUNK");
                data.fill(0);
            }
            _ => {}
        }
        at = end + length % 2;
    }
}

/// Blanks the location in an EXIF block, or all of one that can't be read.
fn exif_block(data: &mut [u8]) {
    let header = if data.starts_with(EXIF) { data.len().min(6) } else { 0 };
    let tiff = &mut data[header..];
    if !exif::blank(tiff, Holder::Block) {
        exif::keep_only_orientation(tiff);
    }
}
