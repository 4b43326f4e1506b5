//! How many more moves than Horizontal Vertical is sure of, known without search.

use super::areas::Areas;
use super::claims::{Race, Tally};
use super::grid::count;
use super::weights::Weights;

/// Vertical's lead when it moves first. It wins if this and its spare moves come to 1 or more.
#[inline(always)]
pub fn lead_moving_first(cells: u64) -> i64 {
    let (settled, race) = stakes(cells);
    whole_moves(settled + race.first())
}

/// Vertical's lead when it moves second. It wins if this and its spare moves come to 0 or more.
#[inline(always)]
pub fn lead_moving_second(cells: u64) -> i64 {
    let (settled, race) = stakes(cells);
    whole_moves(settled + race.second())
}

/// Rounds up, as half a move is of no use to Horizontal.
#[inline(always)]
fn whole_moves(halves: i64) -> i64 {
    (halves + 1) >> 1
}

/// The lead before any area is claimed, and the areas, all in half moves.
///
/// An area is worth 2 for each move that it gives Vertical, plus the weight that it covers.
#[inline(always)]
fn stakes(cells: u64) -> (i64, Race) {
    let areas = Areas::new(cells);
    let weights = Weights::new(cells, &areas);
    let [one, two, three, four] = weights.capped(&areas).of_dominoes();
    let Areas { lone, crowded, options, .. } = areas;
    let squares = areas.west | areas.east;
    let race = Race {
        lone: Tally::new([
            squares | lone | (options & weights.some),
            squares | lone | (options & weights.heavy),
            squares | (lone & one),
            squares | (lone & two),
            squares | (lone & three),
            squares | (lone & four),
        ]),
        crowded: Tally::new([
            crowded,
            crowded,
            crowded & one,
            crowded & two,
            crowded & three,
            crowded & four,
        ]),
        squares: count(squares),
    };
    (2 * count(areas.safe) - weights.total(), race)
}
