//! Takes the place out of photos and videos, and the previews that can show what was cropped away.
//!
//! Metadata is blanked where it lies, so no pixel changes and every offset stays right. A file
//! whose place can't be removed is refused.

mod embedded;
mod exif;
mod photo;
mod search;
#[cfg(test)]
mod tests;
mod video;

pub use embedded::clean_text;
pub use photo::{jpeg_length, png_length};

use crate::source::{File, Input, suffix};
use messages::Problem;
use messages::tr;
use std::io::{self, Cursor, Read, Seek};

/// The most that is held in memory for one file, in bytes.
pub const MAX_BYTES: u64 = 128 << 20;

/// Why a file can't be published.
enum Refusal {
    TooLarge,
    /// Its metadata is damaged, compressed or in a form that we don't read.
    Unreadable,
    /// It records its place all along, as an action camera or a drone does.
    Tracked,
    Io(io::Error),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Refusal {
        Refusal::Io(error)
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        let export = tr!("export it again with no location, as a JPEG, PNG or MP4 file");
        match refusal {
            Refusal::TooLarge => Problem::new(
                tr!(
                    "this is over {limit} MB, too large to take its location out",
                    limit = MAX_BYTES >> 20
                ),
                tr!("save a smaller copy in its place"),
            ),
            Refusal::Unreadable => Problem::new(
                tr!("this may hold where it was taken, in a form that can't be removed"),
                export,
            ),
            Refusal::Tracked => {
                Problem::new(tr!("this video has a track that can hold where it was taken"), export)
            }
            Refusal::Io(error) => Problem::new(
                crate::report::library::system(&error),
                tr!("check the path and its permissions"),
            ),
        }
    }
}

/// What a file is, as far as its place goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Photo(photo::Format),
    /// MP4, MOV and their kin.
    Boxes,
    /// WebM and MKV.
    Matroska,
    /// It may carry photos in `data:` addresses.
    Text,
    Other,
}

impl Kind {
    /// How much of a file tells its kind.
    const START: u64 = 16;

    fn of(start: &[u8], is_text: bool) -> Kind {
        match photo::format(start) {
            Some(format) => Kind::Photo(format),
            None if is_text => Kind::Text,
            None if video::has_boxes(start) => Kind::Boxes,
            None if start.starts_with(b"\x1A\x45\xDF\xA3") => Kind::Matroska,
            None => Kind::Other,
        }
    }
}

/// `file` without its place. Only a photo or a text is held in memory whole.
fn cleaned<'a>(mut file: impl Read + Seek + 'a, kind: Kind) -> Result<Box<dyn Read + 'a>, Refusal> {
    let length = file.seek(io::SeekFrom::End(0))?;
    file.rewind()?;
    match kind {
        Kind::Other => Ok(Box::new(file)),
        Kind::Boxes => Ok(Box::new(video::without_place(file, length)?)),
        Kind::Matroska => {
            video::check_matroska(&mut file, length)?;
            file.rewind()?;
            Ok(Box::new(file))
        }
        _ if length > MAX_BYTES => Err(Refusal::TooLarge),
        Kind::Photo(_) | Kind::Text => {
            let mut bytes = Vec::with_capacity(length as usize);
            file.read_to_end(&mut bytes)?;
            match kind {
                Kind::Photo(format) => photo::clean(&mut bytes, format)?,
                _ => bytes = embedded::clean(&bytes, 0)?.unwrap_or(bytes),
            }
            Ok(Box::new(Cursor::new(bytes)))
        }
    }
}

fn with_kind(file: &File) -> io::Result<(Box<dyn Input>, Kind)> {
    let (mut input, mut start) = (file.open()?, Vec::new());
    input.by_ref().take(Kind::START).read_to_end(&mut start)?;
    let is_text = ["svg", "html", "htm", "css", "js"].contains(&&*suffix(&file.entry.name));
    Ok((input, Kind::of(&start, is_text)))
}

/// Whether one of the author's files can be published without its place.
pub fn check(file: &File) -> Result<(), Problem> {
    let (input, kind) = with_kind(file).map_err(Refusal::Io)?;
    match kind {
        // These never fail, so a site's many photos are not read twice.
        Kind::Photo(photo::Format::Jpeg | photo::Format::Png | photo::Format::WebP)
            if file.entry.size <= MAX_BYTES =>
        {
            Ok(())
        }
        _ => Ok(cleaned(input, kind).map(drop)?),
    }
}

/// Opens one of the author's files as it is published.
pub fn open(file: &File) -> io::Result<Box<dyn Read>> {
    let (input, kind) = with_kind(file)?;
    cleaned(input, kind).map_err(|refusal| match refusal {
        Refusal::Io(error) => error,
        refusal => io::Error::other(Problem::from(refusal).message),
    })
}

/// All that [`open`] gives.
pub fn read(file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(file)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}
