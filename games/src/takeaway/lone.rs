//! Grundy numbers of rows from which only one number may be taken.
//!
//! No two rows share their options then, so keeping them gains nothing. But only the least missing
//! one matters: a few splits show most of the nim-sums, and each other is searched for.

/// How many splits are looked at one by one.
const SAMPLE: usize = 512;
/// How many nim-sums are compared together, in a loop that the compiler vectorises.
const BLOCK: usize = 64;
/// More rows than a table has. A Grundy number is at most its row, so it fits in 16 bits too.
const ROWS: usize = 1 << u16::BITS;

/// The Grundy numbers so far, in both directions, so that the two sides of a split line up.
#[derive(Clone, Debug, Default)]
pub(super) struct LoneNumber {
    forward: Vec<u16>,
    /// It fills from its end.
    backward: Vec<u16>,
    sums: Vec<u16>,
    seen: Vec<bool>,
}

impl LoneNumber {
    /// The least number that is not the nim-sum of the first and last of `values`, of the second and
    /// last but one, or of any such pair. All are under `bound`. `values` may only grow.
    pub(super) fn least_missing(&mut self, values: &[u32], bound: usize) -> u32 {
        self.backward.resize(ROWS, 0);
        for (row, &value) in values.iter().enumerate().skip(self.forward.len()) {
            self.forward.push(value as u16);
            self.backward[ROWS - 1 - row] = value as u16;
        }
        let lefts = &self.forward[..values.len().div_ceil(2)];
        let rights = &self.backward[ROWS - values.len()..];
        self.sums.clear();
        self.sums.extend(lefts.iter().zip(rights).map(|(left, right)| left ^ right));

        let (sample, rest) = self.sums.split_at(SAMPLE.min(self.sums.len()));
        self.seen.clear();
        self.seen.resize(bound, false);
        for &sum in sample {
            self.seen[usize::from(sum)] = true;
        }
        (0..bound).find(|&sum| !self.seen[sum] && !holds(rest, sum as u16)).unwrap_or(bound) as u32
    }
}

fn holds(sums: &[u16], wanted: u16) -> bool {
    let (blocks, rest) = sums.as_chunks::<BLOCK>();
    let is_in = |block: &[u16; BLOCK]| block.iter().fold(false, |is, &sum| is | (sum == wanted));
    blocks.iter().any(is_in) || rest.contains(&wanted)
}
