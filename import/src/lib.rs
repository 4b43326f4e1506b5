//! A 한글 or Word document as a lesson: Markdown, pictures, and a note on each thing left out. No I/O.
//!
//! A reader for each format makes one `document`, `arrange` finds its frames and headings, and
//! `write` makes it Markdown. `docs/importing.md` gives the rules as an author meets them.

mod arrange;
mod container;
mod document;
mod hangul;
mod missing;
mod numbering;
mod pictures;
mod refusal;
mod word;
mod write;
mod xml;

pub use pictures::Picture;
pub use refusal::{MAX_FILE_BYTES, too_large};

use container::{Compound, Package};
use messages::Problem;
use pictures::Pictures;
use refusal::Refusal;

/// The suffixes of the files that [`lesson`] reads.
pub const SUFFIXES: [&str; 3] = ["hwp", "hwpx", "docx"];

/// What a document has become.
#[derive(Debug)]
pub struct Lesson {
    /// Its Markdown.
    pub text: String,
    /// The pictures that the text shows.
    pub pictures: Vec<Picture>,
    /// A warning for each thing that was left out, at its place in the text if it has one.
    pub notes: Vec<Problem>,
}

/// Reads a document, whose format is told by its bytes.
///
/// `name` is the lesson's, without a suffix. It names the pictures, which pass over the paths that
/// `is_taken`, and is the title where the document has none.
///
/// ```
/// let refusal = import::lesson(b"plain text", "님", &|_| false).unwrap_err();
/// assert_eq!(refusal.message, "this file is damaged, or is no 한글 or Word document");
/// ```
pub fn lesson(file: &[u8], name: &str, is_taken: &dyn Fn(&str) -> bool) -> Result<Lesson, Problem> {
    let mut pictures = Pictures::new(name, is_taken);
    let mut document = read(file, &mut pictures)?;
    document.blocks = arrange::arrange(document.blocks, name);
    let (text, notes) = write::markdown(&document)?;
    Ok(Lesson { text, pictures: pictures.finish(), notes })
}

/// The TeX for an equation in Word's OMML, which is also what Word puts on the clipboard.
///
/// ```
/// let half = "<f><num><r><t>1</t></r></num><den><r><t>2</t></r></den></f>";
/// assert_eq!(import::word_formula(half).unwrap(), r"\frac{1}{2}");
/// ```
pub fn word_formula(omml: &str) -> Option<String> {
    xml::parse(omml).ok().map(|tree| word::math::tex(tree.root()))
}

fn read(file: &[u8], pictures: &mut Pictures) -> Result<document::Document, Refusal> {
    if file.len() as u64 > MAX_FILE_BYTES {
        Err(Refusal::TooLarge)
    } else if file.starts_with(b"PK") {
        let package = Package::open(file)?;
        match package.has(hangul::hwpx::HEADER) {
            true => hangul::hwpx::read(&package, pictures),
            false => word::read(&package, pictures),
        }
    } else if file.starts_with(b"\xD0\xCF\x11\xE0") {
        hangul::hwp::read(Compound::open(file)?, pictures)
    } else {
        Err(Refusal::of_unknown(file))
    }
}
