//! Runs one computation on many positions, with the widest vectors that the processor has.

/// The length of the arrays that are walked. It is a whole number of vectors.
pub const CAPACITY: usize = 64;

/// Calls `step` on each index under `len`, and on later ones under [`CAPACITY`] to fill a vector.
///
/// `step` vectorises only if it has no branches and is marked `#[inline(always)]`.
#[inline(always)]
pub fn each<T>(state: &mut T, len: usize, step: impl Fn(&mut T, usize)) {
    until(state, len, step, |_, _| false);
}

/// Like [`each`], but stops with true once `found` holds for an index under `len` after its step.
#[inline(always)]
#[cfg_attr(target_arch = "x86_64", allow(unsafe_code))]
pub fn until<T>(
    state: &mut T,
    len: usize,
    step: impl Fn(&mut T, usize),
    found: impl Fn(&T, usize) -> bool,
) -> bool {
    #[cfg(target_arch = "x86_64")]
    {
        use std::is_x86_feature_detected as has;
        if has!("avx512vpopcntdq") && has!("avx512dq") && has!("avx512bw") && has!("avx512vl") {
            // SAFETY: the processor has every feature that `avx512` is compiled for.
            return unsafe { avx512(state, len, step, found) };
        }
        if has!("avx2") && has!("popcnt") {
            // SAFETY: the processor has every feature that `avx2` is compiled for.
            return unsafe { avx2(state, len, step, found) };
        }
    }
    in_groups::<1, T>(state, len, step, found)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512vpopcntdq,avx512dq,avx512bw,avx512vl")]
fn avx512<T>(
    state: &mut T,
    len: usize,
    step: impl Fn(&mut T, usize),
    found: impl Fn(&T, usize) -> bool,
) -> bool {
    in_groups::<8, T>(state, len, step, found)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn avx2<T>(
    state: &mut T,
    len: usize,
    step: impl Fn(&mut T, usize),
    found: impl Fn(&T, usize) -> bool,
) -> bool {
    in_groups::<4, T>(state, len, step, found)
}

#[inline(always)]
fn in_groups<const WIDTH: usize, T>(
    state: &mut T,
    len: usize,
    step: impl Fn(&mut T, usize),
    found: impl Fn(&T, usize) -> bool,
) -> bool {
    for group in 0..len.min(CAPACITY).div_ceil(WIDTH) {
        let start = group * WIDTH;
        for lane in 0..WIDTH {
            step(state, start + lane);
        }
        if (start..len.min(start + WIDTH)).any(|index| found(state, index)) {
            return true;
        }
    }
    false
}
