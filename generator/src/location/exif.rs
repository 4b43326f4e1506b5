//! The location and the thumbnail in a TIFF structure, which is also what an EXIF block holds.

use image::metadata::Orientation;
use std::ops::Range;

const GPS: u32 = 0x8825;
const EXIF: u32 = 0x8769;
const SUB_DIRECTORIES: u32 = 0x014A;
const MAKER_NOTE: u32 = 0x927C;
/// The start of a thumbnail and its length: as a JPEG, and as strips.
const THUMBNAILS: [(u32, u32); 2] = [(0x0201, 0x0202), (0x0111, 0x0117)];
/// XMP, IPTC and Photoshop's resources.
const TEXTS: [u32; 3] = [0x02BC, 0x83BB, 0x8649];

const ENTRY_BYTES: usize = 12;
/// The most directories that are read, since they can point at each other.
const MAX_DIRECTORIES: usize = 4096;
/// The most entries in a directory. Real ones have under a hundred.
const MAX_ENTRIES: usize = 1024;

/// What a TIFF structure is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    /// The EXIF block of a photo. Its maker's notes may name the place, and any picture in it is a
    /// thumbnail.
    Block,
    /// A TIFF or a raw file, which needs its pictures and can't be developed without the notes.
    File,
}

/// Empties every GPS directory. False where the structure is damaged, so that one may remain.
pub fn blank(bytes: &mut [u8], holder: Holder) -> bool {
    let is_little = bytes.starts_with(b"II");
    if !is_little && !bytes.starts_with(b"MM") {
        return false;
    }
    let mut found = Found::default();
    let is_sound = Tiff { bytes, is_little }.search(&mut found).is_some();
    if holder == Holder::Block {
        found.places.append(&mut found.previews);
    }
    // In order, so that ranges that overlap are blanked once.
    found.places.sort_by_key(|place| place.start);
    let mut done = 0;
    for place in found.places {
        let end = place.end.max(done);
        bytes[place.start.max(done)..end].fill(0);
        done = end;
    }
    is_sound
}

/// Replaces a block by one that says only which way is up.
pub fn keep_only_orientation(bytes: &mut [u8]) {
    let orientation = Orientation::from_exif_chunk(bytes).map_or(1, Orientation::to_exif);
    let block =
        [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".as_slice(), &[orientation]].concat();
    bytes.fill(0);
    if bytes.len() >= block.len() + 7 {
        bytes[..block.len()].copy_from_slice(&block);
    }
}

#[derive(Default)]
struct Found {
    places: Vec<Range<usize>>,
    /// The maker's notes and the thumbnail.
    previews: Vec<Range<usize>>,
}

struct Tiff<'a> {
    bytes: &'a [u8],
    is_little: bool,
}

impl Tiff<'_> {
    /// Reads all that it can, and gives `None` if that was not all.
    fn search(&self, found: &mut Found) -> Option<()> {
        let mut directories = vec![self.number(4, 4)? as usize];
        let mut is_sound = true;
        let mut next = 0;
        while let Some(&directory) = directories.get(next) {
            let more = self.read_directory(directory, found);
            is_sound &= more.is_some();
            for other in more.into_iter().flatten().filter(|&other| other != 0) {
                if directories.len() == MAX_DIRECTORIES {
                    return None;
                }
                if !directories.contains(&other) {
                    directories.push(other);
                }
            }
            next += 1;
        }
        is_sound.then_some(())
    }

    /// Notes what to blank in a directory, and gives the directories that it points at.
    fn read_directory(&self, directory: usize, found: &mut Found) -> Option<Vec<usize>> {
        let entries = self.entries(directory)?;
        let mut more = Vec::new();
        for entry in entries.clone().step_by(ENTRY_BYTES) {
            match self.number(entry, 2)? {
                GPS => {
                    let gps = self.number(entry + 8, 4)? as usize;
                    let entries = self.entries(gps)?;
                    let values =
                        entries.clone().step_by(ENTRY_BYTES).map(|entry| self.value(entry));
                    let values: Vec<_> = values.collect();
                    found.places.extend(values.iter().flatten().cloned());
                    found.places.push(gps..entries.end);
                    if values.contains(&None) || found.places.len() > MAX_DIRECTORIES {
                        return None;
                    }
                }
                EXIF | SUB_DIRECTORIES => {
                    let pointers = self.value(entry)?.step_by(4).take(16);
                    more.extend(pointers.filter_map(|at| self.number(at, 4)));
                }
                MAKER_NOTE => found.previews.extend(self.value(entry)),
                tag if TEXTS.contains(&tag) => found.places.push(self.value(entry)?),
                _ => {}
            }
        }
        found.previews.extend(THUMBNAILS.iter().filter_map(|tags| self.thumbnail(&entries, *tags)));
        // The next directory of an EXIF block describes its thumbnail.
        let next = self.number(entries.end, 4);
        found.previews.extend(next.map(|_| entries.end..entries.end + 4));
        more.extend(next);
        Some(more.into_iter().map(|at| at as usize).collect())
    }

    /// The bytes from the first offset under one tag, for all the lengths under the other.
    fn thumbnail(&self, entries: &Range<usize>, tags: (u32, u32)) -> Option<Range<usize>> {
        let numbers = |tag| {
            let mut entries = entries.clone().step_by(ENTRY_BYTES);
            let entry = entries.find(|&entry| self.number(entry, 2) == Some(tag))?;
            let unit = if self.number(entry + 2, 2)? == 3 { 2 } else { 4 };
            let places = self.value(entry)?.step_by(unit);
            Some(places.filter_map(move |at| self.number(at, unit)).map(|number| number as usize))
        };
        let start = numbers(tags.0)?.next()?;
        let end = numbers(tags.1)?.fold(start, usize::saturating_add).min(self.bytes.len());
        (8..end).contains(&start).then_some(start..end)
    }

    fn entries(&self, directory: usize) -> Option<Range<usize>> {
        let count = self.number(directory, 2)? as usize;
        let entries = directory + 2..directory + 2 + count * ENTRY_BYTES;
        (directory >= 8 && count <= MAX_ENTRIES && entries.end <= self.bytes.len())
            .then_some(entries)
    }

    /// Where an entry's value lies: in the entry itself, if it fits.
    fn value(&self, entry: usize) -> Option<Range<usize>> {
        let unit = match self.number(entry + 2, 2)? {
            3 | 8 => 2,
            4 | 9 | 11 | 13 => 4,
            5 | 10 | 12 => 8,
            _ => 1,
        };
        let length = (self.number(entry + 4, 4)? as usize).checked_mul(unit)?;
        let start = if length <= 4 { entry + 8 } else { self.number(entry + 8, 4)? as usize };
        let end = start.checked_add(length)?;
        (start >= 8 && end <= self.bytes.len()).then_some(start..end)
    }

    fn number(&self, at: usize, length: usize) -> Option<u32> {
        let bytes = self.bytes.get(at..at.checked_add(length)?)?.iter();
        let push = |number: u32, byte: &u8| number << 8 | u32::from(*byte);
        Some(if self.is_little { bytes.rev().fold(0, push) } else { bytes.fold(0, push) })
    }
}
