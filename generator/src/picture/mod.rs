//! Pictures: their size, and the copy that pages show of a large photo or a TIFF.

mod smaller;
mod svg;
mod whole;

pub use smaller::HEAVY_BYTES;

use crate::location::MAX_BYTES;
use crate::source::{Entry, File, suffix};
use image::metadata::Orientation;
use image::{ImageDecoder, ImageReader};
use messages::Problem;
use messages::tr;
use std::collections::HashMap;
use std::io::{self, Cursor};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// What a page needs to show a picture.
#[derive(Default)]
pub struct Prepared {
    /// The width and height of what is shown, upright. Neither is 0.
    pub size: Option<(u32, u32)>,
    pub smaller: Option<Smaller>,
    pub warning: Option<Problem>,
    /// Why it would show as broken.
    pub error: Option<Problem>,
}

/// The copy that pages show in place of a large photo.
pub struct Smaller {
    /// Its path in the site, which holds a hash of the original.
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
}

/// The pictures prepared so far. Each is prepared once, however many pages and builds show it.
#[derive(Clone, Default)]
pub struct Cache(Arc<Mutex<HashMap<String, (Entry, Slot)>>>);

type Slot = Arc<OnceLock<Result<Arc<Prepared>, Problem>>>;

impl Cache {
    pub fn prepare(&self, file: &File) -> Result<Arc<Prepared>, Problem> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let fresh = || (file.entry.clone(), Slot::default());
        let (entry, slot) = known.entry(file.entry.name.clone()).or_insert_with(fresh);
        if *entry != file.entry || matches!(slot.get(), Some(Err(_))) {
            (*entry, *slot) = fresh();
        }
        let slot = slot.clone();
        drop(known);
        // A decoder that fails on a damaged file must not end the build.
        let attempt =
            || catch_unwind(AssertUnwindSafe(|| prepare(file))).unwrap_or(Ok(Prepared::default()));
        slot.get_or_init(|| attempt().map(Arc::new).map_err(|error| file.unreadable(&error)))
            .clone()
    }
}

fn prepare(file: &File) -> io::Result<Prepared> {
    let (is_svg, length) = (suffix(&file.entry.name) == "svg", file.entry.size);
    let refused = |problem| Ok(Prepared { error: Some(problem), ..Prepared::default() });
    // One that is larger is refused for its location.
    let bytes = file.start(MAX_BYTES)?;
    if let Err(problem) = whole::check(&bytes, is_svg) {
        return if length > MAX_BYTES { Ok(Prepared::default()) } else { refused(problem) };
    }
    if is_svg {
        let head = &bytes[..bytes.len().min(svg::HEAD_BYTES)];
        return Ok(Prepared {
            size: svg::size(&String::from_utf8_lossy(head)),
            ..Prepared::default()
        });
    }
    let mut prepared = Prepared { size: upright_size(&bytes), ..Prepared::default() };
    match smaller::copy(&bytes, prepared.size, &*file.source) {
        Ok(Some((smaller, size))) => {
            (prepared.smaller, prepared.size) = (Some(smaller), Some(size))
        }
        Ok(None) => {}
        Err(smaller::Failure::TooLarge(problem)) => prepared.warning = Some(problem),
        Err(smaller::Failure::Damaged) => {
            let fix = tr!("open it in a picture editor, and save it again as a JPEG or PNG file");
            return refused(Problem::new(
                tr!("this picture is damaged, or in a form that we can't read"),
                fix,
            ));
        }
    }
    Ok(prepared)
}

/// A decoder for JPEG, PNG, WebP or TIFF, which has read no more than the header.
fn decoder(bytes: &[u8]) -> Option<impl ImageDecoder> {
    ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?.into_decoder().ok()
}

pub(crate) fn upright_size(bytes: &[u8]) -> Option<(u32, u32)> {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    let size = match decoder(bytes) {
        Some(mut decoder) => match (decoder.dimensions(), decoder.orientation()) {
            ((width, height), Ok(Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH)) => {
                (height, width)
            }
            (size, _) => size,
        },
        None => {
            let size = imagesize::blob_size(bytes).ok()?;
            (size.width.try_into().ok()?, size.height.try_into().ok()?)
        }
    };
    (size.0 > 0 && size.1 > 0).then_some(size)
}

#[cfg(test)]
mod tests;
