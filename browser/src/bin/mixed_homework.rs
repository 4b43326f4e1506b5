//! A homework with problems of several games.

use widgets::homework::Homework;

fn main() {
    browser::serve_only(|setup| Some(Box::new(Homework::read(setup, widgets::games::dealer)?)));
}
