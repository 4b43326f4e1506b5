//! Grundy numbers of rows that a move may split.

/// More rows than a table has. A Grundy number is at most its row, so it fits in 16 bits too.
const ROWS: usize = 1 << u16::BITS;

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
    sides: Sides,
}

impl Splits {
    /// The Grundy number of the row after those in `values`, from which `numbers` may be taken.
    /// No move ever takes more than `largest`.
    pub(super) fn next(&mut self, values: &[u32], numbers: &[u32], largest: Option<u64>) -> u32 {
        let row = values.len();
        self.bits = values[self.sets.len()..].iter().fold(self.bits, |bits, value| bits | value);
        self.sets.resize(row, Vec::new());
        let words = (self.bits as usize + 1).next_power_of_two().div_ceil(64);
        let mut options = vec![0; words];
        for &stones in numbers {
            let total = row - stones as usize;
            let set = &mut self.sets[total];
            if set.is_empty() {
                *set = self.sides.nim_sums(&values[..=total], words);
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

/// The Grundy numbers so far, in both directions, so that the two sides of each split line up and
/// the compiler vectorises their nim-sums.
#[derive(Clone, Debug, Default)]
struct Sides {
    forward: Vec<u16>,
    /// It fills from its end.
    backward: Vec<u16>,
    /// Scratch space.
    sums: Vec<u16>,
    /// Scratch space, which is left clear.
    seen: Vec<bool>,
}

impl Sides {
    /// The set of nim-sums of the first and last value, the second and last but one, and so on.
    fn nim_sums(&mut self, values: &[u32], words: usize) -> Vec<u64> {
        self.backward.resize(ROWS, 0);
        for (row, &value) in values.iter().enumerate().skip(self.forward.len()) {
            self.forward.push(value as u16);
            self.backward[ROWS - 1 - row] = value as u16;
        }
        let lefts = &self.forward[..values.len().div_ceil(2)];
        let rights = &self.backward[ROWS - values.len()..];
        self.sums.clear();
        self.sums.extend(lefts.iter().zip(rights).map(|(left, right)| left ^ right));

        // With room for every sum, no index needs checking.
        self.seen.resize(ROWS, false);
        let seen = &mut self.seen[..ROWS];
        let (blocks, rest) = self.sums.as_chunks::<16>();
        let mut mark = |&sum: &u16| seen[usize::from(sum)] = true;
        blocks.iter().for_each(|block| block.iter().for_each(&mut mark));
        rest.iter().for_each(mark);

        let flags = &mut seen[..words * 64];
        let set = flags.as_chunks().0.iter().map(as_word).collect();
        flags.fill(false);
        set
    }
}

/// A bit for each flag, from the lowest.
fn as_word(flags: &[bool; 64]) -> u64 {
    // One multiplication gathers the low bits of eight bytes into the top byte.
    let gather = |eight: [bool; 8]| {
        u64::from_le_bytes(eight.map(u8::from)).wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    flags.as_chunks().0.iter().rfold(0, |word, &eight| word << 8 | gather(eight))
}
