//! Why a document is not imported, and the limits that keep time and memory bounded.

use messages::{Problem, tr};

/// The largest file that is read.
pub const MAX_FILE_BYTES: u64 = 100 << 20;
/// The most that one part of a file may unpack to.
pub const MAX_PART_BYTES: u64 = 48 << 20;
/// The most that all its parts may unpack to.
pub const MAX_UNPACKED_BYTES: u64 = 200 << 20;
/// The most elements or records in one part.
pub const MAX_NODES: u32 = 1_500_000;
/// The longest text that a build takes.
pub const MAX_LESSON_BYTES: usize = 4 << 20;
/// How many elements may lie one inside another. A table in a table takes about five.
pub const MAX_DEPTH: usize = 100;

/// The most attributes of one element. The XML parser compares each with all the others.
pub const MAX_ATTRIBUTES: usize = 300;

/// How much of a document has been read, so that one that can't be a lesson is refused early.
#[derive(Default)]
pub struct Length(usize);

impl Length {
    /// Counts a paragraph, a cell or another part that has so many characters.
    pub fn add(&mut self, characters: usize) -> Result<(), Refusal> {
        self.0 += characters + 2;
        if self.0 > MAX_LESSON_BYTES { Err(Refusal::TooLarge) } else { Ok(()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Damaged,
    Password,
    /// Saved for distribution, or under a school's document security.
    Protected,
    /// A binary 한글 file with changes that are neither accepted nor rejected.
    Tracked,
    OlderFormat,
    TooLarge,
}

impl Refusal {
    /// Why a file that starts like neither a ZIP nor a compound file can't be read.
    pub fn of_unknown(file: &[u8]) -> Refusal {
        let start = String::from_utf8_lossy(&file[..file.len().min(400)]);
        if start.starts_with("HWP Document File V")
            || start.contains("<HWPML")
            || start.starts_with(r"{\rtf")
        {
            Refusal::OlderFormat
        } else if start.contains("DRM") || start.starts_with("SCDS") {
            Refusal::Protected
        } else {
            Refusal::Damaged
        }
    }
}

/// The error for a document that is past a limit, such as [`MAX_FILE_BYTES`].
pub fn too_large() -> Problem {
    Refusal::TooLarge.into()
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        match refusal {
            Refusal::Damaged => Problem::new(
                tr!("this file is damaged, or is no 한글 or Word document"),
                tr!("open it in 한글 or Word, and save it again as `.hwpx` or `.docx`"),
            ),
            Refusal::Password => Problem::new(
                tr!("this document is locked with a password"),
                tr!("open it in 한글 or Word, remove the password, and save a copy"),
            ),
            Refusal::Protected => Problem::new(
                tr!("this document is locked for distribution, or by document security"),
                tr!("import the original that it was made from, or ask its author for that"),
            ),
            Refusal::Tracked => Problem::new(
                tr!("this document has tracked changes, which could bring deleted text back"),
                tr!("accept or reject them all in 한글, or save it as `.hwpx`"),
            ),
            Refusal::OlderFormat => Problem::new(
                tr!("this document is in an older format"),
                tr!("open it in 한글 or Word, and save it again as `.hwpx` or `.docx`"),
            ),
            Refusal::TooLarge => Problem::new(
                tr!("this document is too large to be one lesson"),
                tr!("split it into several documents, or make its pictures smaller"),
            ),
        }
    }
}
