//! The take-away games' wasm module.

fn main() {
    browser::serve(&[widgets::games::takeaway::ENTRY]);
}
