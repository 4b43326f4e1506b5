//! The wasm module of number baseball and the colour code.

fn main() {
    browser::serve(&[widgets::games::codes::BASEBALL, widgets::games::codes::COLORCODE]);
}
