//! A set's callout, sorted into problems and what goes with each.

use super::withholding::turns_key_off;
use crate::document::Events;
use crate::document::blocks::{Block, WORKSHEET};
use crate::document::placed::{Placed, PlacedQuiz};
use crate::document::quiz::{Key, plain};
use crate::document::teacher;
use prose::TEACHER_NOTE;
use prose::html::{Token, tokens};
use pulldown_cmark::{Event, Tag};
use std::ops::Range;
use std::sync::Arc;
use widgets::homework::Homework;

/// The elements of an author's HTML that may hold blocks, and are never left open.
const BOXES: [&str; 8] = ["blockquote", "details", "div", "dl", "figure", "ol", "table", "ul"];
/// What the title of a fold with an answer says.
const ANSWER_WORDS: [&str; 5] = ["정답", "해답", "답안", "풀이", "해설"];

type Stretch<'s, 'a> = &'s [(Event<'a>, Range<usize>)];

pub struct Set<'a> {
    /// Its title, or nothing where it has only the usual label.
    pub title: String,
    pub span: Range<usize>,
    pub items: Vec<Item<'a>>,
    /// What follows the last problem.
    pub rest: Events<'a>,
    /// The teacher's notes, which stay out of what students are handed.
    pub notes: Events<'a>,
    /// Where other sets lie inside it, whose problems it has taken.
    pub inner_sets: Vec<Range<usize>>,
    /// Whether a worksheet says `answers: off`.
    pub withholds_key: bool,
    /// The index of the event after it.
    pub end: usize,
}

/// A block or a quiz with problems.
pub struct Item<'a> {
    /// The text and figures since the previous one.
    pub lead: Events<'a>,
    pub asked: Asked<'a>,
    /// The hints right after it.
    pub hints: Events<'a>,
    /// A quiz's answer, and what the folds of answers after it say.
    pub solution: Events<'a>,
}

pub enum Asked<'a> {
    /// A game's block, with its index among those placed.
    Block(usize, Arc<Block>),
    Quiz {
        question: Events<'a>,
        choices: Vec<Events<'a>>,
        key: Key,
    },
}

/// The kind of the callout that `event` opens.
pub fn callout_kind<'e>(event: &'e Event) -> Option<&'e str> {
    let Event::InlineHtml(html) = event else { return None };
    let rest = html.strip_prefix("<div").or_else(|| html.strip_prefix("<details"))?;
    Some(rest.strip_prefix(" class=\"callout\" data-callout=\"")?.split_once('"')?.0)
}

impl<'a> Set<'a> {
    /// Reads the callout that opens at `start`.
    pub fn read(events: &Events<'a>, start: usize, placed: &Placed, is_sheet: bool) -> Set<'a> {
        let end = end_of(events, start);
        let (title, body) = title_and_body(events, start..end);
        let set = Set {
            title: Some(title)
                .filter(|it| !["숙제", "학습지"].contains(&&**it))
                .unwrap_or_default(),
            span: events[start].1.clone(),
            items: Vec::new(),
            rest: Vec::new(),
            notes: Vec::new(),
            inner_sets: Vec::new(),
            withholds_key: false,
            end,
        };
        let mut reader = Reader { events, placed, is_sheet, set };
        reader.read(body);
        reader.set
    }
}

struct Reader<'r, 'a> {
    events: &'r Events<'a>,
    placed: &'r Placed,
    is_sheet: bool,
    set: Set<'a>,
}

impl<'a> Reader<'_, 'a> {
    fn read(&mut self, body: Range<usize>) {
        let mut at = body.start;
        while at < body.end {
            let end = self.problem_end(at).unwrap_or_else(|| end_of(self.events, at)).min(body.end);
            self.take(at..end);
            at = end;
        }
    }

    /// Takes one block of the document, with all that is inside it.
    fn take(&mut self, whole: Range<usize>) {
        let (events, problems) = (&self.events[whole.clone()], self.problems_in(whole.clone()));
        let (first, set) = (&events[0].0, &mut self.set);
        let is_box = callout_kind(first).is_some()
            || matches!(first, Event::InlineHtml(it) if it.starts_with("<details"));
        let boxed = is_box.then(|| title_and_body(self.events, whole.clone()));
        let answer = boxed.filter(|(title, _)| {
            matches!(callout_kind(first), Some("answer" | "solution"))
                || ANSWER_WORDS.iter().any(|word| title.contains(word))
        });
        let is_hint = callout_kind(first) == Some("hint") && set.rest.is_empty();
        match (first, set.items.last_mut(), answer) {
            (Event::Start(TEACHER_NOTE), ..) => set.notes.extend_from_slice(events),
            (_, Some(item), Some((_, body))) => item.solution.extend_from_slice(&self.events[body]),
            (_, Some(item), _) if is_hint => item.hints.extend_from_slice(events),
            (Event::Start(Tag::Paragraph), ..)
                if self.is_sheet && turns_key_off(&words(events)) =>
            {
                set.withholds_key = true;
            }
            // The set numbers its problems itself.
            (Event::Start(Tag::List(_) | Tag::Item | Tag::BlockQuote(_)), ..)
                if !problems.is_empty() =>
            {
                self.read(whole.start + 1..whole.end - 1);
            }
            _ if is_box && !problems.is_empty() => self.take_apart(whole),
            _ => {
                let is_text = |at: &usize| problems.iter().all(|problem| !problem.contains(at));
                set.rest.extend(whole.filter(is_text).map(|at| self.events[at].clone()));
                problems.iter().for_each(|problem| self.add_item(problem.start));
            }
        }
    }

