//! Where a heap's bundles stand.
//!
//! A stone takes all that follow it. So on a board that is pressed, the bundles marked as unpaired
//! stand last, and the first marked stone takes just the marked ones.

use super::reasons::bundles;
use games::nim::Position;

/// The places on a line of a long heap. No bundle of up to this many stones is cut by a line's end.
pub const LINE: u64 = 8;

/// The sizes that stand in columns.
const COLUMNS: [u64; 3] = [4, 2, 1];

/// A bundle, or the room for one.
#[derive(Clone, Copy)]
pub struct Bundle {
    pub size: u64,
    pub is_there: bool,
    /// Whether it is the one of its size that is shown as having no partner.
    pub is_marked: bool,
}

#[derive(Clone, Copy)]
pub struct Layout {
    /// Whether every heap leaves room for the sizes that it lacks.
    pub in_columns: bool,
    /// Whether the stones are buttons.
    pub is_pressed: bool,
}

impl Layout {
    /// The bundles of `heap`, from left to right.
    pub fn row(self, position: &Position, heap: usize) -> Vec<Bundle> {
        let stones = position.heaps[heap];
        let marked = marked(position, heap);
        let order = match (self.in_columns, self.is_pressed) {
            (true, true) => column_order(position.sum(), stones, marked),
            (true, false) => COLUMNS.into(),
            // The small bundles meet in the middle, where they share one line.
            (false, true) => bundles(stones & !marked)
                .into_iter()
                .chain(bundles(marked).into_iter().rev())
                .collect(),
            (false, false) => bundles(stones),
        };
        let mut row = Vec::new();
        let mut used = 0u64;
        for size in order {
            if size >= LINE && !used.is_multiple_of(LINE) {
                let rest = LINE - used % LINE;
                row.push(Bundle { size: rest, is_there: false, is_marked: false });
                used += rest;
            }
            row.push(Bundle { size, is_there: stones & size != 0, is_marked: marked & size != 0 });
            used += size;
        }
        row
    }
}

/// The sizes marked in `heap`, as bits. Marks gather in the heap with the largest unpaired bundle.
fn marked(position: &Position, heap: usize) -> u64 {
    let mut unpaired = position.sum();
    while unpaired != 0 {
        let largest = 1 << unpaired.ilog2();
        let Some(holder) = position.heaps.iter().position(|size| size & largest != 0) else {
            break;
        };
        if holder == heap {
            return position.heaps[heap] & unpaired;
        }
        unpaired &= !position.heaps[holder];
    }
    0
}

/// The columns with the unpaired sizes last. A heap that would still have an unmarked bundle after
/// a marked one leaves the columns.
fn column_order(unpaired: u64, stones: u64, marked: u64) -> Vec<u64> {
    let with_last = |last: u64| [bundles((LINE - 1) & !last), bundles(last)].concat();
    let shared = with_last(unpaired);
    let mut from_mark = shared.iter().skip_while(|&size| marked & size == 0);
    if from_mark.any(|size| stones & !marked & size != 0) { with_last(marked) } else { shared }
}

#[cfg(test)]
mod tests {
    use super::*;
    use games::nim::Rule;

    #[test]
    fn marked_bundles_stand_last_and_no_line_cuts_a_bundle() {
        for (in_columns, most) in [(true, 8u64), (false, 20)] {
            for code in 0..most.pow(3) {
                let heaps = vec![code % most, code / most % most, code / most / most];
                let position = Position::new(heaps.clone(), Rule::Normal);
                let mut all_marked = 0;
                for (heap, &stones) in heaps.iter().enumerate() {
                    let row = Layout { in_columns, is_pressed: true }.row(&position, heap);
                    let mut used = 0;
                    let mut counted = 0;
                    let mut marked = 0;
                    for Bundle { size, is_there, is_marked } in row {
                        let fits = used % LINE == 0 || used % LINE + size <= LINE;
                        assert!(fits, "{heaps:?}");
                        assert!(!is_there || is_marked || marked == 0, "{heaps:?}");
                        used += size;
                        counted += if is_there { size } else { 0 };
                        marked += if is_marked { size } else { 0 };
                    }
                    assert_eq!(counted, stones);
                    assert!(in_columns || used <= stones.next_multiple_of(LINE), "{heaps:?}");
                    all_marked += marked;
                }
                assert_eq!(all_marked, position.sum(), "{heaps:?}");
            }
        }
    }
}
