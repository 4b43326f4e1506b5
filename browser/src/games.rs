//! What this module carries.

use std::cell::Cell;
use widgets::entry::Entry;
use widgets::link::field;
use widgets::widget::Widget;

/// Makes a widget that belongs to no one game.
type Make = fn() -> Box<dyn Widget>;

thread_local! {
    static GAMES: Cell<&'static [Entry]> = const { Cell::new(&[]) };
    static ONLY_WIDGET: Cell<Option<Make>> = const { Cell::new(None) };
}

/// Names the games that this module plays. The linker drops all others.
pub fn serve(entries: &'static [Entry]) {
    GAMES.set(entries);
}

/// Makes this the module of one widget, in place of any game.
pub fn serve_only(make: Make) {
    ONLY_WIDGET.set(Some(make));
}

/// The game of this name, if this module has it.
pub fn game(name: &str) -> Option<&'static Entry> {
    Entry::named(GAMES.get(), name)
}

/// The widget that a page's `data-setup` describes.
pub fn mount(setup: &str) -> Option<Box<dyn Widget>> {
    match ONLY_WIDGET.get() {
        Some(make) => Some(make()),
        None => game(field(setup, "g")?)?.mount(setup),
    }
}
