//! Solved positions, shared between threads without locks.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

/// The low bits of an entry: the effort of its proof, and the result in the lowest.
const NOTE: u64 = 0xFF;
const WAYS: usize = 4;
/// The index must stand in for the bits of the key that the note displaces.
const MIN_BITS: u32 = NOTE.count_ones() + WAYS.ilog2();
const MAX_BITS: u32 = 26;
const FIRST_BITS: u32 = 14;
const GROWTH_BITS: u32 = 2;
const TIERS: usize = ((MAX_BITS - FIRST_BITS) / GROWTH_BITS + 1) as usize;

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

/// A table that starts small and grows with the work done, so a short search touches little memory.
pub struct Table {
    bits: u32,
    tiers: [OnceLock<Tier>; TIERS],
    current: AtomicUsize,
    nodes: AtomicUsize,
}

impl Table {
    /// A table that may grow to `2^bits` entries.
    pub fn new(bits: u32) -> Table {
        let bits = bits.clamp(MIN_BITS, MAX_BITS);
        Table { bits, tiers: Default::default(), current: 0.into(), nodes: 0.into() }
    }

    /// The tier to use, once `nodes` more positions have been searched.
    pub fn tier_after(&self, nodes: usize) -> &Tier {
        let nodes = self.nodes.fetch_add(nodes, Relaxed).saturating_add(nodes);
        let index = self.current.load(Relaxed);
        let tier = self.tier(index, &[]);
        if self.bits_at(index) == self.bits || nodes < tier.buckets.len() * WAYS / 2 {
            return tier;
        }
        let larger = self.tier(index + 1, &tier.buckets);
        self.current.fetch_max(index + 1, Relaxed);
        larger
    }

    fn bits_at(&self, index: usize) -> u32 {
        self.bits.min(FIRST_BITS + GROWTH_BITS * index as u32)
    }

    fn tier(&self, index: usize, smaller: &[Bucket]) -> &Tier {
        self.tiers[index].get_or_init(|| Tier::new(self.bits_at(index), smaller))
    }
}

/// The table at one size. An entry and its place together hold a whole key.
pub struct Tier {
    buckets: Vec<Bucket>,
    index_bits: u32,
}

/// Mixes a set of cells one-to-one, so that equal keys mean equal positions.
#[inline(always)]
pub fn key(cells: u64) -> u64 {
    (cells ^ (cells >> 29)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

impl Tier {
    fn new(bits: u32, smaller: &[Bucket]) -> Tier {
        let index_bits = bits - WAYS.ilog2();
        let buckets = (0..1 << index_bits).map(|_| Bucket::default()).collect();
        let tier = Tier { buckets, index_bits };
        for (index, bucket) in smaller.iter().enumerate() {
            let old_bits = smaller.len().trailing_zeros();
            for entry in bucket.0.iter().map(|entry| entry.load(Relaxed)).filter(|&e| e != 0) {
                tier.put(((entry & !NOTE) | index as u64).rotate_right(old_bits), entry & NOTE);
            }
        }
        tier
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[(key >> (64 - self.index_bits)) as usize]
    }

    /// Whether the mover wins, if that is known.
    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<bool> {
        let mut note = 0;
        for entry in &self.bucket(key).0 {
            let difference = entry.load(Relaxed) ^ (key << self.index_bits);
            note |= if difference <= NOTE { difference } else { 0 };
        }
        (note != 0).then_some(note & 1 != 0)
    }

    /// Records a result that took `nodes` positions to prove, in place of the cheapest one nearby.
    #[inline(always)]
    pub fn insert(&self, key: u64, wins: bool, nodes: u64) {
        let effort = u64::from(64 - (nodes | 1).leading_zeros());
        self.put(key, effort << 1 | u64::from(wins));
    }

    #[inline(always)]
    fn put(&self, key: u64, note: u64) {
        let entries = &self.bucket(key).0;
        let mut cheapest = usize::MAX;
        for (way, entry) in entries.iter().enumerate() {
            cheapest = cheapest.min((entry.load(Relaxed) & NOTE) as usize * WAYS + way);
        }
        entries[cheapest % WAYS].store(key << self.index_bits | note, Relaxed);
    }
}
