//! Operations on all cells at once, free of branches so that they vectorise.

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

/// The cells one step to the left of `cells`.
#[inline(always)]
pub fn left(cells: u64) -> u64 {
    (cells >> 1) & !LAST_COLUMN
}

/// The cells one step to the right of `cells`.
#[inline(always)]
pub fn right(cells: u64) -> u64 {
    (cells << 1) & !FIRST_COLUMN
}

/// The cells one step to either side of `cells`.
#[inline(always)]
pub fn beside(cells: u64) -> u64 {
    left(cells) | right(cells)
}

/// The top cells of the vertical dominoes that lie within `cells`.
#[inline(always)]
pub fn within(cells: u64) -> u64 {
    cells & (cells >> 8)
}

/// The top cells of the vertical dominoes that meet `cells`.
#[inline(always)]
pub fn meeting(cells: u64) -> u64 {
    cells | (cells >> 8)
}

/// Both cells of the vertical dominoes with these top cells.
#[inline(always)]
pub fn cover(tops: u64) -> u64 {
    tops | (tops << 8)
}

/// As many of these vertical dominoes as fit at once, packed from the top.
#[inline(always)]
pub fn pack(tops: u64) -> u64 {
    let chained = tops & (tops << 8) & (tops << 16);
    let mut packed = tops & !(tops << 8);
    packed |= (packed << 16) & chained;
    packed | ((packed << 32) & chained & (chained << 16))
}

/// The cells that some domino can still cover.
#[inline(always)]
pub fn live(cells: u64) -> u64 {
    cells & (beside(cells) | (cells << 8) | (cells >> 8))
}

/// Swaps rows with columns, and so the two sides' parts.
#[inline(always)]
pub fn transpose(cells: u64) -> u64 {
    let cells = exchange(cells, 0x00AA_00AA_00AA_00AA, 7);
    let cells = exchange(cells, 0x0000_CCCC_0000_CCCC, 14);
    exchange(cells, 0x0000_0000_F0F0_F0F0, 28)
}

#[inline(always)]
fn exchange(cells: u64, mask: u64, distance: u32) -> u64 {
    let differing = (cells ^ (cells >> distance)) & mask;
    cells ^ differing ^ (differing << distance)
}

/// One set that stands for all reflections and shifts of `cells`.
#[inline(always)]
pub fn shape(cells: u64) -> u64 {
    let turned = cells.reverse_bits();
    let ((top, west), (bottom, east)) = (margins(cells), margins(turned));
    let upright = cells.wrapping_shr(top + west).min(turned.swap_bytes().wrapping_shr(top + east));
    let flipped = cells.swap_bytes().wrapping_shr(bottom + west);
    upright.min(flipped).min(turned.wrapping_shr(bottom + east))
}

/// The shifts that would bring `cells` to the first row and to the first column.
#[inline(always)]
fn margins(cells: u64) -> (u32, u32) {
    let columns = cells | (cells >> 32);
    let columns = columns | (columns >> 16);
    (cells.trailing_zeros() & !7, (columns | (columns >> 8)).trailing_zeros())
}

/// The number of cells.
#[inline(always)]
pub fn count(cells: u64) -> i64 {
    cells.count_ones().into()
}
