//! Weights on the cells that limit how many moves Horizontal has left.

use super::areas::Areas;
use super::grid::{beside, count, cover, left, right};

const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;

/// A weight of 0, 1 or 2 on each cell, such that every horizontal domino covers at least 2.
#[derive(Clone, Copy)]
pub struct Weights {
    /// The cells that weigh 1 or more.
    pub some: u64,
    /// The cells that weigh 2.
    pub heavy: u64,
}

impl Weights {
    /// Weighs a row's odd runs 0, 2, 0, …, which saves 1, and its even runs 1, 1, ….
    #[inline(always)]
    pub fn new(cells: u64, areas: &Areas) -> Weights {
        let links = cells & left(cells);
        let shared = links | (links << 1);
        let packed = pack_rows(links);
        let odd = spread_left(shared & !(packed | (packed << 1)), links);
        let heavy = odd & (packed << 1);

        // An unused end of a run passes its weight on to an area, where Vertical can win it.
        let ends = (links ^ (links << 1)) & areas.unused & !odd;
        let raised = beside(ends) & (cover(areas.lone | areas.crowded) | areas.options);
        let lowered = ends & beside(raised);
        Weights { some: (shared & !odd & !lowered) | heavy, heavy: heavy | raised }
    }

    /// The weight of the whole board.
    #[inline(always)]
    pub fn total(self) -> i64 {
        count(self.some) + count(self.heavy)
    }

    /// The weights that Vertical's dominoes may be credited with.
    ///
    /// A move that spoils both a square and a domino beside it leaves the square's closed column,
    /// which takes the domino's place. So the domino's far cell may count for no more than that
    /// column's far cell, which weighs 0 or 1.
    #[inline(always)]
    pub fn capped(self, areas: &Areas) -> Weights {
        let Areas { west, east, lone, crowded, .. } = *areas;
        let facing = |west, east| other_half(right(right(west)) | left(left(east)), lone | crowded);
        let weightless = facing(other_half(!self.some, west), other_half(!self.some, east));
        let light = facing(cover(west), cover(east));
        Weights { some: self.some & !weightless, heavy: self.heavy & !light }
    }

    /// The top cells of the vertical dominoes that weigh at least 1, 2, 3 and 4.
    #[inline(always)]
    pub fn of_dominoes(self) -> [u64; 4] {
        let Weights { some, heavy } = self;
        let (some_below, heavy_below) = (some >> 8, heavy >> 8);
        [
            some | some_below,
            heavy | heavy_below | (some & some_below),
            (heavy & some_below) | (some & heavy_below),
            heavy & heavy_below,
        ]
    }
}

/// As many horizontal dominoes as fit, packed from the left, given the left cells of all.
#[inline(always)]
fn pack_rows(links: u64) -> u64 {
    // Adding a run's first bit clears the run, and the last column stops the carry.
    let even_runs = links & !links.wrapping_add(links & !(links << 1) & EVEN_COLUMNS);
    links & (even_runs ^ !EVEN_COLUMNS)
}

/// The whole runs that end in `last`.
#[inline(always)]
fn spread_left(last: u64, links: u64) -> u64 {
    let double_links = links & (links >> 1);
    let runs = last | ((last >> 1) & links);
    let runs = runs | ((runs >> 2) & double_links);
    runs | ((runs >> 4) & double_links & (double_links >> 2))
}

/// For each of `cells` that is half of a domino in `tops`, the other half.
#[inline(always)]
fn other_half(cells: u64, tops: u64) -> u64 {
    ((cells & tops) << 8) | ((cells >> 8) & tops)
}
