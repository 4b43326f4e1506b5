//! The Tower of Hanoi's wasm module.

fn main() {
    browser::serve(&[widgets::games::hanoi::ENTRY]);
}
