//! The take-away games' homework.

fn main() {
    browser::serve_homework::<widgets::games::takeaway::Takeaway>();
}
