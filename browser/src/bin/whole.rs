//! One wasm module with every game, for homework and marking.

fn main() {
    browser::serve(widgets::ENTRIES);
    browser::serve_also(widgets::mount_classwork);
}
