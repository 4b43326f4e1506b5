//! Omok's wasm module.

fn main() {
    browser::serve(&[widgets::games::omok::ENTRY]);
}
