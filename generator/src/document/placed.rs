//! Where a document's blocks and quizzes lie among its events, and what its page needs for them.

use super::blocks::Block;
use super::dealt::Dealt;
use super::quiz::Key;
use crate::report::Text;
use messages::Problem;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;
use widgets::author::Sketch;

pub struct PlacedBlock {
    /// The index of its event.
    pub at: usize,
    pub span: Range<usize>,
    /// Whether it lies outside the teacher's notes.
    pub is_public: bool,
    pub block: Arc<Block>,
    /// What a teacher's own set has made of its problems, if one has gathered them.
    pub gathered: Option<Gathered>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gathered {
    Homework,
    /// A worksheet, whose key may be published.
    Worksheet {
        has_key: bool,
    },
}

pub struct PlacedQuiz {
    pub events: Range<usize>,
    /// The events of its question, of each choice, and of its answer.
    pub texts: Vec<Range<usize>>,
    pub key: Key,
}

/// Both lists are in the order of the events.
#[derive(Default)]
pub struct Placed {
    pub blocks: Vec<PlacedBlock>,
    pub quizzes: Vec<PlacedQuiz>,
}

/// What a document's blocks come to.
#[derive(Default)]
pub struct Needs {
    pub parts: BTreeSet<&'static str>,
    /// The module of the first live block.
    pub first_live: Option<String>,
    /// The first board that students see.
    pub sketch: Option<Sketch>,
    pub dealt: Dealt,
}

impl Placed {
    /// Sums the blocks up, and checks each against those above it.
    pub fn needs(&self, text: &Text, problems: &mut Vec<Problem>) -> Needs {
        let mut needs = Needs::default();
        needs.parts.extend(self.quizzes.first().map(|_| "quiz"));
        for placed @ PlacedBlock { block, gathered, .. } in &self.blocks {
            if gathered.is_some() {
                needs.parts.insert(block.game);
            } else {
                needs.parts.extend(&block.parts);
                needs.first_live = needs.first_live.or_else(|| block.module.clone());
            }
            if placed.is_public {
                needs.sketch = needs.sketch.or_else(|| block.sketch.clone());
                let facts = &block.facts;
                let use_of = placed.gathered.unwrap_or(match facts.is_homework {
                    true => Gathered::Homework,
                    false => Gathered::Worksheet { has_key: true },
                });
                match (&facts.series, use_of) {
                    (Some(series), Gathered::Homework) => {
                        needs.dealt.set(series, text, &placed.span)
                    }
                    (Some(series), Gathered::Worksheet { has_key: true })
                        if !facts.withholds_answers =>
                    {
                        needs.dealt.answer(series, text, &placed.span);
                    }
                    _ => {}
                }
                problems.extend(needs.dealt.follow_rule(block.game, facts, text, &placed.span));
            }
        }
        needs
    }
}
