//! The pass forward, which finds every position, from the highest tier down.
//!
//! In a round, threads first expand positions into outboxes, sorted by table, and then each table
//! takes in what was sent to it. No two threads write to one place, and a table is in the cache
//! while it is filled.

use super::graph::{Graph, Node, SHARDS};
use super::key::Key;
use super::table::Table;
use super::threads;

/// A table, with those of its keys that are still to be expanded.
struct Shard<K> {
    table: Table<K>,
    fresh: Vec<K>,
}

/// What one thread found in a round.
struct Outbox<K> {
    /// By table.
    keys: Vec<Vec<K>>,
    tally: Tally,
}

/// How much has been explored.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The positions expanded, with no symmetry folded.
    pub positions: u64,
    /// Their moves, likewise.
    pub moves: u64,
    /// The moves that were really made.
    pub folded_moves: u64,
}

impl Tally {
    fn add(&mut self, other: Tally) {
        self.positions += other.positions;
        self.moves += other.moves;
        self.folded_moves += other.folded_moves;
    }
}

pub struct Explorer<K> {
    shards: Vec<Shard<K>>,
    outboxes: Vec<Outbox<K>>,
    batch: Vec<K>,
    /// The highest tier that may have fresh keys.
    tier: usize,
    /// How many keys the tables hold.
    pub stored: u64,
    pub tally: Tally,
}

impl<K: Key> Explorer<K> {
    pub fn new(root: Node<K>) -> Self {
        let tier = root.table as usize / SHARDS;
        let mut shards = Vec::new();
        shards.resize_with((tier + 1) * SHARDS, || Shard {
            table: Table::default(),
            fresh: Vec::new(),
        });
        shards[root.table as usize].take_in(&[root.key]);
        Explorer {
            shards,
            outboxes: Vec::new(),
            batch: Vec::new(),
            tier,
            stored: 1,
            tally: Tally::default(),
        }
    }

    /// Expands up to `most` positions, and tells how many. It is 0 once all are found.
    pub fn round(&mut self, graph: &Graph<K>, most: usize, threads: usize) -> usize {
        self.fill_batch(most);
        let (batch, tier) = (&self.batch, self.tier);
        let threads = threads::worth_using(threads, batch.len());
        let tables = (tier + 1) * SHARDS;
        while self.outboxes.len() < threads {
            self.outboxes.push(Outbox { keys: vec![Vec::new(); tables], tally: Tally::default() });
        }
        let outboxes = &mut self.outboxes[..threads];
        threads::each(outboxes, threads, |index, outbox| {
            let share = batch.len() * index / threads..batch.len() * (index + 1) / threads;
            outbox.fill(graph, &batch[share], tier);
        });
        let shards = &mut self.shards[..tables];
        self.stored -= stored(shards);
        threads::each(shards, threads, |table, shard| {
            for outbox in &*outboxes {
                shard.take_in(&outbox.keys[table]);
            }
        });
        self.stored += stored(shards);
        for outbox in outboxes {
            self.tally.add(outbox.tally);
        }
        batch.len()
    }

    fn fill_batch(&mut self, most: usize) {
        self.batch.clear();
        loop {
            for shard in &mut self.shards[self.tier * SHARDS..][..SHARDS] {
                let kept = shard.fresh.len().saturating_sub(most - self.batch.len());
                self.batch.extend_from_slice(&shard.fresh[kept..]);
                shard.fresh.truncate(kept);
                if kept == 0 {
                    shard.fresh = Vec::new();
                }
            }
            if !self.batch.is_empty() || self.tier == 0 {
                return;
            }
            // Each tier's outboxes pass to the one below, which is about to get as much.
            for outbox in &mut self.outboxes {
                outbox.keys.drain(..SHARDS);
            }
            self.tier -= 1;
        }
    }

    /// The tables, by tier and shard.
    pub fn take_tables(&mut self) -> Vec<Table<K>> {
        self.shards.iter_mut().map(|shard| std::mem::take(&mut shard.table)).collect()
    }
}

fn stored<K>(shards: &[Shard<K>]) -> u64 {
    shards.iter().map(|shard| shard.table.len as u64).sum()
}

impl<K: Key> Outbox<K> {
    fn fill(&mut self, graph: &Graph<K>, keys: &[K], tier: usize) {
        self.keys.iter_mut().for_each(Vec::clear);
        let (mut scratch, mut children) = (graph.scratch(), Vec::new());
        let mut tally = Tally::default();
        for &key in keys {
            children.clear();
            graph.expand(key, tier as u32, &mut scratch, &mut children);
            let (orbit, moves) = (scratch.orbit(), children.len() as u64);
            tally.add(Tally { positions: orbit, moves: orbit * moves, folded_moves: moves });
            for child in &children {
                self.keys[child.table as usize].push(child.key);
            }
        }
        self.tally = tally;
    }
}

impl<K: Key> Shard<K> {
    fn take_in(&mut self, keys: &[K]) {
        for &key in keys {
            if self.table.insert(key) {
                self.fresh.push(key);
            }
        }
    }
}
