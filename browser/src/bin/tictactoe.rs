//! Tic-tac-toe's wasm module.

fn main() {
    browser::serve(&[widgets::games::tictactoe::ENTRY]);
}
