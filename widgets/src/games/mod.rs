//! Every game. `docs/adding-a-game.md` says how to write another.

pub mod codes;
pub mod domineering;
pub mod hanoi;
pub mod nim;
pub mod omok;
pub mod takeaway;
pub mod tictactoe;

use crate::entry::Entry;
use crate::homework::Dealer;

/// Every game, with all that comes with it.
pub const ENTRIES: &[Entry] = &[
    nim::ENTRY,
    domineering::ENTRY,
    tictactoe::ENTRY,
    takeaway::ENTRY,
    hanoi::ENTRY,
    codes::BASEBALL,
    codes::COLORCODE,
    omok::ENTRY,
];

/// What deals the homework of the game of this name.
pub fn dealer(name: &str) -> Option<Dealer> {
    // Picked out while compiling, so that the module that marks carries no game's board.
    const DEALERS: [(&str, Dealer); ENTRIES.len()] = {
        let (mut dealers, mut index) = ([("", ENTRIES[0].deal); ENTRIES.len()], 0);
        while index < ENTRIES.len() {
            dealers[index] = (ENTRIES[index].name, ENTRIES[index].deal);
            index += 1;
        }
        dealers
    };
    DEALERS.iter().find(|dealer| dealer.0 == name).map(|dealer| dealer.1)
}
