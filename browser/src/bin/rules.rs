//! The boards of every game that authors define.

use widgets::entry::Entry;

const BOARDS: Entry = Entry { gadgets: &[], ..widgets::games::rules::ENTRY };

fn main() {
    browser::serve(&[BOARDS]);
}
