//! Omok's homework.

fn main() {
    browser::serve_homework::<widgets::games::omok::Omok>();
}
