//! The rules that a formula answers at any size.

use super::{Ending, Move};

/// The Grundy number of a heap from which at most half may be taken: `n` for `2n`, and the same
/// for `2n + 1` as for `n`.
pub(super) fn half_grundy(heap: u64) -> u64 {
    heap.checked_shr(heap.trailing_ones() + 1).unwrap_or(0)
}

/// The one move under `half` that leaves a heap with this Grundy number, if there is one.
pub(super) fn half_move(heap: u64, grundy: u64) -> Option<u64> {
    let mut left = grundy.checked_mul(2)?;
    while left < heap - heap / 2 {
        left = left * 2 + 1;
    }
    (left < heap).then(|| heap - left)
}

/// Every move that splits a row of `size` into two whose sizes have this nim-sum.
///
/// The two sizes share out the bits of `sum`, and have in common any other bits that fit.
pub(super) fn splits_with_sum(heap: usize, size: u64, sum: u64) -> impl Iterator<Item = Move> {
    let room = size.saturating_sub(sum);
    subsets(!sum).take_while(move |&common| common < room.div_ceil(2)).flat_map(move |common| {
        let stones = room - 2 * common;
        subsets(sum).map(move |own| Move::Row { heap, left: common | own, stones })
    })
}

/// The numbers whose bits are all among `bits`, in rising order.
fn subsets(bits: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(0), move |&subset: &u64| {
        (subset != bits).then(|| subset.wrapping_sub(bits) & bits)
    })
}

/// Whether the mover loses Wythoff's game. Misère play differs only where no heap is over 2.
pub(super) fn wythoff_loses(one: u64, other: u64, ending: Ending) -> bool {
    let (low, high) = (one.min(other), one.max(other));
    if ending == Ending::Misere && high <= 2 {
        return matches!((low, high), (0, 1) | (2, 2));
    }
    // The lower heap is ⌊nφ⌋ for the difference n. Since φ² = φ + 1, that needs no root.
    let difference = u128::from(high - low);
    let is_within = |size: u128| size * size <= difference * (size + difference);
    is_within(low.into()) && !is_within(u128::from(low) + 1)
}

/// A few moves of Wythoff's game, in the usual order, among which are all that win.
pub(super) fn wythoff_candidates(heaps: [u64; 2]) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut add = |size: u64, targets: &[u64], step: &dyn Fn(u64) -> Move| {
        // The targets fall, apart from those under 3, which misère play needs and come last.
        let large = targets.iter().copied().filter(|&left| left > 2);
        let smaller = large.chain([2, 1, 0]).filter(|&left| left < size);
        moves.extend(smaller.map(|left| step(size - left)));
    };
    for heap in 0..2 {
        let other = heaps[1 - heap];
        let scaled = times_golden_ratio(other);
        add(heaps[heap], &[scaled + 1, scaled - other], &|stones| Move::Heap { heap, stones });
    }
    let target = times_golden_ratio(heaps[0].abs_diff(heaps[1]));
    add(heaps[0].min(heaps[1]), &[target], &|stones| Move::Both { stones });
    moves
}

/// ⌊nφ⌋, exactly.
fn times_golden_ratio(n: u64) -> u64 {
    let n = u128::from(n);
    ((n + (5 * n * n).isqrt()) / 2) as u64
}
