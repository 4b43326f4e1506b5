//! The wasm module that marks homework. It has every game's rules, but no board to play on.

use widgets::homework::MarkingBox;

fn main() {
    browser::serve_only(|_| Some(Box::new(MarkingBox::new(widgets::games::dealer))));
}
