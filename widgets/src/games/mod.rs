//! Every game. `docs/adding-a-game.md` says how to write another.

pub mod codes;
pub mod domineering;
pub mod hanoi;
pub mod nim;
pub mod omok;
pub mod rules;
pub mod takeaway;
pub mod tictactoe;

use crate::entry::Entry;
use crate::homework::{Dealer, deal};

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
    rules::ENTRY,
];

/// What deals the homework of the game of this name. It is no part of an [`Entry`], so that a module
/// of boards carries no homework, and the module that marks carries no board.
pub fn dealer(name: &str) -> Option<Dealer> {
    Some(match name {
        "nim" => deal::<nim::Nim>,
        "domineering" => deal::<domineering::Domineering>,
        "tictactoe" => deal::<tictactoe::TicTacToe>,
        "takeaway" => deal::<takeaway::Takeaway>,
        "hanoi" => deal::<hanoi::Hanoi>,
        "baseball" | "colorcode" => deal::<codes::Codes>,
        "omok" => deal::<omok::Omok>,
        "rules" => deal::<rules::Defined>,
        _ => return None,
    })
}
