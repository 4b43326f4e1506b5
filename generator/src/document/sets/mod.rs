//! A teacher's own homework and worksheets, gathered from the problems in a callout.
//!
//! The problems have already been made and checked as if each stood alone. `reading` sorts the
//! callout's events, and the others put them together anew.

mod boxes;
mod homework;
mod reading;
mod sheet;
mod withholding;

pub use homework::{MIXED_MODULE, QUIZ_MODULE};
pub use sheet::is_outside_keys;
pub use withholding::turns_key_off;

use super::blocks::{Block, WORKSHEET};
use super::placed::{Gathered, Placed, PlacedBlock};
use super::{Context, Events, teacher};
use crate::report::Text;
use boxes::set_kind;
use messages::{Problem, tr};
use pulldown_cmark::Event;
use reading::{Asked, Set};
use std::sync::Arc;

/// Puts a homework or a worksheet in place of each such callout. One with no problem stays a note.
pub fn gather<'a>(
    events: Events<'a>,
    placed: &mut Placed,
    context: &Context,
    text: &Text,
    problems: &mut Vec<Problem>,
) -> Events<'a> {
    if events.iter().all(|(event, _)| set_kind(event).is_none()) {
        return events;
    }
    let (mut done, mut at, mut is_outside_notes) = (Vec::new(), 0, teacher::is_outside_notes());
    while let Some((event, span)) = events.get(at).cloned() {
        let (is_public, kind) = (is_outside_notes(&event), set_kind(&event));
        let set = kind.map(|kind| Set::read(&events, at, placed, kind == WORKSHEET));
        let Some(mut set) = set.filter(|set| !set.items.is_empty()) else {
            done.push((as_note(event, kind), span));
            at += 1;
            continue;
        };
        let title = (Event::Text(set.title.clone().into()), span.clone());
        let shown = set.items.iter().flat_map(|item| &item.lead).chain(&set.rest).chain([&title]);
        problems.extend(withholding::near_miss(shown, kind == Some(WORKSHEET), text));
        problems.extend(set.inner_sets.iter().map(|span| {
            let message = tr!("a homework or a worksheet can't be inside another");
            text.error(span.clone(), message, tr!("move this one below the end of the other"))
        }));
        problems.extend(set.early_answers.iter().map(|answer| {
            let message = tr!(
                "this answer comes before any problem, so it is kept with the first one's solution"
            );
            let fix = tr!("move it below its problem, or a worked example out of the set");
            text.problem(answer.span.clone(), Problem::new(message, fix)).as_warning()
        }));
        let (block, gathered) = if kind == Some(WORKSHEET) {
            done.extend(sheet::worksheet(&set, context.links.shows_private));
            let block = Block { parts: vec![WORKSHEET], ..Block::default() };
            (Arc::new(block), Gathered::Worksheet { has_key: !set.withholds_key })
        } else {
            let (events, block) = homework::make(&mut set, placed, context, text, problems);
            done.extend(events);
            (block, Gathered::Homework)
        };
        for item in &set.items {
            if let Asked::Block(index, _) = item.asked {
                placed.blocks[index].gathered = Some(gathered);
            }
        }
        let place = placed.blocks.partition_point(|other| other.at < at);
        placed.blocks.insert(place, PlacedBlock { at, span, is_public, block, gathered: None });
        done.append(&mut set.notes);
        at = set.end;
    }
    done
}

fn as_note<'a>(event: Event<'a>, kind: Option<&str>) -> Event<'a> {
    match (event, kind) {
        (Event::InlineHtml(html), Some(kind)) => {
            Event::InlineHtml(html.replace(kind, "note").into())
        }
        (event, _) => event,
    }
}