    /// Reads a box with problems in it as if it weren't there, so that its solutions are kept back
    /// like any others. Its title becomes a line of text.
    fn take_apart(&mut self, whole: Range<usize>) {
        let (opening, span) = &self.events[whole.start];
        if matches!(callout_kind(opening), Some(Homework::KIND | WORKSHEET)) {
            self.set.inner_sets.push(span.clone());
        }
        let (title, body) = title_and_body(self.events, whole.clone());
        if !title.is_empty() {
            let html = |tags: &'static str| (Event::InlineHtml(tags.into()), span.clone());
            self.set.rest.push(html("<p><strong>"));
            self.set.rest.extend_from_slice(&self.events[whole.start + 2..body.start - 1]);
            self.set.rest.push(html("</strong></p>\n"));
        }
        self.read(body);
    }

    fn quiz_at(&self, at: usize) -> Option<&PlacedQuiz> {
        let quizzes = &self.placed.quizzes;
        Some(&quizzes[quizzes.binary_search_by_key(&at, |quiz| quiz.events.start).ok()?])
    }

    fn block_at(&self, at: usize) -> Option<usize> {
        let index = self.placed.blocks.binary_search_by_key(&at, |block| block.at).ok()?;
        self.placed.blocks[index].block.facts.part.as_ref().map(|_| index)
    }

    /// Where the problem ends that starts at `at`, if one does.
    fn problem_end(&self, at: usize) -> Option<usize> {
        self.quiz_at(at).map(|quiz| quiz.events.end).or(self.block_at(at).map(|_| at + 1))
    }

    /// The events of each problem that students see in `range`.
    fn problems_in(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let (mut found, mut is_public) = (Vec::<Range<usize>>::new(), teacher::is_outside_notes());
        for at in range {
            if is_public(&self.events[at].0) && found.last().is_none_or(|last| last.end <= at) {
                found.extend(self.problem_end(at).map(|end| at..end));
            }
        }
        found
    }

    fn add_item(&mut self, at: usize) {
        let (asked, solution) = match (self.quiz_at(at), self.block_at(at)) {
            (Some(PlacedQuiz { texts, key, .. }), _) => {
                let mut texts = texts.iter().map(|range| self.events[range.clone()].to_vec());
                let (question, answer) = (texts.next(), texts.next_back());
                let question = question.unwrap_or_default();
                (Asked::Quiz { question, choices: texts.collect(), key: key.clone() }, answer)
            }
            (_, Some(index)) => {
                (Asked::Block(index, self.placed.blocks[index].block.clone()), None)
            }
            _ => return,
        };
        let mut solution = solution.unwrap_or_default();
        solution.retain(|(event, _)| !matches!(event, Event::Html(html) if html.is_empty()));
        let lead = std::mem::take(&mut self.set.rest);
        self.set.items.push(Item { lead, asked, hints: Vec::new(), solution });
    }
}

/// The index after the event that closes whatever opens at `start`.
fn end_of(events: Stretch, start: usize) -> usize {
    let mut depth = 0;
    let closes = |(event, _): &(Event, _)| {
        depth += match event {
            Event::Start(_) => 1,
            Event::End(_) => -1,
            Event::InlineHtml(html) => tokens(html)
                .map(|token| match token.value {
                    Token::Tag(tag) if BOXES.contains(&&*tag.name) => {
                        if tag.is_end {
                            -1
                        } else {
                            1
                        }
                    }
                    _ => 0,
                })
                .sum(),
            _ => 0,
        };
        depth <= 0
    };
    events[start..].iter().position(closes).map_or(events.len(), |last| start + last + 1)
}

/// The title of a callout or a fold, and the events of what it holds.
fn title_and_body(events: Stretch, whole: Range<usize>) -> (String, Range<usize>) {
    let is_tag = |at: usize, tags: [&str; 2]| matches!(&events[at].0, Event::InlineHtml(html) if tags.contains(&html.trim()));
    let inner = whole.start + 1..(whole.end - 1).max(whole.start + 1);
    let has_title =
        !inner.is_empty() && is_tag(inner.start, ["<p class=\"callout-title\">", "<summary>"]);
    let title_end = inner.clone().find(|&at| has_title && is_tag(at, ["</p>", "</summary>"]));
    let start = title_end.map_or(inner.start, |at| at + 1);
    (words(&events[inner.start..start]), start..inner.end)
}

pub fn words(events: Stretch) -> String {
    plain::of_events(events.iter().map(|(event, _)| event))
}
