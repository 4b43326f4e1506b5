//! The pass forward, which finds every position and every move, from the highest tier down.
//!
//! In a round, workers expand blocks of positions and mail the results, sorted by table. Each
//! table then numbers what was sent to it, and the workers collect the numbers. No two threads
//! write to one place, and a table is in the cache while it is filled.

use super::block::{Block, INDEX_BITS, Id, SHARDS};
use super::graph::{AnyGraph, Graph, Mail};
use super::key::{Packing, Wide};
use super::table::Table;
use super::threads;
use crate::rules::{Game, Position};
use std::ops::Range;
use std::sync::Arc;

/// About how many moves each worker makes in a round. It bounds the memory of the mail.
const MOVES_IN_A_ROUND: u64 = 400_000;
/// The most positions in a block, which is what threads share out.
const BLOCK: usize = 2_048;

/// How much has been explored.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The positions expanded, with no symmetry folded.
    pub positions: u64,
    /// Their moves, likewise.
    pub moves: u64,
    /// The positions in the tables.
    pub stored: u64,
    /// The moves in the blocks.
    pub stored_moves: u64,
    /// Whether a table has more positions than an [`Id`] can number.
    pub is_overfull: bool,
}

#[derive(Default)]
struct Shard {
    table: Table,
    /// How many of its keys have been expanded.
    expanded: usize,
    /// The numbers of the keys in this round's mail, the first worker's first.
    numbers: Vec<u32>,
}

struct Worker {
    /// This round's positions, by table and place.
    tasks: Vec<(usize, Range<usize>)>,
    blocks: Vec<Block>,
    mail: Mail,
    /// By table, where its numbers begin among the shard's.
    cursors: Vec<usize>,
}

pub struct Explorer {
    graph: Box<dyn AnyGraph>,
    /// The words in a key.
    width: usize,
    /// By tier and shard.
    shards: Vec<Shard>,
    workers: Vec<Worker>,
    blocks: Vec<Block>,
    /// How many tiers may still have positions to expand.
    tiers: usize,
    /// The mean number of moves in the last round, rounded up.
    breadth: u64,
    pub tally: Tally,
}

impl Explorer {
    pub fn new(game: Arc<Game>, from: &Position) -> Self {
        let graph: Box<dyn AnyGraph> = match Packing::new(&game).is_narrow() {
            true => Box::new(Graph::<u64>::new(game, from)),
            false => Box::new(Graph::<Wide>::new(game, from)),
        };
        let (table, key) = graph.locate(from);
        let tiers = table / SHARDS + 1;
        let mut shards = Vec::new();
        shards.resize_with(tiers * SHARDS, Shard::default);
        graph.intern(&mut shards[table].table, &key, &mut Vec::new());
        let tally = Tally { stored: 1, ..Tally::default() };
        Explorer {
            graph,
            width: key.len(),
            shards,
            workers: Vec::new(),
            blocks: Vec::new(),
            tiers,
            breadth: 1,
            tally,
        }
    }

    /// The tables of the highest tier that has positions to expand, and how many it has.
    fn next_tier(&mut self) -> Option<(Range<usize>, usize)> {
        loop {
            let tables = self.tiers.checked_sub(1)? * SHARDS..self.tiers * SHARDS;
            let shards = &mut self.shards[tables.clone()];
            let fresh = shards.iter().map(|shard| shard.table.len - shard.expanded).sum();
            if fresh > 0 {
                return Some((tables, fresh));
            }
            for shard in shards {
                shard.table.close();
                shard.numbers = Vec::new();
            }
            // Each tier's mailboxes pass to the one below, which is about to get as much.
            for worker in &mut self.workers {
                worker.mail.keys.drain(..SHARDS);
            }
            self.tiers -= 1;
        }
    }

