//! The pass back, which scores every position, from the lowest tier up.
//!
//! A move to a lower tier is looked up. Only moves within the tier are stored, for `cycles`, so
//! a game in which every move adds or takes a piece stores none.

use super::Counts;
use super::cycles::{Cycles, Draft};
use super::graph::{Graph, Node, SHARDS};
use super::key::Key;
use super::score::{self, Score, WON};
use super::table::Table;
use super::threads;

/// How many slots are expanded before their children are looked up, all together.
const SLOTS_AT_ONCE: usize = 128;

pub struct Labeller<K> {
    /// By tier and shard.
    tables: Vec<Table<K>>,
    /// By table and slot, for the tiers that are done.
    scores: Vec<Vec<Score>>,
    /// The shards of the next tier that have been drafted.
    drafts: Vec<Draft>,
    cycles: Option<Cycles>,
    pub counts: Counts,
}

impl<K: Key> Labeller<K> {
    pub fn new(tables: Vec<Table<K>>) -> Self {
        Labeller {
            tables,
            scores: Vec::new(),
            drafts: Vec::new(),
            cycles: None,
            counts: Counts::default(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.scores.len() == self.tables.len()
    }

    pub fn score(&self, node: Node<K>) -> Option<Score> {
        let slot = self.tables.get(node.table as usize)?.find(node.key)?;
        Some(self.scores[node.table as usize][slot])
    }

    /// Works on about `most` positions, and tells how many. `None` if a win is too long to store.
    pub fn round(&mut self, graph: &Graph<K>, most: usize, threads: usize) -> Option<usize> {
        let is_solo = graph.game.definition.is_solo;
        if self.drafts.len() < SHARDS {
            return Some(self.draft_shards(graph, most, threads));
        }
        let mut steps = 0;
        if self.cycles.is_some() || self.drafts.iter().any(|draft| !draft.inner.is_empty()) {
            let cycles = self.cycles.get_or_insert_with(|| Cycles::new(&mut self.drafts));
            steps = cycles.advance(most, is_solo)?;
            if !cycles.is_done() {
                return Some(steps);
            }
            cycles.write_back(&mut self.drafts);
            self.cycles = None;
        }
        for draft in self.drafts.drain(..) {
            self.counts.add(&draft.scores, &draft.orbits, is_solo);
            self.scores.push(draft.scores);
        }
        Some(steps)
    }

    fn draft_shards(&mut self, graph: &Graph<K>, most: usize, threads: usize) -> usize {
        let first = self.scores.len() + self.drafts.len();
        let (mut drafts, mut steps) = (Vec::new(), 0);
        while steps < most && self.drafts.len() + drafts.len() < SHARDS {
            steps += self.tables[first + drafts.len()].len;
            drafts.push(Draft::default());
        }
        threads::each(&mut drafts, threads::worth_using(threads, steps), |index, draft| {
            *draft = self.draft(graph, first + index);
        });
        self.drafts.append(&mut drafts);
        steps
    }

    /// Scores a table's positions by their moves to lower tiers, and lists their other moves.
    fn draft(&self, graph: &Graph<K>, table: usize) -> Draft {
        let (slots, tier) = (&self.tables[table].slots, table / SHARDS);
        let is_solo = graph.game.definition.is_solo;
        let mut draft = Draft::new(slots.len());
        // Within a tier, a position's number counts the slots of all the shards before its own.
        let mut offsets = [0; SHARDS];
        for shard in 1..SHARDS {
            offsets[shard] =
                offsets[shard - 1] + self.tables[tier * SHARDS + shard - 1].slots.len();
        }
        let (mut scratch, mut children) = (graph.scratch(), Vec::new());
        let (mut parents, mut homes) = (Vec::new(), Vec::new());
        for (chunk, keys) in slots.chunks(SLOTS_AT_ONCE).enumerate() {
            children.clear();
            parents.clear();
            for (slot, &key) in (chunk * SLOTS_AT_ONCE..).zip(keys) {
                if key != K::NONE {
                    let first = children.len();
                    match graph.expand(key, tier as u32, &mut scratch, &mut children) {
                        Some(score) => draft.scores[slot] = score,
                        None => parents.push((slot, first, children.len())),
                    }
                    draft.orbits[slot] = scratch.orbit() as u8;
                }
            }
            // Nothing here waits on a branch, so the reads from memory overlap.
            homes.clear();
            for child in &children {
                let table = &self.tables[child.table as usize];
                let home = table.home(child.key.hash());
                homes.push(home + usize::from(table.slots[home] != child.key));
            }
            for &(slot, first, end) in &parents {
                let (mut best, known) = (if is_solo { 0 } else { -WON }, draft.inner.len());
                for (child, &home) in children[first..end].iter().zip(&homes[first..end]) {
                    let (index, table) = (child.table as usize, &self.tables[child.table as usize]);
                    let found =
                        table.probe(child.key, if home == table.slots.len() { 0 } else { home });
                    match self.scores.get(index) {
                        Some(scores) => best = best.max(score::of_move(scores[found], is_solo)),
                        None => draft.inner.push((offsets[index % SHARDS] + found) as u32),
                    }
                }
                draft.scores[slot] = best;
                draft.note_inner_moves(slot, draft.inner.len() - known);
            }
        }
        draft.inner.shrink_to_fit();
        draft
    }
}
