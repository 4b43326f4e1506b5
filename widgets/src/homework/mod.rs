//! Homework with no server: a student's board, the link that it ends in, and marking.

mod assignment;
mod csv;
mod gradebook;
mod link;
mod marking;
mod parts;
mod report;
mod student;
mod task;

pub use assignment::{Assignment, Dealer, Finder, Problems, deal};
pub use gradebook::{Gradebook, Group, Repeat, Student, Tally, Unread};
pub use link::{Damage, Submission, result_links};
pub use marking::MarkingBox;
pub use student::Homework;
pub use task::{Showing, Task};
