//! Wins that Vertical can prove without search, by setting areas aside for itself.

use super::grid::{beside, count, cover, left, meeting, pack, right, within};

/// Vertical's guaranteed lead in half moves. It wins where the lead is positive.
#[derive(Clone, Copy)]
pub struct Lead {
    /// With Vertical to move.
    pub first: i32,
    /// With Horizontal to move.
    pub second: i32,
}

#[inline(always)]
pub fn lead(cells: u64) -> Lead {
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
    let crowded = open & meeting(beside(cover(open)));
    let (lone, full) = (open & !crowded, within(shared));
    let loose = rest & shared & !cover(open) & !beside(cover(open));
    let above = (safe >> 8) & loose;
    let options = above | ((safe & !(above << 8)) << 16) & loose;
    let options = options & !right(options);
    let ends = shared & !(left(cells) & right(cells));
    let (west_end, east_end) = (options & right(ends), options & left(ends));
    let x8 = count(west | east);
    let (x4, whole) = (x8 + count(lone & full), x8 + count(lone));
    let x3 = whole + count(west_end & east_end);
    let x = [x8, x4, x3, whole + count(west_end | east_end), whole + count(options)];
    let (y4, y3) = (count(crowded & full), count(crowded));
    let base = 2 * count(safe) - count(shared);
    let (a, b4, b3) = (x.map(|n| n.min(1)), y4.min(1), y3.min(1));
    let fewer = [x[0] - a[0], x[1] - a[1], x[2] - a[2], x[3] - a[3], x[4] - a[4]];
    let take_lone = 4 * a[0] + a[1] + a[2] + a[3] + a[4] + claims(fewer, y4, y3);
    let take_crowded = b4 + 3 * b3 + claims(x, y4 - b4, y3 - b3);
    Lead { first: base + take_lone.max(take_crowded), second: base + claims(x, y4, y3) + 2 }
}

#[inline(always)]
fn claims([x8, x4, x3, x2, x1]: [i32; 5], y4: i32, y3: i32) -> i32 {
    let third = |n: i32| (n * 43) >> 7;
    let spare = i32::from(3 * third(y3) != y3);
    let heavy = spare & i32::from(y3 == y4);
    let halves = ((x3 + spare) >> 1) + ((x2 + spare) >> 1) + ((x1 + spare) >> 1);
    4 * (x8 >> 1) + ((x4 + heavy) >> 1) + halves + third(y4) + 3 * third(y3)
}
