//! The Tower of Hanoi's homework.

fn main() {
    browser::serve_homework::<widgets::games::hanoi::Hanoi>();
}