    fn share_out(&mut self, tables: Range<usize>, mut count: usize, workers: usize) {
        while self.workers.len() < workers {
            let mail = Mail { keys: vec![Vec::new(); tables.end], tables: Vec::new() };
            self.workers.push(Worker {
                tasks: Vec::new(),
                blocks: Vec::new(),
                mail,
                cursors: Vec::new(),
            });
        }
        let share = count.div_ceil(workers);
        for table in tables {
            let shard = &mut self.shards[table];
            while count > 0 && shard.expanded < shard.table.len {
                let (worker, room) = ((count - 1) / share, (count - 1) % share + 1);
                let end = shard.table.len.min(shard.expanded + room.min(BLOCK));
                self.workers[worker].tasks.push((table, shard.expanded..end));
                count -= end - shard.expanded;
                shard.expanded = end;
            }
        }
    }

    /// Expands up to `most` positions, and tells how many. It is 0 once all are found.
    pub fn round(&mut self, most: usize, threads: usize) -> usize {
        let Some((tables, fresh)) = self.next_tier() else { return 0 };
        let count = fresh.min(most).min((MOVES_IN_A_ROUND / self.breadth) as usize * threads);
        let threads = threads::worth_using(threads, count);
        self.share_out(tables.clone(), count, threads);
        let (shards, workers) = (&mut self.shards[..tables.end], &mut self.workers[..threads]);
        threads::each(workers, threads, |worker| worker.expand(&*self.graph, self.width, shards));
        let mut jobs: Vec<(usize, &mut Shard)> = Vec::new();
        for (table, shard) in shards.iter_mut().enumerate() {
            let mut sent = 0;
            for worker in &mut *workers {
                worker.cursors.push(sent);
                sent += worker.mail.keys[table].len() / self.width;
            }
            if sent > 0 {
                self.tally.stored -= shard.table.len as u64;
                jobs.push((table, shard));
            } else {
                shard.numbers = Vec::new();
            }
        }
        threads::each(&mut jobs, threads, |(table, shard)| {
            shard.numbers.clear();
            for worker in &*workers {
                self.graph.intern(&mut shard.table, &worker.mail.keys[*table], &mut shard.numbers);
            }
        });
        for (_, shard) in jobs {
            self.tally.stored += shard.table.len as u64;
            self.tally.is_overfull |= shard.table.len > 1 << INDEX_BITS;
        }
        threads::each(workers, threads, |worker| worker.collect(shards));
        let known_moves = self.tally.stored_moves;
        for worker in workers {
            worker.blocks.iter().for_each(|block| self.tally.add(block));
            self.blocks.append(&mut worker.blocks);
        }
        self.breadth = 1 + (self.tally.stored_moves - known_moves) / count as u64;
        count
    }

    /// The blocks, from the highest tier down.
    pub fn take_blocks(&mut self) -> Vec<Block> {
        self.workers = Vec::new();
        std::mem::take(&mut self.blocks)
    }

    pub fn find(&self, position: &Position) -> Option<Id> {
        let (table, key) = self.graph.locate(position);
        Some((table << INDEX_BITS | self.shards.get(table)?.table.find(&key)?) as Id)
    }
}

impl Tally {
    fn add(&mut self, block: &Block) {
        self.stored_moves += block.moves.len() as u64;
        for entry in &block.entries {
            self.positions += u64::from(entry.orbit);
            self.moves += u64::from(entry.orbit) * u64::from(entry.moves);
        }
    }
}

impl Worker {
    fn expand(&mut self, graph: &dyn AnyGraph, width: usize, shards: &[Shard]) {
        self.mail.keys.iter_mut().for_each(Vec::clear);
        while let Some((table, places)) = self.tasks.pop() {
            let first = (table << INDEX_BITS | places.start) as Id;
            self.mail.tables.clear();
            let keys = &shards[table].table.words[places.start * width..places.end * width];
            let entries = graph.expand(keys, (table / SHARDS) as u32, &mut self.mail);
            self.blocks.push(Block {
                first,
                entries,
                moves: self.mail.tables.clone(),
                states: Vec::new(),
            });
        }
    }

    /// Turns each move's table into the id of the position that it leads to.
    fn collect(&mut self, shards: &[Shard]) {
        for block in &mut self.blocks {
            for id in &mut block.moves {
                let cursor = &mut self.cursors[*id as usize];
                *id = *id << INDEX_BITS | shards[*id as usize].numbers[*cursor];
                *cursor += 1;
            }
        }
        self.cursors.clear();
    }
}
