//! Domineering's wasm module.

fn main() {
    browser::serve(&[widgets::games::domineering::ENTRY]);
}
