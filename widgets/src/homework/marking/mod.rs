//! Marking: every result link in a text, judged again and shown to the teacher.

mod chat;
mod gradebook;
mod group;
mod paste_box;
mod report;
mod spreadsheet;

pub use gradebook::{Gradebook, Unread};
pub use group::{Group, Repeat, Student, Tally};
pub use paste_box::MarkingBox;
