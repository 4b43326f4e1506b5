//! A homework with only quizzes.

use widgets::homework::Homework;

fn main() {
    browser::serve_only(|setup| Some(Box::new(Homework::read(setup, |_| None)?)));
}
