//! A set of keys, numbered in the order in which they came.

use super::block::SHARD_BITS;
use super::key::Key;

const FREE: u32 = u32::MAX;
/// The fewest keys that are added between two checks for room.
const STRETCH: usize = 16;

/// Keys of one width.
#[derive(Default)]
pub struct Table {
    /// The keys' words, one key after another.
    pub words: Vec<u64>,
    /// How many keys there are.
    pub len: usize,
    /// The keys' numbers, by open addressing. At least half are [`FREE`].
    slots: Vec<u32>,
}

impl Table {
    /// Adds those of `keys` that are new, and puts the number of each in `numbers`.
    pub fn intern_all<K: Key>(&mut self, mut keys: &[u64], numbers: &mut Vec<u32>) {
        while !keys.is_empty() {
            if 2 * (self.len + STRETCH) > self.slots.len() {
                self.grow::<K>();
            }
            let count = (keys.len() / K::WORDS).min(self.slots.len() / 2 - self.len);
            // The keys go in on trial, and the new ones close up as their turn comes.
            self.words.extend_from_slice(&keys[..count * K::WORDS]);
            let (words, slots, mut len) = (&mut self.words[..], &mut self.slots[..], self.len);
            numbers.extend((0..count).map(|index| {
                let key = K::at(keys, index);
                words[len * K::WORDS..][..K::WORDS].copy_from_slice(key.words());
                // A free slot is read as pointing to the key on trial. Then a new key and a known
                // one take the same branches, which a processor could not have foretold.
                let mut slot = home(key, slots);
                while K::at(words, len.min(slots[slot] as usize)) != key {
                    slot = (slot + 1) & (slots.len() - 1);
                }
                let number = slots[slot].min(len as u32);
                slots[slot] = number;
                len += usize::from(number == len as u32);
                number
            }));
            self.len = len;
            self.words.truncate(len * K::WORDS);
            keys = &keys[count * K::WORDS..];
        }
    }

    /// The number of `key`, found by reading the table through. That takes microseconds, and
    /// spares a closed table the memory of its slots.
    pub fn find(&self, key: &[u64]) -> Option<usize> {
        self.words.chunks_exact(key.len()).position(|known| known[0] == key[0] && known == key)
    }

    /// Gives back the memory that only adding needs.
    pub fn close(&mut self) {
        self.slots = Vec::new();
        self.words.shrink_to_fit();
    }

    #[inline(never)]
    fn grow<K: Key>(&mut self) {
        let mut slots = vec![FREE; 4 * self.slots.len().max(STRETCH)];
        for number in 0..self.len {
            let mut slot = home(K::at(&self.words, number), &slots);
            while slots[slot] != FREE {
                slot = (slot + 1) & (slots.len() - 1);
            }
            slots[slot] = number as u32;
        }
        self.slots = slots;
    }
}

/// The slot at which the search for `key` begins.
#[inline(always)]
fn home<K: Key>(key: K, slots: &[u32]) -> usize {
    (((key.hash() << SHARD_BITS >> 32) * slots.len() as u64) >> 32) as usize
}
