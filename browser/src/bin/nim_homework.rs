//! Nim's homework.

fn main() {
    browser::serve_homework::<widgets::games::nim::Nim>();
}
