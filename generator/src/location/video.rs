//! The place in a video. MP4 and MOV are boxes within boxes, and one that we blank becomes `free`.

use super::{MAX_BYTES, Refusal, search};
use std::collections::VecDeque;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::ops::Range;

type Name = [u8; 4];

/// The boxes that a file may start with. An old MOV has no `ftyp`.
const FIRST: [&Name; 7] = [b"ftyp", b"moov", b"mdat", b"wide", b"free", b"skip", b"pnot"];
/// The boxes that hold the way to a track's description.
const CONTAINERS: [&Name; 5] = [b"moov", b"trak", b"mdia", b"minf", b"stbl"];
/// The user data that stays: titles, credits, chapters and tools. Cameras keep the place in `©xyz`
/// and `loci`, and in many boxes of their own.
#[rustfmt::skip]
const HARMLESS: [&Name; 22] = [
    b"\xA9nam", b"\xA9ART", b"\xA9alb", b"\xA9day", b"\xA9gen", b"\xA9too", b"\xA9swr", b"\xA9cpy",
    b"\xA9wrt", b"\xA9cmt", b"\xA9des", b"\xA9lyr", b"aART", b"desc", b"trkn", b"disk", b"name",
    b"titl", b"cprt", b"chpl", b"kind", b"hdlr",
];
/// The tracks in which GoPro, Street View, DJI and Sony cameras record where they are.
const TRACKS: [&[u8]; 4] = [b"gpmd", b"camm", b"djmd", b"rtmd"];
/// Real files nest a few boxes deep.
const MAX_DEPTH: usize = 16;
/// How much of each end of a WebM file is searched for its tags.
const MATROSKA_END: u64 = 4 << 20;

pub fn has_boxes(start: &[u8]) -> bool {
    // A text may have `free` as its second word, but then no small number before it.
    let is_size = start.first().is_some_and(|&byte| byte == 0);
    FIRST.iter().any(|name| start.get(4..8) == Some(*name) && (is_size || *name == b"mdat"))
}

/// The name of the box that `start` begins, its header's length and its own. `rest` bytes are left.
fn header(start: &[u8], rest: u64) -> Option<(Name, usize, u64)> {
    let name = start.get(4..8)?.try_into().ok()?;
    let (header, length) = match u32::from_be_bytes(start[..4].try_into().ok()?) {
        0 => (8, rest),
        1 => (16, u64::from_be_bytes(start.get(8..16)?.try_into().ok()?)),
        length => (8, length.into()),
    };
    (length >= header as u64).then_some((name, header, length))
}

/// `file`, which has this `length`, with its metadata read ahead and blanked. Its pictures and
/// sound are streamed.
pub fn without_place<R: Read + Seek>(mut file: R, length: u64) -> Result<Patched<R>, Refusal> {
    let (mut patches, mut at, mut held) = (VecDeque::new(), 0, 0);
    while length - at >= 8 {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(at))?;
        file.by_ref().take(16).read_to_end(&mut bytes)?;
        let (name, _, size) = header(&bytes, length - at).ok_or(Refusal::Unreadable)?;
        // A download that broke off ends inside its pictures.
        let size = if &name == b"mdat" { size.min(length - at) } else { size };
        if size > length - at {
            return Err(Refusal::Unreadable);
        }
        if ![b"ftyp", b"mdat", b"moof", b"styp", b"sidx", b"mfra"].contains(&&name) {
            held += size;
            if held > MAX_BYTES {
                return Err(Refusal::TooLarge);
            }
            bytes.resize(size as usize, 0);
            file.seek(SeekFrom::Start(at))?;
            file.read_exact(&mut bytes)?;
            blank_boxes(&mut bytes, Within::File, 0)?;
            patches.push_back((at, Cursor::new(bytes)));
        }
        at += size;
    }
    file.rewind()?;
    Ok(Patched { file, at: 0, patches })
}

/// Blanks the video that a HEIC motion photo carries, as far as it can be read.
pub fn blank_carried(bytes: &mut [u8]) -> Result<(), Refusal> {
    let starts: Vec<_> = memchr::memmem::find_iter(bytes, b"moov").filter(|&at| at >= 4).collect();
    for start in starts.into_iter().map(|at| at - 4) {
        let rest = &mut bytes[start..];
        let size = header(rest, rest.len() as u64).map_or(0, |(.., size)| size);
        let is_movie = search::holds(&rest[..rest.len().min(64)], b"mvhd");
        if let Some(movie) = rest.get_mut(..size as usize).filter(|_| is_movie) {
            blank_boxes(movie, Within::File, 0)?;
        }
    }
    Ok(())
}

/// What a list of boxes lies in.
#[derive(Clone, Copy)]
enum Within<'a> {
    File,
    Movie,
    UserData,
    /// A list of tags, which may be numbers for these keys.
    Tags(&'a [bool]),
}

