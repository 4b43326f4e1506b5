//! An author's Markdown or plain text as parser events. No I/O.
//!
//! The text must be decoded and composed (NFC), with `\n` line ends and without
//! its front matter. `docs/writing.md` gives the rules as an author meets them.

mod address;
mod comment;
pub mod hancom;
mod hangul;
pub mod html;
mod limits;
mod line;
mod markdown;
mod marker;
mod parsed;
mod plain;
mod teacher;
mod value;
mod video;
mod writer;

pub use comment::without_comments;
pub use limits::{MAX_NESTING, MAX_TABLE_CELLS, MAX_TABLE_ROWS};
pub use line::{formula_values, values};
pub use markdown::{hidden, markdown};
pub use marker::{Number, Style as NumberStyle, bullet, starts_with_label};
pub use parsed::{Item, Parsed, Spanned};
pub use plain::plain;
pub use teacher::{TEACHER_NOTE, TEACHER_NOTE_END};
pub use video::Video;
