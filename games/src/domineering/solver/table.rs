//! Solved positions, shared between threads without locks.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

// An entry is the end of a key, then a note: the effort of the proof, its result, the spare moves.
const SPARE_BITS: u32 = 6;
const EFFORT_BITS: u32 = 4;
const NOTE_BITS: u32 = EFFORT_BITS + 1 + SPARE_BITS;
const NOTE: u64 = (1 << NOTE_BITS) - 1;
const WINS: u64 = 1 << SPARE_BITS;
/// Added to the spare moves, so that the empty note claims a loss only for fewer than can occur.
const SPARE_OFFSET: i64 = 1 << (SPARE_BITS - 1);

const WAYS: usize = 4;
/// A bucket's index must stand in for all the bits of the key that the note displaces.
const MIN_BITS: u32 = NOTE_BITS + WAYS.ilog2();
const MAX_BITS: u32 = 27;
const GROWTH_BITS: u32 = 2;
const TIERS: usize = (MAX_BITS - MIN_BITS).div_ceil(GROWTH_BITS) as usize + 1;

/// A table that grows with its contents, so that a short search touches little memory.
pub struct Table {
    bits: u32,
    /// The smaller tiers stay, as another thread may still be using one.
    tiers: [OnceLock<Tier>; TIERS],
    current: AtomicUsize,
    stored: AtomicUsize,
}

impl Table {
    /// A table that may grow to `2^bits` entries.
    pub fn new(bits: u32) -> Table {
        let bits = bits.clamp(MIN_BITS, MAX_BITS);
        Table { bits, tiers: Default::default(), current: 0.into(), stored: 0.into() }
    }

    /// The tier to use, now that `stored` more results have been stored.
    pub fn tier_after(&self, stored: usize) -> &Tier {
        let stored = self.stored.fetch_add(stored, Relaxed);
        let index = self.current.load(Relaxed);
        let tier = self.tier(index, &[]);
        if self.bits_at(index) == self.bits || stored < tier.buckets.len() * WAYS * 3 / 4 {
            return tier;
        }
        let larger = self.tier(index + 1, &tier.buckets);
        self.current.fetch_max(index + 1, Relaxed);
        larger
    }

    fn bits_at(&self, index: usize) -> u32 {
        self.bits.min(MIN_BITS + GROWTH_BITS * index as u32)
    }

    fn tier(&self, index: usize, smaller: &[Bucket]) -> &Tier {
        self.tiers[index].get_or_init(|| Tier::new(self.bits_at(index), smaller))
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

/// The table at one size. An entry and its bucket's index hold a whole key, so no hit is false.
pub struct Tier {
    buckets: Vec<Bucket>,
    index_bits: u32,
}

impl Tier {
    fn new(bits: u32, smaller: &[Bucket]) -> Tier {
        let index_bits = bits - WAYS.ilog2();
        let buckets = (0..1_usize << index_bits).map(|_| Bucket::default()).collect();
        let tier = Tier { buckets, index_bits };
        for (index, bucket) in smaller.iter().enumerate() {
            for entry in bucket.0.iter().map(|entry| entry.load(Relaxed)).filter(|&e| e != 0) {
                let key = ((entry & !NOTE) | index as u64).rotate_right(smaller.len().ilog2());
                tier.put(key, entry & NOTE);
            }
        }
        tier
    }

    /// Whether the mover wins with `spare` moves, if that is known.
    #[inline(always)]
    pub fn get(&self, key: u64, spare: i64) -> Option<bool> {
        let mut nearest = u64::MAX;
        for entry in self.bucket(key) {
            nearest = nearest.min(entry.load(Relaxed) ^ (key << self.index_bits));
        }
        let note = if nearest <= NOTE { nearest } else { 0 };
        let (wins, proved) = (note & WINS != 0, (note % WINS) as i64 - SPARE_OFFSET);
        // More spare moves never hurt.
        (if wins { spare >= proved } else { spare <= proved }).then_some(wins)
    }

    /// Records a result that took `nodes` positions to prove.
    #[inline(always)]
    pub fn insert(&self, key: u64, spare: i64, wins: bool, nodes: u64) {
        let effort = u64::from((nodes | 1).ilog2() + 1).min((1 << EFFORT_BITS) - 1);
        self.put(key, (effort * 2 + u64::from(wins)) * WINS + (spare + SPARE_OFFSET) as u64);
    }

    /// Replaces the key's own entry, or else the one that is cheapest to prove again.
    fn put(&self, key: u64, note: u64) {
        let (bucket, tag) = (self.bucket(key), key << self.index_bits);
        let mut cheapest = usize::MAX;
        for (way, entry) in bucket.iter().enumerate() {
            let entry = entry.load(Relaxed);
            let cost = if entry ^ tag <= NOTE { 0 } else { 1 + (entry & NOTE) as usize };
            cheapest = cheapest.min(cost * WAYS + way);
        }
        bucket[cheapest % WAYS].store(tag | note, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64; WAYS] {
        &self.buckets[(key >> (64 - self.index_bits)) as usize].0
    }
}
