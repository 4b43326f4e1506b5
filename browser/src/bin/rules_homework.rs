//! The homework of every game that authors define.

fn main() {
    browser::serve_homework::<widgets::games::rules::Defined>();
}
