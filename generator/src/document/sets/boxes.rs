//! Callouts and folds among a document's events: where they end, and which hold an answer.

use crate::document::blocks::WORKSHEET;
use crate::document::quiz::plain;
use crate::document::{Events, teacher};
use prose::html::{Token, tokens};
use pulldown_cmark::Event;
use std::ops::Range;
use widgets::homework::Homework;

/// The elements of an author's HTML that may hold blocks, and are never left open.
const BOXES: [&str; 8] = ["blockquote", "details", "div", "dl", "figure", "ol", "table", "ul"];
/// What the title of a fold with an answer says.
const ANSWER_WORDS: [&str; 5] = ["정답", "해답", "답안", "풀이", "해설"];

type Stretch<'s, 'a> = &'s [(Event<'a>, Range<usize>)];

/// What a fold with an answer holds.
pub struct Answer<'a> {
    pub span: Range<usize>,
    pub body: Events<'a>,
}

/// The kind of the callout that `event` opens.
pub fn callout_kind<'e>(event: &'e Event) -> Option<&'e str> {
    let Event::InlineHtml(html) = event else { return None };
    let rest = html.strip_prefix("<div").or_else(|| html.strip_prefix("<details"))?;
    Some(rest.strip_prefix(" class=\"callout\" data-callout=\"")?.split_once('"')?.0)
}

/// The same, where that callout is a homework or a worksheet.
pub fn set_kind(event: &Event) -> Option<&'static str> {
    let kind = callout_kind(event)?;
    [Homework::KIND, WORKSHEET].into_iter().find(|&it| it == kind)
}

/// Whether `event` opens a callout or a fold.
pub fn is_box(event: &Event) -> bool {
    callout_kind(event).is_some()
        || matches!(event, Event::InlineHtml(html) if html.starts_with("<details"))
}

/// The answer in the box that `events` start with, if it is of that kind.
pub fn answer_in<'a>(events: Stretch<'_, 'a>) -> Option<Answer<'a>> {
    let (opening, span) = events.first().filter(|(event, _)| is_box(event))?;
    let (title, body) = title_and_body(events, 0..end_of(events, 0));
    let is_answer = matches!(callout_kind(opening), Some("answer" | "solution"))
        || ANSWER_WORDS.iter().any(|word| title.contains(word));
    is_answer.then(|| Answer { span: span.clone(), body: events[body].to_vec() })
}

/// `events` less the answers at any depth, and those. One in a teacher's note stays there.
pub fn without_answers<'a>(events: Stretch<'_, 'a>) -> (Events<'a>, Vec<Answer<'a>>) {
    let (mut shown, mut answers) = (Vec::new(), Vec::new());
    let (mut at, mut is_public) = (0, teacher::is_outside_notes());
    while at < events.len() {
        if is_public(&events[at].0)
            && let Some(answer) = answer_in(&events[at..])
        {
            answers.push(answer);
            at = end_of(events, at);
        } else {
            shown.push(events[at].clone());
            at += 1;
        }
    }
    (shown, answers)
}

/// The index after the event that closes whatever opens at `start`.
pub fn end_of(events: Stretch, start: usize) -> usize {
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
pub fn title_and_body(events: Stretch, whole: Range<usize>) -> (String, Range<usize>) {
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
