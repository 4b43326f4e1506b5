//! A set as homework: a student's board, beside the sheet that it prints as.

use super::boxes::words;
use super::reading::{Asked, Item, Set};
use super::sheet::Writer;
use crate::document::blocks::{Block, WORKSHEET};
use crate::document::placed::Placed;
use crate::document::{Context, Events};
use crate::report::Text;
use messages::{Problem, tr};
use pulldown_cmark::{Event, Tag};
use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;
use widgets::author::fitting::{MAX_LINK, fit};
use widgets::author::paper;
use widgets::entry::Entry;
use widgets::homework::{Assignment, Homework, Part, Quiz, QuizKind};
use widgets::link::hash;
use widgets::widget::Widget;

/// The module of a homework with several games. It is also a part, as is the next.
pub const MIXED_MODULE: &str = "mixed_homework";
/// The module of one with none.
pub const QUIZ_MODULE: &str = "quiz_homework";

/// The homework's events, and the block that is its board.
pub fn make<'a>(
    set: &mut Set<'a>,
    placed: &Placed,
    context: &Context,
    text: &Text,
    problems: &mut Vec<Problem>,
) -> (Events<'a>, Arc<Block>) {
    let (above, below) = take_live_boards(set, placed);
    problems.extend(above.iter().chain(&below).map(|(_, span)| {
        let message =
            tr!("a board to play on can't be inside a homework, so it is shown beside it");
        let fix = tr!("move it out of the homework, or make it a puzzle or a still figure");
        text.problem(span.clone(), Problem::new(message, fix)).as_warning()
    }));
    let parts = Vec::from_iter(set.items.iter().filter_map(part));
    let fitted = fit(&set.title, &parts);
    problems.extend(fault(&fitted).map(|problem| text.problem(set.span.clone(), problem)));
    let block = board(fitted.unwrap_or_else(|too_long| too_long), context);

    let mut out = Writer::new(set);
    out.events = above;
    out.html("<figure class=\"figure own-sheet\" data-block=\"homework\">");
    if context.links.shows_private {
        out.html(&paper::print_buttons(&[paper::HOMEWORK]).to_html());
    }
    out.html(&block.html);
    out.html("<div class=\"sheet work-paper\">");
    let title = Homework::titled(&set.title);
    out.problems(set, &title);
    out.solutions(set);
    out.html("</div></figure>\n");
    if !below.is_empty() {
        out.html("<div class=\"work-afterwards\">");
        out.events.extend(below);
        out.html("</div>\n");
    }
    out.events.append(&mut set.rest);
    if context.links.shows_private {
        out.key_for_teacher(set, &title);
    }
    (out.events, block)
}

/// A student's board shows copies of the texts, in which no board would come to life. Returns those
/// that were in the questions, and those that were in the solutions.
fn take_live_boards<'a>(set: &mut Set<'a>, placed: &Placed) -> (Events<'a>, Events<'a>) {
    let live = placed.blocks.iter().filter(|placed| placed.block.module.is_some());
    let live: HashSet<_> = live.map(|placed| placed.span.clone()).collect();
    let is_live =
        |(event, span): &mut (Event, _)| matches!(event, Event::Html(_)) && live.contains(span);
    let (mut above, mut below) = (Vec::new(), Vec::new());
    for item in &mut set.items {
        above.extend(item.lead.extract_if(.., is_live));
        if let Asked::Quiz { question, .. } = &mut item.asked {
            above.extend(question.extract_if(.., is_live));
        }
        above.extend(item.hints.extract_if(.., is_live));
        below.extend(item.solution.extract_if(.., is_live));
    }
    (above, below)
}

fn part(item: &Item) -> Option<Part> {
    let (question, choices, key) = match &item.asked {
        Asked::Block(_, block) => return block.facts.part.clone(),
        Asked::Quiz { question, choices, key } => (question, choices, key),
    };
    let numbers = Vec::from_iter(key.right.iter().map(|index| index + 1));
    let right: Vec<_> = match key.kind {
        QuizKind::One | QuizKind::Ox => numbers.iter().map(|&it| Quiz::answer_of(&[it])).collect(),
        QuizKind::Many => vec![Quiz::answer_of(&numbers)],
        QuizKind::Short => key.texts.clone(),
        QuizKind::Written => Vec::new(),
    };
    // The words before a quiz are no part of its id: they go to any problem that is put first. Where
    // they change what is asked, the key changes too. Further right answers, added later, don't.
    let first_right = right.first().map_or("", String::as_str);
    let mut asked = format!("{}\n{first_right}\n{}", key.kind.name(), figures(&item.lead));
    for text in [question].into_iter().chain(choices) {
        asked += &format!("\n{}{}", words(text), figures(text));
    }
    Some(Part::Quiz(Quiz {
        id: hash(&asked),
        kind: key.kind,
        question: words(question),
        choices: choices.iter().map(|choice| words(choice)).collect(),
        key: right,
        limit: 0,
    }))
}

/// What tells the pictures and still boards in `events` from others, however a release draws them.
fn figures(events: &Events) -> String {
    let mut told = String::new();
    for (event, _) in events {
        match event {
            Event::Start(Tag::Image { dest_url, .. }) => told += dest_url,
            Event::Html(html) => {
                told.extend(html.split("aria-label=\"").nth(1).and_then(|it| it.split('"').next()));
            }
            _ => {}
        }
    }
    told
}

fn fault(fitted: &Result<Assignment, Assignment>) -> Option<Problem> {
    let (Ok(assignment) | Err(assignment)) = fitted;
    let fix = tr!("split it into two homeworks");
    if assignment.count() > Assignment::MAX_COUNT {
        let message = tr!("a homework has at most {most} problems", most = Assignment::MAX_COUNT);
        return Some(Problem::new(message, fix));
    }
    let message = tr!(
        "this homework's result links could pass the {most} characters that a messenger carries",
        most = MAX_LINK
    );
    fitted.is_err().then(|| Problem::new(message, fix))
}

/// The student's board. It is kept like any block, since its first problem may be slow to deal.
fn board(assignment: Assignment, context: &Context) -> Arc<Block> {
    let key = format!("{assignment:?}");
    if let Some(block) = context.blocks.find(&key) {
        return block;
    }
    let games =
        assignment.parts.iter().filter_map(|part| Entry::named(widgets::ENTRIES, part.game()?));
    let modules = Vec::from_iter(games.map(|game| game.module).collect::<BTreeSet<_>>());
    let (module, own_part) = match modules[..] {
        [] => (QUIZ_MODULE.into(), Some(QUIZ_MODULE)),
        [only] => (format!("{only}_{}", Homework::KIND), None),
        _ => (MIXED_MODULE.into(), Some(MIXED_MODULE)),
    };
    let board = Homework::new(assignment, widgets::games::dealer);
    let block = Arc::new(Block {
        html: board.map_or(String::new(), |board| board.view().to_html()),
        parts: [Homework::KIND, WORKSHEET].into_iter().chain(own_part).collect(),
        module: Some(module),
        ..Block::default()
    });
    context.blocks.keep(key, block.clone());
    block
}
