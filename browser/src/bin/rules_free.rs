//! The board with no rules.

use widgets::entry::Entry;
use widgets::games::rules::{ENTRY, FREE};

const FREE_ONLY: Entry =
    Entry { gadgets: &[FREE], think: |_| None, board: |_| None, board_for_link: |_| None, ..ENTRY };

fn main() {
    browser::serve(&[FREE_ONLY]);
}
