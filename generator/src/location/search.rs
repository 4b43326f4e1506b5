//! Metadata that is found by its signature alone, wherever in a file it lies.

use super::exif::{self, Holder};
use memchr::memmem;

/// The most EXIF blocks that are looked for beside the picture. Real files have a few.
const MAX_BLOCKS: usize = 64;

pub fn blank_exif(bytes: &mut [u8]) {
    let signatures: [(&[u8], usize, Holder); 4] = [
        (b"Exif\0\0II*\0", 6, Holder::Block),
        (b"Exif\0\0MM\0*", 6, Holder::Block),
        (b"II*\0\x08\0\0\0", 0, Holder::File),
        (b"MM\0*\0\0\0\x08", 0, Holder::File),
    ];
    for (signature, header, holder) in signatures {
        let starts: Vec<_> = memmem::find_iter(bytes, signature).take(MAX_BLOCKS).collect();
        for start in starts {
            exif::blank(&mut bytes[start + header..], holder);
        }
    }
}

/// Puts spaces in place of each of these XML `elements`.
pub fn blank_elements(bytes: &mut [u8], elements: &[&str]) {
    for element in elements {
        let (open, close) = (format!("<{element}"), format!("</{element}>"));
        let mut from = 0;
        while let Some(start) = memmem::find(&bytes[from..], open.as_bytes()).map(|at| from + at) {
            let Some(length) = memmem::find(&bytes[start..], close.as_bytes()) else { break };
            from = start + length + close.len();
            bytes[start..from].fill(b' ');
        }
    }
}

pub fn holds(bytes: &[u8], part: &[u8]) -> bool {
    memmem::find(bytes, part).is_some()
}
