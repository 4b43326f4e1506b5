//! A set's callout, sorted into problems and what goes with each.

use super::boxes::{
    Answer, answer_in, callout_kind, end_of, is_box, set_kind, title_and_body, without_answers,
    words,
};
use super::withholding::turns_key_off;
use crate::document::Events;
use crate::document::blocks::Block;
use crate::document::placed::{Placed, PlacedQuiz};
use crate::document::quiz::Key;
use crate::document::teacher;
use prose::TEACHER_NOTE;
use pulldown_cmark::{Event, Tag};
use std::ops::Range;
use std::sync::Arc;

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
    /// The folds with an answer that come before any problem. They join the first one's solution.
    pub early_answers: Vec<Answer<'a>>,
    /// Whether a worksheet, or a block that deals for it, says `answers: off`.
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
            early_answers: Vec::new(),
            withholds_key: false,
            end,
        };
        let mut reader = Reader { events, placed, is_sheet, set };
        reader.read(body);
        let mut set = reader.set;
        if let Some(first) = set.items.first_mut() {
            first.solution.extend(set.early_answers.iter().flat_map(|it| it.body.clone()));
        }
        set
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
        let is_hint = callout_kind(first) == Some("hint") && set.rest.is_empty();
        match (first, set.items.last_mut(), answer_in(events)) {
            (Event::Start(TEACHER_NOTE), ..) => set.notes.extend_from_slice(events),
            (_, Some(item), Some(answer)) => item.solution.extend(answer.body),
            (_, Some(item), _) if is_hint => {
                let (hint, answers) = without_answers(events);
                item.hints.extend(hint);
                self.keep_back(answers);
            }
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
            _ if is_box(first) && !problems.is_empty() => self.take_apart(whole),
            _ => {
                let is_text = |at: &usize| problems.iter().all(|problem| !problem.contains(at));
                let text = Vec::from_iter(whole.filter(is_text).map(|at| self.events[at].clone()));
                let (mut shown, answers) = without_answers(&text);
                // Its list has been taken apart.
                if let (Event::Start(Tag::Item), span) = &events[0] {
                    shown.insert(0, (Event::Html("<ul>".into()), span.clone()));
                    shown.push((Event::Html("</ul>\n".into()), span.clone()));
                }
                set.rest.extend(shown);
                problems.iter().for_each(|problem| self.add_item(problem.start));
                self.keep_back(answers);
            }
        }
    }

    /// Adds `answers` to the last problem's solution.
    fn keep_back(&mut self, answers: Vec<Answer<'a>>) {
        match self.set.items.last_mut() {
            Some(item) => item.solution.extend(answers.into_iter().flat_map(|it| it.body)),
            None => self.set.early_answers.extend(answers),
        }
    }

    /// Reads a box with problems in it as if it weren't there, so that its solutions are kept back
    /// like any others. Its title becomes a line of text.
    fn take_apart(&mut self, whole: Range<usize>) {
        let (opening, span) = &self.events[whole.start];
        if set_kind(opening).is_some() {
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
        let mut answers = Vec::new();
        let (asked, solution) = match (self.quiz_at(at), self.block_at(at)) {
            (Some(PlacedQuiz { texts, key, .. }), _) => {
                let mut texts = texts.iter().map(|range| self.events[range.clone()].to_vec());
                let (asked, answer) = (texts.next(), texts.next_back());
                let question;
                (question, answers) = without_answers(&asked.unwrap_or_default());
                (Asked::Quiz { question, choices: texts.collect(), key: key.clone() }, answer)
            }
            (_, Some(index)) => {
                let block = self.placed.blocks[index].block.clone();
                self.set.withholds_key |= self.is_sheet && block.facts.withholds_answers;
                (Asked::Block(index, block), None)
            }
            _ => return,
        };
        let mut solution = solution.unwrap_or_default();
        solution.retain(|(event, _)| !matches!(event, Event::Html(html) if html.is_empty()));
        let lead = std::mem::take(&mut self.set.rest);
        self.set.items.push(Item { lead, asked, hints: Vec::new(), solution });
        self.keep_back(answers);
    }
}
