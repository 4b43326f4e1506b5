//! The race for the areas: Horizontal spoils them, and Vertical claims the best that is left.

/// The worths that are counted. Only squares are worth more.
pub const LEVELS: usize = 6;

const FIELD: u32 = 10;
const ONES: u64 =
    1 | 1 << FIELD | 1 << (2 * FIELD) | 1 << (3 * FIELD) | 1 << (4 * FIELD) | 1 << (5 * FIELD);
const COUNT_BITS: u32 = 6;
const COUNT: u64 = (1 << COUNT_BITS) - 1;

/// How many areas are worth at least 1, at least 2, and so on, as fields of one number.
#[derive(Clone, Copy)]
pub struct Tally(u64);

impl Tally {
    /// Counts the areas that reach each worth. Each set must contain the next.
    #[inline(always)]
    pub fn new([a, b, c, d, e, f]: [u64; LEVELS]) -> Tally {
        let field = |areas: u64, level: u32| u64::from(areas.count_ones()) << (level * FIELD);
        Tally(field(a, 0) | field(b, 1) | field(c, 2) | field(d, 3) | field(e, 4) | field(f, 5))
    }
}

/// The areas at stake.
#[derive(Clone, Copy)]
pub struct Race {
    /// The areas of which a move spoils at most one. Squares are among them.
    pub lone: Tally,
    /// The areas of which a move may spoil two; fewer than 32.
    pub crowded: Tally,
    /// The number of squares, each worth 2 more than the last level.
    pub squares: i64,
}

impl Race {
    /// The worth that Vertical is sure to claim when Horizontal starts.
    #[inline(always)]
    pub fn second(self) -> i64 {
        sum(claimed(self.lone.0, self.crowded.0)) + (self.squares & !1)
    }

    /// The worth that Vertical is sure to claim when it starts.
    #[inline(always)]
    pub fn first(self) -> i64 {
        let (lone, crowded) = (self.lone.0, self.crowded.0);
        let (best_lone, best_crowded) = (nonzero(lone), nonzero(crowded));
        let by_lone = sum(best_lone + claimed(lone - best_lone, crowded));
        let by_crowded = sum(best_crowded + claimed(lone, crowded - best_crowded));
        (by_lone + ((self.squares + 1) & !1)).max(by_crowded + (self.squares & !1))
    }
}

/// Every second lone area and every third crowded one. Where the crowded do not divide by three,
/// the least of them is not missed there, and joins the lone.
#[inline(always)]
fn claimed(lone: u64, crowded: u64) -> u64 {
    // Multiplying by 11/32 divides a number under 32 by three.
    let thirds = ((crowded * 11) >> 5) & (ONES * 15);
    let all = crowded & COUNT;
    let least = ONES ^ nonzero(all * ONES - crowded);
    let left_over = if all == 3 * (thirds & COUNT) { 0 } else { least };
    (((lone + left_over) >> 1) & (ONES * COUNT)) + thirds
}

/// A 1 in each field that is not 0.
#[inline(always)]
fn nonzero(fields: u64) -> u64 {
    ((fields + ONES * COUNT) >> COUNT_BITS) & ONES
}

#[inline(always)]
fn sum(fields: u64) -> i64 {
    let folded = fields + (fields >> (3 * FIELD));
    ((folded + (folded >> FIELD) + (folded >> (2 * FIELD))) & ((1 << FIELD) - 1)) as i64
}
