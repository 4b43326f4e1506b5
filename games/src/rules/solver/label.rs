//! The pass back, which scores every position, from the lowest tier up.
//!
//! A move to a lower tier has its score already. The moves within a tier are left to `cycles`, so
//! a game in which every move adds or takes a piece is done in one sweep.

use super::Counts;
use super::block::{Block, INDEX_BITS, Id, SHARD_BITS, SHARDS, State};
use super::cycles::Cycles;
use super::score::{self, Score, WON};
use super::threads;
use std::ops::Range;

pub struct Labeller {
    is_solo: bool,
    /// The blocks not yet begun, with the lowest tier last.
    blocks: Vec<Block>,
    /// By table, the place of its first position among all.
    offsets: Vec<u32>,
    scores: Vec<Score>,
    /// The places of the tier in hand.
    tier: Range<usize>,
    /// Its blocks that have been scored by their moves to lower tiers.
    drafts: Vec<Block>,
    /// How many positions each of its places stands for.
    orbits: Vec<u8>,
    cycles: Option<Cycles>,
    pub counts: Counts,
}

fn tier_of(id: Id) -> usize {
    (id >> (INDEX_BITS + SHARD_BITS)) as usize
}

impl Labeller {
    /// `blocks` go from the highest tier down.
    pub fn new(blocks: Vec<Block>, is_solo: bool) -> Labeller {
        let mut offsets = vec![0; (tier_of(blocks[0].first) + 1) * SHARDS + 1];
        for block in &blocks {
            offsets[(block.first >> INDEX_BITS) as usize + 1] += block.entries.len() as u32;
        }
        let mut count = 0;
        for offset in &mut offsets {
            count += *offset;
            *offset = count;
        }
        let (scores, counts) = (vec![0; count as usize], Counts::default());
        Labeller {
            is_solo,
            blocks,
            offsets,
            scores,
            tier: 0..0,
            drafts: Vec::new(),
            orbits: Vec::new(),
            cycles: None,
            counts,
        }
    }

    pub fn is_done(&self) -> bool {
        self.tier.start == self.scores.len()
    }

    pub fn score(&self, id: Id) -> Score {
        self.scores[self.place(id)]
    }

    #[inline(always)]
    fn place(&self, id: Id) -> usize {
        (self.offsets[(id >> INDEX_BITS) as usize] + id % (1 << INDEX_BITS)) as usize
    }

    /// Works on about `most` positions, and tells how many. `None` if a win is too long to store.
    pub fn round(&mut self, most: usize, threads: usize) -> Option<usize> {
        if let Some(cycles) = &mut self.cycles {
            let steps = cycles.advance(most, self.is_solo)?;
            if cycles.is_done() {
                cycles.write(&mut self.scores[self.tier.clone()]);
                self.close_tier();
            }
            return Some(steps);
        }
        let tier = tier_of(self.blocks.last()?.first);
        self.tier.end = self.offsets[(tier + 1) * SHARDS] as usize;
        self.orbits.resize(self.tier.len(), 0);
        let (mut batch, mut steps) = (Vec::new(), 0);
        while let Some(block) =
            self.blocks.pop_if(|block| steps < most && tier_of(block.first) == tier)
        {
            steps += block.entries.len();
            batch.push(block);
        }
        threads::each(&mut batch, threads::worth_using(threads, steps / 4), |block| {
            self.draft(block)
        });
        for mut block in batch {
            let (entries, first) = (std::mem::take(&mut block.entries), block.first as usize);
            for (orbit, entry) in self.orbits[first..].iter_mut().zip(entries) {
                *orbit = entry.orbit;
            }
            for (score, state) in
                self.scores[self.tier.start + first..].iter_mut().zip(&block.states)
            {
                *score = state.best;
            }
            self.drafts.push(block);
        }
        if self.blocks.last().is_none_or(|block| tier_of(block.first) != tier) {
            let drafts = std::mem::take(&mut self.drafts);
            if drafts.iter().all(|block| block.moves.is_empty()) {
                self.close_tier();
            } else {
                self.cycles = Some(Cycles::new(drafts, self.tier.len()));
            }
        }
        Some(steps)
    }

    /// Scores a block's positions by their moves to lower tiers, and keeps only their other moves.
    fn draft(&self, block: &mut Block) {
        let settled = &self.scores[..self.tier.start];
        let worst = if self.is_solo { 0 } else { -WON };
        let (moves, mut read, mut kept) = (block.moves.as_mut_slice(), 0, 0);
        block.states = vec![State::default(); block.entries.len()];
        for (entry, state) in block.entries.iter().zip(&mut block.states) {
            let mut best = if entry.moves == 0 { Score::from(entry.sign) * WON } else { worst };
            let (end, known) = (read + usize::from(entry.moves), kept);
            while read < end {
                let place = self.place(moves[read]);
                if let Some(&score) = settled.get(place) {
                    best = best.max(score::of_move(score, self.is_solo));
                } else {
                    moves[kept] = (place - settled.len()) as u32;
                    kept += 1;
                }
                read += 1;
            }
            *state = State { best, open: (kept - known) as u16 };
        }
        block.moves.truncate(kept);
        block.moves.shrink_to_fit();
        block.first = (self.place(block.first) - settled.len()) as u32;
    }

    fn close_tier(&mut self) {
        let (mut total, mut won, mut lost) = (0, 0, 0);
        for (&score, &orbit) in self.scores[self.tier.clone()].iter().zip(&self.orbits) {
            total += u32::from(orbit);
            won += u32::from(orbit) * u32::from(score > 0);
            lost += u32::from(orbit) * u32::from(score < Score::from(self.is_solo));
        }
        self.counts.total += u64::from(total);
        self.counts.won += u64::from(won);
        self.counts.lost += u64::from(lost);
        self.counts.drawn += u64::from(total - won - lost);
        self.tier.start = self.tier.end;
        self.cycles = None;
    }
}
