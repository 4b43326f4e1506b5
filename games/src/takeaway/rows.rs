//! Grundy numbers of rows that a move may split.

use super::lone::LoneNumber;

/// For each recent total of stones, the nim-sums of the two rows that it can be split into.
///
/// A row's options are the splits of a few smaller totals. Each total serves every number that may
/// be taken, so its set is made once and kept.
#[derive(Clone, Debug, Default)]
pub(super) struct Splits {
    /// For each total, a set of nim-sums with a bit each. It is empty unless it is in use.
    sets: Vec<Vec<u64>>,
    /// Every Grundy number so far, joined by OR.
    bits: u32,
    seen: Vec<bool>,
    lone: LoneNumber,
}

impl Splits {
    /// The Grundy number of the row after those in `values`, from which `numbers` may be taken.
    /// No move ever takes more than `largest`.
    pub(super) fn next(&mut self, values: &[u32], numbers: &[u32], largest: Option<u64>) -> u32 {
        let row = values.len();
        self.bits = values[self.sets.len()..].iter().fold(self.bits, |bits, value| bits | value);
        self.sets.resize(row, Vec::new());
        let words = (self.bits as usize + 1).next_power_of_two().div_ceil(64);
        if let [stones] = *numbers {
            return self.lone.least_missing(&values[..=row - stones as usize], 64 * words);
        }
        let mut options = vec![0; words];
        for &stones in numbers {
            let total = row - stones as usize;
            let set = &mut self.sets[total];
            if set.is_empty() {
                *set = nim_sums(&values[..=total], words, &mut self.seen);
            }
            options.iter_mut().zip(&*set).for_each(|(word, more)| *word |= more);
            if Some(stones.into()) == largest {
                *set = Vec::new();
            }
        }
        let full = options.iter().take_while(|&&word| word == u64::MAX).count();
        64 * full as u32 + options.get(full).map_or(0, |word| word.trailing_ones())
    }

    /// The steps that the next row takes.
    pub(super) fn cost(&self, row: usize, numbers: usize) -> u64 {
        (100 + row / 2 + (numbers + 64) * (1 + self.bits as usize / 64)) as u64
    }
}

/// The nim-sums of the first and last value, the second and last but one, and so on.
/// `seen` is scratch space, which is left clear.
fn nim_sums(values: &[u32], words: usize, seen: &mut Vec<bool>) -> Vec<u64> {
    // A Grundy number is at most its row, and rows are under 2^16, so no index needs checking.
    seen.resize(1 << u16::BITS, false);
    let seen = &mut seen[..1 << u16::BITS];
    let mut mark = |(left, right): (&u32, &u32)| seen[usize::from((left ^ right) as u16)] = true;
    let (blocks, middle) = values[..values.len().div_ceil(2)].as_chunks::<8>();
    for (lefts, rights) in blocks.iter().zip(values.as_rchunks::<8>().1.iter().rev()) {
        lefts.iter().zip(rights.iter().rev()).for_each(&mut mark);
    }
    middle.iter().zip(values.iter().rev().skip(8 * blocks.len())).for_each(mark);

    // One multiplication gathers the low bits of eight bytes into the top byte.
    let gather = |flags: [bool; 8]| {
        u64::from_le_bytes(flags.map(u8::from)).wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    let pack =
        |flags: &[[bool; 8]]| flags.iter().rfold(0, |word, &eight| word << 8 | gather(eight));
    let set = seen[..words * 64].as_chunks::<8>().0.chunks(8).map(pack).collect();
    seen[..words * 64].fill(false);
    set
}
