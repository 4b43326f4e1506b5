//! Whether a browser can show a picture: that its format is one for the web, and that it is whole.

use crate::location::{jpeg_length, png_length};
use image::ImageFormat;
use memchr::memmem;
use messages::Problem;
use messages::tr;

pub fn check(bytes: &[u8], is_svg: bool) -> Result<(), Problem> {
    let copy_again = || tr!("copy or save the picture again");
    if bytes.trim_ascii().is_empty() {
        return Err(Problem::new(tr!("this picture's file is empty"), copy_again()));
    }
    let length_at = |at: usize| Some(u32::from_le_bytes(bytes.get(at..at + 4)?.try_into().ok()?));
    let holds = |length: Option<u32>| length.is_some_and(|length| length as usize <= bytes.len());
    let is_whole = match image::guess_format(bytes) {
        _ if is_svg => is_whole_svg(&crate::source::lossy(bytes)).ok_or_else(|| unknown(bytes))?,
        Ok(ImageFormat::Jpeg) => jpeg_length(bytes).is_some(),
        Ok(ImageFormat::Png) => png_length(bytes).is_some(),
        Ok(ImageFormat::WebP) => holds(length_at(4).map(|length| length.saturating_add(8))),
        Ok(ImageFormat::Bmp) => holds(length_at(2)),
        // An empty block, and then the trailer.
        Ok(ImageFormat::Gif) => {
            memmem::find(&bytes[bytes.len().saturating_sub(32)..], b"\0;").is_some()
        }
        // A TIFF is converted, which finds any fault.
        Ok(ImageFormat::Avif | ImageFormat::Ico | ImageFormat::Tiff) => true,
        _ if matches!(bytes.get(8..12), Some(b"avif" | b"avis")) => true,
        _ => return Err(unknown(bytes)),
    };
    if is_whole {
        Ok(())
    } else {
        Err(Problem::new(tr!("this picture's file is cut off"), copy_again()))
    }
}

/// Whether the drawing has its end, if it is one.
fn is_whole_svg(text: &str) -> Option<bool> {
    let root = &text[text.find("<svg").or_else(|| text.find(":svg"))?..];
    let has_end = root.rsplit_once("</").is_some_and(|(_, last)| last.contains("svg"));
    Some(has_end || root.find('>').is_some_and(|end| root[..end].ends_with('/')))
}

fn unknown(bytes: &[u8]) -> Problem {
    match bytes.get(4..12) {
        Some([b'f', b't', b'y', b'p', b'h', b'e', ..] | b"ftypmif1" | b"ftypmsf1") => Problem::new(
            tr!("most browsers can't show a HEIC picture"),
            tr!("export it as a JPEG; an iPhone takes JPEGs under Settings > Camera > Formats > \
                 Most Compatible"),
        ),
        _ => Problem::new(
            tr!("this is no picture that a browser can show"),
            tr!("save it as a JPEG, PNG or SVG file; to offer it for download, remove the `!`"),
        ),
    }
}
