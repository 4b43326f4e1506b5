//! The smaller, upright copy of a large photo, or of a TIFF, which browsers don't show.

use super::{Smaller, decoder};
use crate::source::Source;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, ImageDecoder, ImageEncoder, ImageFormat, imageops};
use messages::Problem;
use messages::tr;
use std::sync::{Mutex, PoisonError};

/// The long side of a copy: over twice the width of the column.
const LONG_SIDE: f64 = 1600.0;
/// The width that a tall picture keeps, so that its text can be read.
const TALL_WIDTH: f64 = 1200.0;
/// A file that is lighter than this is a drawing, unless it is a JPEG.
pub const HEAVY_BYTES: usize = 500 << 10;
const QUALITY: u8 = 82;

/// The most memory that a decoded picture may take: 64 million pixels of a photo.
const MAX_DECODED_BYTES: u64 = 192_000_000;
/// Pictures that decode to more than this take turns.
const SHARED_DECODED_BYTES: u64 = 40_000_000;
static TURN: Mutex<()> = Mutex::new(());

/// Part of each copy's name. It changes whenever copies are made differently.
const RECIPE: u64 = 1;

/// A width and a height.
type Size = (u32, u32);

/// Why a picture has no copy.
pub enum Failure {
    /// The page can still show the file itself.
    TooLarge(Problem),
    Damaged,
}

/// The copy of a picture of this upright `size`, with its own size, unless it needs none.
pub fn copy(
    bytes: &[u8],
    size: Option<Size>,
    source: &dyn Source,
) -> Result<Option<(Smaller, Size)>, Failure> {
    let Some(size) = size.and_then(|size| wanted_size(bytes, size)) else {
        return if is_tiff(bytes) { Err(Failure::Damaged) } else { Ok(None) };
    };
    let hash = xxhash_rust::xxh3::xxh3_64_with_seed(bytes, RECIPE);
    let name = |suffix| format!("assets/photo-{hash:016x}.{suffix}");
    let earlier = ["jpg", "png"].into_iter().find_map(|suffix| {
        let copy = source.built_before(&name(suffix))?;
        let is_whole = copy.ends_with(b"\xFF\xD9") || copy.ends_with(b"IEND\xAE\x42\x60\x82");
        (is_whole && super::upright_size(&copy) == Some(size)).then_some((suffix, copy))
    });
    let (suffix, copy) = earlier.map_or_else(|| make(bytes, size), Ok)?;
    let is_better =
        copy.len() < bytes.len() || is_tiff(bytes) || is_jpeg(bytes) && bytes.len() < HEAVY_BYTES;
    Ok(is_better.then(|| (Smaller { name: name(suffix), bytes: copy.into() }, size)))
}

fn is_jpeg(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xFF\xD8")
}

fn is_tiff(bytes: &[u8]) -> bool {
    matches!(image::guess_format(bytes), Ok(ImageFormat::Tiff))
}

fn wanted_size(bytes: &[u8], (width, height): (u32, u32)) -> Option<(u32, u32)> {
    let (width, height) = (f64::from(width), f64::from(height));
    let scale = (LONG_SIDE / width.max(height)).max(TALL_WIDTH / width).min(1.0);
    let holds =
        |chunk: &[u8]| memchr::memmem::find(&bytes[..bytes.len().min(8192)], chunk).is_some();
    let is_heavy = bytes.len() >= HEAVY_BYTES;
    let is_large = match image::guess_format(bytes).ok()? {
        ImageFormat::Jpeg => is_heavy || scale < 0.8,
        // A copy of an animation would stand still.
        ImageFormat::Png => is_heavy && !holds(b"acTL"),
        ImageFormat::WebP => is_heavy && !holds(b"ANIM"),
        ImageFormat::Tiff => true,
        _ => false,
    };
    let scaled = |side: f64| (side * scale).round().max(1.0) as u32;
    is_large.then(|| (scaled(width), scaled(height)))
}

/// The copy's suffix and bytes.
fn make(bytes: &[u8], (width, height): (u32, u32)) -> Result<(&'static str, Vec<u8>), Failure> {
    let mut decoder = decoder(bytes).ok_or(Failure::Damaged)?;
    if decoder.total_bytes() > MAX_DECODED_BYTES {
        let message = tr!("this picture is too large to shrink, so readers download all of it");
        let problem = Problem::new(message, tr!("save it with fewer than 48 million pixels"));
        return Err(if is_tiff(bytes) { Failure::Damaged } else { Failure::TooLarge(problem) });
    }
    let _turn = (decoder.total_bytes() > SHARED_DECODED_BYTES)
        .then(|| TURN.lock().unwrap_or_else(PoisonError::into_inner));
    let orientation = decoder.orientation();
    let profile = decoder.icc_profile().ok().flatten();
    let profile = profile.filter(|profile| profile.get(16..20) == Some(b"RGB "));
    let mut picture = DynamicImage::from_decoder(decoder).map_err(|_| Failure::Damaged)?;
    if let Ok(orientation) = orientation {
        picture.apply_orientation(orientation);
    }
    // Averaging is fast and needs no more memory, but is coarse where few pixels go into each.
    let picture = match picture.width() >= 2 * width {
        true => picture.thumbnail_exact(width, height),
        false => picture.resize_exact(width, height, imageops::FilterType::CatmullRom),
    };
    encode(&picture, profile).map_err(|_| Failure::Damaged)
}

fn encode(
    picture: &DynamicImage,
    profile: Option<Vec<u8>>,
) -> image::ImageResult<(&'static str, Vec<u8>)> {
    fn write(
        mut encoder: impl ImageEncoder,
        picture: DynamicImage,
        profile: Option<Vec<u8>>,
    ) -> image::ImageResult<()> {
        if let Some(profile) = profile {
            encoder.set_icc_profile(profile).ok();
        }
        picture.write_with_encoder(encoder)
    }
    let mut bytes = Vec::new();
    let clear = picture.color().has_alpha().then(|| picture.to_rgba8());
    if let Some(clear) = clear.filter(|clear| clear.pixels().any(|pixel| pixel[3] < u8::MAX)) {
        let encoder = PngEncoder::new_with_quality(
            &mut bytes,
            CompressionType::Default,
            FilterType::Adaptive,
        );
        write(encoder, clear.into(), profile)?;
        return Ok(("png", bytes));
    }
    write(JpegEncoder::new_with_quality(&mut bytes, QUALITY), picture.to_rgb8().into(), profile)?;
    Ok(("jpg", bytes))
}
