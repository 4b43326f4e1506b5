//! Disjoint areas in which Vertical plans to move.

use super::grid::{beside, cover, left, meeting, pack, right, within};

/// The areas, each named by its top cell unless said otherwise.
pub struct Areas {
    /// Dominoes that Horizontal can never touch.
    pub safe: u64,
    /// The left column of 2×2 squares that are closed on the left.
    pub west: u64,
    /// The right column of 2×2 squares that are closed on the right.
    pub east: u64,
    /// Other dominoes, beside no other such domino.
    pub lone: u64,
    /// Other dominoes, of which one move may spoil two.
    pub crowded: u64,
    /// Single cells that a safe domino may slide onto.
    pub options: u64,
    /// The cells in no area.
    pub unused: u64,
}

impl Areas {
    /// Packs areas into `cells` greedily, the most valuable kinds first.
    #[inline(always)]
    pub fn new(cells: u64) -> Areas {
        let shared = cells & beside(cells);
        let safe = pack(within(cells & !shared));
        let rest = cells & !cover(safe);

        let tops = within(rest);
        let west = pack(tops & left(tops) & !meeting(right(cells)));
        let rest = rest & !cover(west | right(west));

        let tops = within(rest);
        let apart = tops & !meeting(cover(right(right(west))));
        let east = pack(tops & right(apart) & !meeting(left(cells)));
        let rest = rest & !cover(east | left(east));

        let open = pack(within(rest));
        let rest = rest & !cover(open);
        let near_open = beside(cover(open));
        let crowded = open & meeting(near_open);

        let free = rest & shared & !near_open;
        let options = free & ((safe >> 8) | (safe << 16));
        let options = options & !right(options);
        Areas { safe, west, east, lone: open & !crowded, crowded, options, unused: rest & !options }
    }
}
