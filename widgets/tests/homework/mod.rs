//! Homework, its links and its marking, and the keys that keep answers from a student.
mod hints;
mod marking;
mod misere;
mod own;
mod people;
mod student;
mod support;
