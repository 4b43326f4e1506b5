//! Homework with no server: a student's board, the link that it ends in, and marking.
//!
//! It knows a game only as a [`crate::task::Source`], and only the module with every game carries it.

mod assignment;
mod base32;
mod csv;
mod desk;
mod gradebook;
mod link;
mod paper;
mod parts;
mod problems;
mod report;
mod sitting;

pub use assignment::{Assignment, Finder};
pub use desk::Desk;
pub use gradebook::{Gradebook, Group, Repeat, Student, Tally, Unread};
pub use link::{Damage, Submission, result_links};
pub use problems::Problems;
pub use sitting::Sitting;
