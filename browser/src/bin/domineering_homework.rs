//! Domineering's homework.

fn main() {
    browser::serve_homework::<widgets::games::domineering::Domineering>();
}
