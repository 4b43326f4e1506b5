//! A set of keys in one array, by open addressing.

use super::key::Key;

/// How many of a hash's highest bits choose one of a tier's tables.
pub const SHARD_BITS: u32 = 5;

/// A set of keys. A key keeps its slot for as long as nothing is added.
pub struct Table<K> {
    /// Each is a key or [`Key::NONE`], and at least a third are the latter.
    pub slots: Vec<K>,
    pub len: usize,
}

impl<K> Default for Table<K> {
    fn default() -> Self {
        Table { slots: Vec::new(), len: 0 }
    }
}

impl<K: Key> Table<K> {
    /// The slot at which the search for a key with this hash begins.
    #[inline(always)]
    pub fn home(&self, hash: u64) -> usize {
        (((hash << SHARD_BITS >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    /// The slot that holds `key`, or else the free one that it would take, looking from `slot` on.
    #[inline(always)]
    pub fn probe(&self, key: K, mut slot: usize) -> usize {
        while self.slots[slot] != key && self.slots[slot] != K::NONE {
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
        slot
    }

    /// The slot that holds `key`.
    pub fn find(&self, key: K) -> Option<usize> {
        if self.len == 0 {
            return None;
        }
        let slot = self.probe(key, self.home(key.hash()));
        (self.slots[slot] == key).then_some(slot)
    }

    /// Adds `key`, and tells whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, key: K) -> bool {
        if 3 * self.len >= 2 * self.slots.len() {
            self.resize(2 * self.slots.len() + 8);
        }
        let slot = self.probe(key, self.home(key.hash()));
        let is_new = self.slots[slot] != key;
        self.slots[slot] = key;
        self.len += usize::from(is_new);
        is_new
    }

    #[inline(never)]
    fn resize(&mut self, size: usize) {
        for key in std::mem::replace(&mut self.slots, vec![K::NONE; size]) {
            if key != K::NONE {
                let slot = self.probe(key, self.home(key.hash()));
                self.slots[slot] = key;
            }
        }
    }
}
