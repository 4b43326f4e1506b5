//! Pictures: their size, and the copy that pages show of a large photo or a TIFF.

mod smaller;
mod svg;
mod whole;

pub use smaller::HEAVY_BYTES;

use crate::location::MAX_BYTES;
use image::metadata::Orientation;
use image::{ImageDecoder, ImageReader};
use messages::tr;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::panic::catch_unwind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::SystemTime;
use widgets::author::Problem;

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
    pub bytes: Vec<u8>,
}

/// A file's length and time, which change when it does.
type Stamp = (u64, Option<SystemTime>);

/// The pictures prepared so far. Each is prepared once, however many pages and builds show it.
#[derive(Default)]
pub struct Cache(Mutex<HashMap<PathBuf, Entry>>);

#[derive(Default)]
struct Entry {
    stamp: Stamp,
    prepared: Arc<OnceLock<Arc<Prepared>>>,
}

impl Cache {
    /// Prepares the picture at `path`, taking its smaller copy from the folder `out` if it is there.
    pub fn prepare(&self, path: &Path, out: &Path) -> io::Result<Arc<Prepared>> {
        let metadata = fs::metadata(path)?;
        let stamp = (metadata.len(), metadata.modified().ok());
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = entries.entry(path.into()).or_default();
        if entry.stamp != stamp {
            *entry = Entry { stamp, ..Entry::default() };
        }
        let prepared = entry.prepared.clone();
        drop(entries);
        // A decoder that fails on a damaged file must not end the build.
        let attempt = || catch_unwind(|| prepare(path, metadata.len(), out).ok());
        let work = || attempt().ok().flatten().unwrap_or_default().into();
        Ok(prepared.get_or_init(work).clone())
    }
}

fn prepare(path: &Path, length: u64, out: &Path) -> io::Result<Prepared> {
    let is_svg = path.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case("svg"));
    let refused = |problem| Ok(Prepared { error: Some(problem), ..Prepared::default() });
    // One that is larger is refused for its location.
    let bytes = start(path, length.min(MAX_BYTES))?;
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
    match smaller::copy(&bytes, prepared.size, out) {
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

fn start(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(length as usize);
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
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
