//! Homework with no server: a student's board, the link that it ends in, and marking.

mod assignment;
mod link;
mod mark;
mod marking;
mod meaning;
mod packing;
mod parts;
mod problems;
mod quiz;
mod student;
mod task;
mod text;

pub use assignment::{Assignment, Dealt, Part};
pub use link::{Damage, Submission, result_links};
pub use mark::Mark;
pub use marking::{Gradebook, Group, MarkingBox, Repeat, Student, Tally, Unread};
pub use meaning::means_same;
pub use problems::{Dealer, Finder, Problem, Problems, deal};
pub use quiz::{Quiz, QuizKind};
pub use student::Homework;
pub use task::{Showing, Task};
pub use text::{one_line, shortened};
#[cfg(feature = "author")]
pub(crate) use {parts::figure, task::Asked};
