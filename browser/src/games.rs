//! What this module carries.

use std::cell::Cell;
use widgets::entry::Entry;
use widgets::game::Game;
use widgets::homework::{Homework, deal};
use widgets::link::field;
use widgets::widget::Widget;

/// Makes the widget that a page's `data-setup` describes.
type Mount = fn(&str) -> Option<Box<dyn Widget>>;

thread_local! {
    static GAMES: Cell<&'static [Entry]> = const { Cell::new(&[]) };
    static ONLY_WIDGET: Cell<Option<Mount>> = const { Cell::new(None) };
}

/// Names the games that this module plays. The linker drops all others.
pub fn serve(entries: &'static [Entry]) {
    GAMES.set(entries);
}

/// Makes this the module of one kind of widget, in place of any game's boards.
pub fn serve_only(mount: Mount) {
    ONLY_WIDGET.set(Some(mount));
}

/// Makes this the module of the homework of `G`.
pub fn serve_homework<G: Game>() {
    serve_only(|setup| Some(Box::new(Homework::read(setup, |_| Some(deal::<G>))?)));
}

/// The game of this name, if this module has it.
pub fn game(name: &str) -> Option<&'static Entry> {
    Entry::named(GAMES.get(), name)
}

/// The widget that a page's `data-setup` describes.
pub fn mount(setup: &str) -> Option<Box<dyn Widget>> {
    match ONLY_WIDGET.get() {
        Some(mount) => mount(setup),
        None => game(field(setup, "g")?)?.mount(setup),
    }
}
