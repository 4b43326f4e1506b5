//! The blocks that one document would gain.

use super::place::{self, Insertion};
use super::reading::{Block, Reading, Syntax};
use super::{game, save};
use crate::report::Text;
use messages::Problem;
use widgets::author::Oracle;
use widgets::author::cues::{Proposal, Role};
use widgets::syntax::{self};

/// The most places that one document is tried at, since each try reads it again.
const MAX_PROPOSALS: usize = 40;

/// A block, and where it belongs.
#[derive(Clone, Debug)]
pub struct Suggestion {
    /// The line that it follows, from 1, in the file as it is.
    pub line: usize,
    /// Why it belongs there.
    pub reason: &'static str,
    /// Its lines, with the fence.
    pub block: Vec<String>,
    insertion: Insertion,
}

/// What is suggested for one document.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The document's path.
    pub file: String,
    /// The game that it is about.
    pub game: &'static str,
    /// Its new blocks, in the order of their lines.
    pub suggestions: Vec<Suggestion>,
    body: String,
}

impl Plan {
    /// The plan for the document `name`, unless it would gain nothing.
    pub fn new(name: &str, text: &Text) -> Option<Plan> {
        Plan::of_first(MAX_PROPOSALS, name, text)
    }

    /// The same, from no more than `count` of the game's proposals.
    pub(super) fn of_first(count: usize, name: &str, text: &Text) -> Option<Plan> {
        let syntax = Syntax::of(name, text);
        let reading = Reading::new(name, &text.body, syntax);
        let cues = game::find(&reading)?;
        let mut proposals = (cues.propose)(&reading.essay);
        // Those that a document has only once come first.
        proposals.sort_by_key(|proposal| proposal.unless.is_empty());
        proposals.truncate(count);
        // The board to play on must be in sight.
        for board in proposals.iter_mut().filter(|proposal| proposal.kind == "play") {
            let in_sight = reading.is_aside[..=board.after].iter().rposition(|is_aside| !is_aside);
            board.after = in_sight.unwrap_or(board.after);
        }
        proposals.retain(|it| !is_there(cues.game, it, &reading) && builds(cues.game, it));

        let mut plan = Plan {
            file: text.name.clone(),
            game: cues.game,
            suggestions: Vec::new(),
            body: text.body.clone(),
        };
        // One block may make room for another, which a second run must not find.
        loop {
            let waiting = proposals.len();
            proposals.retain(|proposal| !plan.add(proposal, &reading, syntax));
            if proposals.len() == waiting {
                return (!plan.suggestions.is_empty()).then_some(plan);
            }
        }
    }

    /// The document's text with its new blocks.
    pub fn text(&self) -> String {
        place::insert(&self.body, &self.insertions())
    }

    /// The file's bytes with the blocks. It keeps every one of those that it has now.
    pub fn inserted_in(&self, bytes: &[u8]) -> Result<Vec<u8>, Problem> {
        save::insert(&self.file, bytes, &self.insertions(), &self.text())
    }

    fn insertions(&self) -> Vec<Insertion> {
        let mut all: Vec<_> = self.suggestions.iter().map(|it| it.insertion.clone()).collect();
        // Two blocks in one place need only one blank line between them.
        for index in 1..all.len() {
            if all[index].line == all[index - 1].line && all[index].lines[0].is_empty() {
                all[index - 1].lines.pop_if(|line| line.is_empty());
            }
        }
        all
    }

    /// Adds the proposal if it has a place. False where the text around would read differently.
    fn add(&mut self, proposal: &Proposal, reading: &Reading, syntax: Syntax) -> bool {
        let opening = format!("```{} {}", self.game, proposal.kind);
        let block = [&[opening], &proposal.lines[..], &["```".into()]].concat();
        let passage = place::last_attached(reading, proposal.after);
        for insertion in place::ways(&self.body, reading, passage, &block, syntax) {
            let line = insertion.line;
            let at = self.suggestions.partition_point(|other| other.line <= line);
            let suggestion =
                Suggestion { line, reason: proposal.reason, block: block.clone(), insertion };
            self.suggestions.insert(at, suggestion);
            if place::only_adds_blocks(&self.body, &self.text(), self.suggestions.len(), syntax) {
                return true;
            }
            self.suggestions.remove(at);
        }
        false
    }
}

/// Whether the document has the block already, or one that does its job.
fn is_there(game: &str, proposal: &Proposal, reading: &Reading) -> bool {
    let wanted = Block::new("", proposal.lines.iter().map(String::as_str), 0);
    let near = proposal.after + 1..=place::last_attached(reading, proposal.after) + 1;
    let passages = &reading.essay.passages;
    let is_in_section = |block: &Block| {
        let between =
            block.position.min(proposal.after + 1)..block.position.max(proposal.after + 1);
        passages[between].iter().all(|passage| passage.role != Role::Heading)
    };
    // A heading's promise of a picture is kept by any figure under it.
    let is_under_heading = passages[proposal.after].role == Role::Heading;
    reading.blocks.iter().filter(|block| block.game == game).any(|block| {
        let is_same_position = block.numbers == wanted.numbers;
        proposal.unless.contains(&&*block.kind)
            || near.contains(&block.position)
            || is_in_section(block) && (is_under_heading || is_same_position)
            || !is_under_heading && block.kind == proposal.kind && is_same_position
    })
}

fn builds(game: &str, proposal: &Proposal) -> bool {
    let lines: Vec<_> = proposal.lines.iter().map(String::as_str).collect();
    let info = format!("{game} {}", proposal.kind);
    matches!(syntax::block(&info, &lines, &Oracle::default()), Some(Ok(_)))
}
