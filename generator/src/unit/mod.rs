//! The unit file, `우리반.myosu`: a ZIP of a site's folder, with the number of its format.
//!
//! ```
//! use generator::{source::Memory, unit};
//!
//! let source = Memory::from_iter([("content/님.md", "# 님")]);
//! let file = unit::pack(&source, Default::default()).unwrap();
//! assert_eq!(unit::unpack(&file).unwrap()["content/님.md"], "# 님".as_bytes());
//! ```

use crate::archive::Zip;
use crate::source::{CONFIG, FOLDERS, NO_JEKYLL, Now, Source, is_hidden};
use messages::{Problem, tr};
use std::collections::BTreeMap;
use std::io::{self, Read};
use unicode_normalization::UnicodeNormalization;
use unzip::{Archive, Entry};

/// The most bytes that a unit's files may hold together.
pub const MAX_BYTES: u64 = 200 << 20;
/// The most files in a unit.
pub const MAX_FILES: usize = 5000;

/// The entry that holds `{"format": 1}`. A folder that was zipped by hand has none, and is format 1.
const MARK: &str = ".myosu-unit";
const FORMAT: u64 = 1;

/// A unit's files, by their paths from the site's folder.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The unit file of `source`.
pub fn pack(source: &dyn Source, now: Now) -> io::Result<Vec<u8>> {
    let mut zip = Zip::new(Vec::new());
    zip.add(MARK, serde_json::json!({ "format": FORMAT }).to_string().as_bytes(), now)?;
    for entry in source.list() {
        zip.add(&entry.name, source.open(&entry.name)?, now)?;
    }
    zip.finish()
}

/// All the files of a unit, or why none can be trusted.
pub fn unpack(file: &[u8]) -> Result<Files, Problem> {
    let archive = Archive::open(file).filter(Archive::is_listed_whole).ok_or_else(damaged)?;
    let entries = list(&archive)?;
    if let Some((_, mark)) = entries.iter().find(|(name, _)| name == MARK) {
        check_format(&read(&archive, mark, MAX_BYTES)?)?;
    }
    let top = top_folder(&entries).ok_or_else(|| {
        let fix = tr!("choose the file that the studio saved, whose name ends in `.myosu`");
        Problem::new(tr!("this file holds no lessons to edit"), fix)
    })?;
    let (mut files, mut room) = (Files::new(), MAX_BYTES);
    for (name, entry) in &entries {
        let Some(name) = name.strip_prefix(top).filter(|name| is_source(name)) else { continue };
        if files.len() == MAX_FILES {
            return Err(too_large());
        }
        let bytes = read(&archive, entry, room)?;
        room -= bytes.len() as u64;
        if files.insert(name.into(), bytes).is_some() {
            return Err(damaged());
        }
    }
    Ok(files)
}

type Listed<'a> = (String, &'a Entry);

fn list<'a>(archive: &'a Archive) -> Result<Vec<Listed<'a>>, Problem> {
    let mut listed = Vec::new();
    for entry in &archive.entries {
        listed.push((name_of(&entry.name).ok_or_else(damaged)?, entry));
    }
    listed.retain(|(name, _)| !name.ends_with('/'));
    Ok(listed)
}

/// An entry's name, unless it leads out of the unit. Korean Windows writes names in CP949.
fn name_of(bytes: &[u8]) -> Option<String> {
    let text = match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)?,
    };
    let path = text.replace('\\', "/");
    let parts: Vec<_> = path.split('/').filter(|part| *part != ".").collect();
    let is_unsafe = path.starts_with('/') || parts.contains(&"..") || path.contains("//");
    (!is_unsafe && !path.contains(char::is_control)).then(|| parts.join("/").nfc().collect())
}

/// What comes before `content/`: nothing, or the folder that someone zipped whole.
fn top_folder<'a>(entries: &'a [Listed]) -> Option<&'a str> {
    let names = || entries.iter().map(|(name, _)| name.as_str());
    if names().any(|name| name == MARK || name.starts_with("content/")) {
        return Some("");
    }
    names().find_map(|name| {
        let (top, rest) = name.split_at(name.find('/')? + 1);
        (rest.starts_with("content/") && !is_hidden(top.trim_end_matches('/'))).then_some(top)
    })
}

fn is_source(name: &str) -> bool {
    match name.split_once('/') {
        Some(("content", NO_JEKYLL)) => true,
        Some((folder, rest)) => FOLDERS.contains(&folder) && !rest.split('/').any(is_hidden),
        None => name.eq_ignore_ascii_case(CONFIG),
    }
}

/// An entry's bytes, checked against its checksum. No more than `room` are ever unpacked.
fn read(archive: &Archive, entry: &Entry, room: u64) -> Result<Vec<u8>, Problem> {
    if entry.size > room {
        return Err(too_large());
    }
    let (reader, mut bytes) = (archive.reader(entry).ok_or_else(damaged)?, Vec::new());
    reader.take(entry.size + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
    if bytes.len() as u64 == entry.size { Ok(bytes) } else { Err(damaged()) }
}

fn check_format(mark: &[u8]) -> Result<(), Problem> {
    let mark: serde_json::Value = serde_json::from_slice(mark).map_err(|_| damaged())?;
    match mark["format"].as_u64().ok_or_else(damaged)? {
        ..=FORMAT => Ok(()),
        _ => Err(Problem::new(
            tr!("this unit was saved by a later release of Myosu"),
            tr!("open it with the latest release"),
        )),
    }
}

fn damaged() -> Problem {
    Problem::new(
        tr!("this file is damaged, or is not a unit file"),
        tr!("copy or download it again, or open an earlier copy"),
    )
}

/// The error for a unit that is past [`MAX_BYTES`] or [`MAX_FILES`].
pub fn too_large() -> Problem {
    let (limit, files) = (MAX_BYTES >> 20, MAX_FILES);
    Problem::new(
        tr!("a unit may hold no more than {limit} MB and {files} files", limit, files),
        tr!("split the unit, or take out videos and large files"),
    )
}

#[cfg(test)]
mod tests;
