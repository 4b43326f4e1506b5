//! A set on paper: its numbered problems, and its key.
//!
//! Each text has a `data-text`, by which a homework's script copies it onto the student's board:
//! the index of its item, with `.2` for a choice and `.key` for the solution.

use super::boxes::words;
use super::reading::{Asked, Item, Set};
use crate::document::{Events, quiz};
use prose::html::escape;
use prose::{TEACHER_NOTE, TEACHER_NOTE_END};
use pulldown_cmark::Event;
use std::ops::Range;
use widgets::author::paper;
use widgets::homework::QuizKind;

const KEY: &str = "<section class=\"sheet-key\">\n";
const KEY_END: &str = "</section>\n";
/// The lines that a written answer gets.
const WRITTEN_LINES: usize = 4;

/// Tells, event by event, what is not a set's key, which search and summaries must not give away.
pub fn is_outside_keys() -> impl FnMut(&Event) -> bool {
    quiz::is_outside(KEY, KEY_END)
}

/// Our HTML and the author's events, in turn.
pub struct Writer<'a> {
    pub events: Events<'a>,
    span: Range<usize>,
}

impl<'a> Writer<'a> {
    pub fn new(set: &Set) -> Writer<'a> {
        Writer { events: Vec::new(), span: set.span.clone() }
    }

    fn event(&mut self, event: Event<'a>) {
        self.events.push((event, self.span.clone()));
    }

    pub fn html(&mut self, html: &str) {
        self.event(Event::Html(html.to_string().into()));
    }

    /// The author's `events`, if there are any, in an element whose `data-text` is `name`.
    fn text(&mut self, tag: &str, class: &str, name: &str, events: &Events<'a>) {
        if !events.is_empty() {
            self.html(&format!("<{tag} class=\"{class}\" data-text=\"{name}\">"));
            self.events.extend_from_slice(events);
            self.html(&format!("</{tag}>\n"));
        }
    }

    /// The heading and the problems. Text between two problems ends one list, and the next counts on.
    pub fn problems(&mut self, set: &Set<'a>, title: &str) {
        self.html(&paper::heading(title).to_html());
        let mut number = 1;
        for (index, item) in set.items.iter().enumerate() {
            let (name, lead) = (index.to_string(), self.lead(item));
            if index == 0 || !lead.is_empty() || !set.items[index - 1].hints.is_empty() {
                self.text("div", "sheet-text", &name, &lead);
                self.html(&format!("<ol class=\"problems\" start=\"{number}\">\n"));
            }
            match &item.asked {
                Asked::Block(_, block) => {
                    block.papers().iter().for_each(|[problem, _]| self.html(problem));
                    number += block.papers().len();
                }
                Asked::Quiz { question, choices, key } => {
                    self.quiz(&name, question, choices, key.kind);
                    number += 1;
                }
            }
            let next = set.items.get(index + 1);
            if !item.hints.is_empty() || next.is_none_or(|next| !self.lead(next).is_empty()) {
                self.html("</ol>\n");
                self.text("div", "sheet-hints", &name, &item.hints);
            }
        }
    }

    /// What stands before an item, and then any caption of its block.
    fn lead(&self, item: &Item<'a>) -> Events<'a> {
        let mut lead = item.lead.clone();
        if let Asked::Block(_, block) = &item.asked
            && let Some(caption) = &block.facts.caption
        {
            let html = format!("<p>{}</p>\n", escape(caption));
            lead.push((Event::Html(html.into()), self.span.clone()));
        }
        lead
    }

    fn quiz(&mut self, name: &str, question: &Events<'a>, choices: &[Events<'a>], kind: QuizKind) {
        self.html("<li class=\"sheet-quiz\">");
        self.text("div", "quiz-question", name, question);
        if kind == QuizKind::Many && !words(question).contains("모두") {
            self.html("<p class=\"sheet-how\">답을 모두 고르세요.</p>\n");
        }
        if !choices.is_empty() {
            self.html(&format!("<div class=\"sheet-choices\" data-quiz=\"{}\">", kind.name()));
            for (index, choice) in choices.iter().enumerate() {
                self.html(&format!("<p>{}", quiz::sign(kind, index)));
                self.text("span", "sheet-choice", &format!("{name}.{}", index + 1), choice);
                self.html("</p>\n");
            }
            self.html("</div>\n");
        }
        if kind.is_typed() {
            let count = if kind == QuizKind::Written { WRITTEN_LINES } else { 1 };
            self.html(&paper::answer_lines(count).to_html());
        }
        self.html("</li>\n");
    }

    /// Only the author's own solutions, for a homework's script.
    pub fn solutions(&mut self, set: &Set<'a>) {
        self.html(KEY);
        for (index, item) in set.items.iter().enumerate() {
            self.text("div", "sheet-solution", &format!("{index}.key"), &item.solution);
        }
        self.html(KEY_END);
    }

    /// The key as a teacher's note, with the button that prints it.
    pub fn key_for_teacher(&mut self, set: &Set<'a>, title: &str) {
        self.event(Event::Start(TEACHER_NOTE));
        self.html("<div class=\"worksheet\">");
        self.html(&paper::print_buttons(&[paper::KEY]).to_html());
        self.key(set, title);
        self.html("</div>\n");
        self.event(Event::End(TEACHER_NOTE_END));
    }

    fn key(&mut self, set: &Set<'a>, title: &str) {
        let summary = format!("<summary class=\"sheet-title\">{} 정답</summary>", escape(title));
        self.html(&format!("<details class=\"sheet answers\">{summary}"));
        self.html(KEY);
        self.html("<ol>\n");
        for item in &set.items {
            let answers = match &item.asked {
                Asked::Block(_, block) => {
                    block.papers().iter().map(|[_, answer]| &**answer).collect()
                }
                Asked::Quiz { .. } if item.solution.is_empty() => vec!["자유롭게 쓰는 문제입니다."],
                Asked::Quiz { .. } => vec![""],
            };
            self.html(&format!("<li>{}", answers.join("</li>\n<li>")));
            // In a key, an answer needs no label.
            let mut solution = &item.solution[..];
            if let [(Event::Html(first), _), rest @ ..] = solution
                && **first == *quiz::ANSWER_LINE
            {
                self.html("<p>");
                solution = rest;
            }
            self.events.extend_from_slice(solution);
            self.html("</li>\n");
        }
        self.html("</ol>\n");
        self.html(KEY_END);
        self.html("</details>\n");
    }
}

/// A worksheet and its key. One that is withheld is a teacher's note, for a page that `shows_notes`.
pub fn worksheet<'a>(set: &Set<'a>, shows_notes: bool) -> Events<'a> {
    let title = if set.title.is_empty() { "학습지" } else { &set.title };
    let mut out = Writer::new(set);
    out.html(
        "<figure class=\"figure own-sheet\" data-block=\"worksheet\"><div class=\"worksheet\">",
    );
    let printed = if set.withholds_key { &[paper::SHEET][..] } else { &[paper::SHEET, paper::KEY] };
    out.html(&paper::print_buttons(printed).to_html());
    out.html("<div class=\"sheet\">");
    out.problems(set, title);
    out.events.extend_from_slice(&set.rest);
    out.html("</div>\n");
    if !set.withholds_key {
        out.key(set, title);
    } else if shows_notes {
        out.key_for_teacher(set, title);
    }
    out.html("</div></figure>\n");
    out.events
}