/// Each box in `bytes`: its name, its start, and its inside.
fn boxes(bytes: &[u8]) -> Result<Vec<(Name, usize, Range<usize>)>, Refusal> {
    let (mut boxes, mut at) = (Vec::new(), 0);
    // A MOV may end a list with four zeros.
    while bytes.len() - at >= 8 {
        let rest = (bytes.len() - at) as u64;
        let found = header(&bytes[at..], rest).filter(|&(.., size)| size <= rest);
        let (name, header, size) = found.ok_or(Refusal::Unreadable)?;
        boxes.push((name, at, at + header..at + size as usize));
        at += size as usize;
    }
    Ok(boxes)
}

fn blank_boxes(bytes: &mut [u8], within: Within, depth: usize) -> Result<(), Refusal> {
    if depth > MAX_DEPTH {
        return Err(Refusal::Unreadable);
    }
    let mut keys = Vec::new();
    for (name, start, inside) in boxes(bytes)? {
        let data = &mut bytes[inside];
        let is_kept = match (&name, within) {
            (b"cmov", _) => return Err(Refusal::Unreadable),
            (b"gps ", _) => return Err(Refusal::Tracked),
            (b"stsd", _) if is_tracked(data) => return Err(Refusal::Tracked),
            // User data that can't be read is blanked whole.
            (b"udta", _) => blank_boxes(data, Within::UserData, depth + 1).is_ok(),
            (b"meta", _) => {
                // In an MP4 it starts with a version, and in a MOV with its first box.
                let version = if data.get(4..8) == Some(b"hdlr") { 0 } else { data.len().min(4) };
                blank_boxes(&mut data[version..], Within::UserData, depth + 1).is_ok()
            }
            (b"keys", Within::UserData) => {
                keys = harmless_keys(data)?;
                true
            }
            (b"ilst", Within::UserData) => {
                blank_boxes(data, Within::Tags(&keys), depth + 1).is_ok()
            }
            (_, Within::File | Within::Movie) if CONTAINERS.contains(&&name) => {
                blank_boxes(data, Within::Movie, depth + 1)?;
                true
            }
            (_, Within::Movie) => ![b"uuid", b"free", b"skip"].contains(&&name),
            (_, Within::File) => &name == b"wide",
            (_, Within::UserData) => HARMLESS.contains(&&name),
            (_, Within::Tags(keys)) => {
                let key = (u32::from_be_bytes(name) as usize).checked_sub(1);
                HARMLESS.contains(&&name) || key.and_then(|key| keys.get(key)) == Some(&true)
            }
        };
        if !is_kept {
            data.fill(0);
            bytes[start + 4..start + 8].copy_from_slice(b"free");
        }
    }
    Ok(())
}

/// Whether a track's description is that of a track of places.
fn is_tracked(description: &[u8]) -> bool {
    let format = description.get(12..16).unwrap_or_default();
    TRACKS.contains(&format) || format == b"mebx" && search::holds(description, b"location")
}

/// For each of Apple's keys, whether it says nothing of the place, as `…location.ISO6709` does.
fn harmless_keys(keys: &[u8]) -> Result<Vec<bool>, Refusal> {
    let keys = keys.get(8..).unwrap_or_default();
    let is_harmless = |(.., key): (_, _, Range<usize>)| {
        let key = keys[key].to_ascii_lowercase();
        let words: [&[u8]; 5] = [b"location", b"gps", b"xmp", b"xyz", b"artwork"];
        !words.iter().any(|word| search::holds(&key, word))
    };
    Ok(boxes(keys)?.into_iter().map(is_harmless).collect())
}

/// Refuses a WebM file that has a tag for its place, as one converted from a phone's video does.
pub fn check_matroska(file: &mut (impl Read + Seek), length: u64) -> Result<(), Refusal> {
    const TAG_NAME: &[u8] = b"\x45\xA3";
    for start in [0, length.saturating_sub(MATROSKA_END)] {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(start))?;
        file.take(MATROSKA_END).read_to_end(&mut bytes)?;
        let mut names = memchr::memmem::find_iter(&bytes, TAG_NAME)
            .map(|at| bytes[at..bytes.len().min(at + 48)].to_ascii_uppercase());
        if names.any(|name| search::holds(&name, b"LOCATION")) {
            return Err(Refusal::Unreadable);
        }
    }
    Ok(())
}

/// A file, read with other bytes in some places.
pub struct Patched<R> {
    file: R,
    at: u64,
    /// In order, each with its start.
    patches: VecDeque<(u64, Cursor<Vec<u8>>)>,
}

impl<R: Read + Seek> Read for Patched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = match self.patches.front_mut() {
            None => self.file.read(buffer)?,
            Some((start, _)) if self.at < *start => {
                self.file.by_ref().take(*start - self.at).read(buffer)?
            }
            Some((_, patch)) => {
                let read = patch.read(buffer)?;
                if patch.position() == patch.get_ref().len() as u64 {
                    self.patches.pop_front();
                    self.file.seek(SeekFrom::Start(self.at + read as u64))?;
                }
                read
            }
        };
        self.at += read as u64;
        Ok(read)
    }
}
