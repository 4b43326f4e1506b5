//! Number baseball's and the colour code's homework.

fn main() {
    browser::serve_homework::<widgets::games::codes::Codes>();
}
