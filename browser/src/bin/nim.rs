//! Nim's wasm module.

fn main() {
    browser::serve(&[widgets::games::nim::ENTRY]);
}
