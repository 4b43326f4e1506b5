//! Teacher's notes: callouts that students never see.
//!
//! Wherever it is unclear how far a note reaches, the document is refused, since a guess could
//! publish a part of it.

use std::collections::HashSet;
use std::ops::Range;

use pulldown_cmark::{BlockQuoteKind, CodeBlockKind, Event, Tag, TagEnd};

use crate::{Item, Parsed, Spanned};
use messages::Problem;
use messages::tr;

/// The element that holds a teacher's note. The parser is never asked for this kind of quote.
pub const TEACHER_NOTE: Tag<'static> = Tag::BlockQuote(Some(BlockQuoteKind::Important));
/// The end of a [`TEACHER_NOTE`].
pub const TEACHER_NOTE_END: TagEnd = TagEnd::BlockQuote(Some(BlockQuoteKind::Important));

/// How the name of a note starts.
const NAMES: [&str; 6] = ["teacher", "private", "교사용", "선생님용", "비공개", "숨김"];

/// How a name starts that may be meant for a note, or for a box that students read.
const NEAR_NAMES: [&str; 4] = ["교사", "선생", "teach", "teche"];

/// What stands before a callout's name, here or in another tool.
const MARKS: [&str; 8] = ["[!", "[！", "［!", "［！", ":::", "：：：", "!!!", "???"];

type Items<'a> = [Spanned<Item<'a>>];

/// Whether `text` starts with the name of a teacher's note.
pub(crate) fn starts_with_name(text: &str) -> bool {
    starts_with_any(text, &NAMES)
}

/// Whether it starts with a name such as `선생님께`, which opens no callout and so is refused.
pub(crate) fn starts_with_near_name(text: &str) -> bool {
    starts_with_any(text, &NEAR_NAMES) && !starts_with_name(text)
}

fn starts_with_any(text: &str, names: &[&str]) -> bool {
    let start: String = text.chars().filter(|c| *c != ' ').take(8).collect();
    names.iter().any(|name| start.to_lowercase().starts_with(name))
}

impl<'a> Parsed<'a> {
    /// Takes out the teacher's notes and the footnotes that only they cite, and returns those items.
    ///
    /// ```
    /// let mut parsed = prose::markdown("규칙\n\n> [!교사용]\n> 답", false);
    /// assert!(!parsed.take_teacher_notes().is_empty());
    /// assert_eq!(parsed, prose::markdown("규칙\n", false));
    /// ```
    pub fn take_teacher_notes(&mut self) -> Vec<Spanned<Item<'a>>> {
        let notes = notes(&self.items);
        if notes.is_empty() {
            return Vec::new();
        }
        let mut is_private = private_items(&self.items, &notes).into_iter();
        self.items.extract_if(.., |_| is_private.next() == Some(true)).collect()
    }
}

/// Adds an error for each place where a note might not cover all that its author meant it to.
pub(crate) fn check(source: &str, parsed: &mut Parsed) {
    if !MARKS.iter().chain(&NAMES).any(|word| source.contains(word)) {
        return;
    }
    let (items, notes) = (&parsed.items, notes(&parsed.items));
    let is_private = private_items(items, &notes);
    let mut errors = Vec::from_iter(notes.iter().filter_map(|note| doubt(source, items, note)));
    let private_footnotes: HashSet<_> = (footnotes(items).into_iter())
        .filter_map(|(label, range)| is_private[range.start].then_some(label))
        .collect();
    let mut follows_fenced_note = false;
    for (item, is_private) in items.iter().zip(is_private) {
        let (span, typed) = (item.span.clone(), &source[item.span.clone()]);
        match &item.value {
            Item::Markup(Event::Start(TEACHER_NOTE)) => {
                follows_fenced_note |= typed.starts_with(':');
            }
            _ if is_private => {}
            Item::Markup(Event::FootnoteReference(label))
                if private_footnotes.contains(&**label) =>
            {
                let message = tr!("this footnote is written inside a teacher's note");
                errors.push(Problem::at(span, message, tr!("move the footnote out of the note")));
            }
            Item::Markup(Event::Text(_)) if follows_fenced_note && is_spare_end(typed) => {
                let message = tr!("this `:::` closes nothing, so a teacher's note ended before it");
                let fix = tr!("remove the spare `:::`, here or inside the note");
                errors.push(Problem::at(span, message, fix));
            }
            Item::Markup(Event::Text(text) | Event::Html(text)) if unread_mark(text).is_some() => {
                errors.extend(unread_mark(typed).map(|mark| opens_none(span.start, mark)));
            }
            Item::Markup(Event::Start(Tag::Paragraph)) if unread_mark(typed).is_none() => {
                let is_quoted = source[..span.start].trim_end_matches(' ').ends_with('>');
                errors.extend(label(typed, is_quoted).map(|label| opens_none(span.start, label)));
            }
            Item::Fence { info, .. } if starts_with_name(&info.value) => {
                errors.push(opens_none(0, info.span.clone()));
            }
            _ => {}
        }
    }
    errors.dedup();
    parsed.errors.append(&mut errors);
    parsed.errors.sort_by_key(|note| note.span().start);
}

fn opens_none(start: usize, mark: Range<usize>) -> Problem {
    Problem::at(
        start + mark.start..start + mark.end,
        tr!("this opens no teacher's note, so students would read it"),
        tr!("in a `.md` file, leave a blank line and start a line with \
             `> [!교사용]`; or put the text between `<!--` and `-->`"),
    )
}

/// Where a `paragraph` opens with a note's name as its label, as in `【교사용】` or `> 교사용:`.
fn label(paragraph: &str, is_quoted: bool) -> Option<Range<usize>> {
    let line = paragraph.lines().next()?;
    let (opening, words) = line.split_at(line.find(char::is_alphanumeric)?);
    let rest = NAMES.iter().find_map(|name| words.strip_prefix(name))?.trim_start();
    let is_link = rest.starts_with("]]") || rest.starts_with("](") || rest.starts_with("][");
    let is_marked = is_quoted || opening.contains(['[', '(', '【', '〔', '〈', '<', '!', ':']);
    let is_label = !rest.starts_with(char::is_alphanumeric) && !opening.contains(['\\', '`']);
    (is_marked && is_label && !is_link).then(|| 0..line.len() - rest.len())
}

/// Where `typed` holds a mark and then a note's name. A backslash makes text of it.
pub(crate) fn unread_mark(typed: &str) -> Option<Range<usize>> {
    let mut marks = MARKS.iter().flat_map(|mark| typed.match_indices(mark));
    let (at, mark) = marks.find(|&(at, mark)| {
        let name = typed[at + mark.len()..].trim_start_matches([':', '：', '{', '.']);
        // A sentence about a teacher may follow `!!!`.
        (starts_with_name(name) || starts_with_near_name(name) && !mark.starts_with(['!', '?']))
            && !typed[..at].ends_with('\\')
    })?;
    Some(at..at + mark.len())
}

fn is_spare_end(typed: &str) -> bool {
    typed.len() >= 3 && typed.trim().bytes().all(|byte| byte == b':')
}

/// The error for a quoted note whose author seems to have left the `>` off some of its lines.
fn doubt(source: &str, items: &Items, note: &Range<usize>) -> Option<Problem> {
    let quote = items[note.start].span.clone();
    let typed = source[quote.clone()].trim_start().strip_prefix('>')?;
    let fix = tr!("start each line of the note with `>`, and leave a blank line after the last");
    if typed.split_once(']').is_some_and(|(_, rest)| rest.trim_matches(['>', ' ', '\n']).is_empty())
    {
        return Some(Problem::at(quote, tr!("this teacher's note has nothing in it"), fix));
    }
    let next = items.get(note.end)?;
    let may_belong = matches!(
        next.value,
        Item::Fence { .. }
            | Item::Markup(Event::Start(
                Tag::List(_)
                    | Tag::Table(_)
                    | Tag::Paragraph
                    | Tag::CodeBlock(CodeBlockKind::Indented)
            ))
    );
    let end = quote.start + source[quote].trim_end().len();
    let is_attached = source.get(end..next.span.start)?.matches('\n').count() == 1;
    // A blank line with no `>` parts one quote into two.
    let is_parted = next.value == Item::Markup(Event::Start(Tag::BlockQuote(None)));
    (may_belong && is_attached || is_parted).then(|| {
        let message = tr!("it is unclear whether this belongs to the teacher's note above it");
        Problem::at(next.span.clone(), message, fix)
    })
}

/// The items of each outermost note.
fn notes(items: &Items) -> Vec<Range<usize>> {
    let (mut notes, mut open) = (Vec::new(), Vec::new());
    for (index, item) in items.iter().enumerate() {
        match item.value {
            Item::Markup(Event::Start(TEACHER_NOTE)) => open.push(index),
            Item::Markup(Event::End(TEACHER_NOTE_END)) => {
                notes.extend(open.pop().filter(|_| open.is_empty()).map(|start| start..index + 1));
            }
            _ => {}
        }
    }
    notes
}

/// Each footnote's label and items.
fn footnotes<'i>(items: &'i Items) -> Vec<(&'i str, Range<usize>)> {
    let (mut footnotes, mut open) = (Vec::new(), Vec::new());
    for (index, item) in items.iter().enumerate() {
        match &item.value {
            Item::Markup(Event::Start(Tag::FootnoteDefinition(label))) => {
                open.push((&**label, index));
            }
            Item::Markup(Event::End(TagEnd::FootnoteDefinition)) => {
                footnotes.extend(open.pop().map(|(label, start)| (label, start..index + 1)));
            }
            _ => {}
        }
    }
    footnotes
}

/// For each item, whether it is in one of `notes`, or in a footnote that only they lead to.
fn private_items(items: &Items, notes: &[Range<usize>]) -> Vec<bool> {
    let mut in_note = vec![false; items.len()];
    notes.iter().for_each(|note| in_note[note.clone()].fill(true));
    let mut footnotes = footnotes(items);
    footnotes.sort_by_key(|(label, _)| *label);
    let mut in_footnote = vec![false; items.len()];
    footnotes.iter().for_each(|(_, range)| in_footnote[range.clone()].fill(true));

    // The labels that `start` cites, and those that their footnotes cite in turn.
    let cited = |mut waiting: Vec<usize>, skips_notes: bool| {
        let mut labels = HashSet::new();
        while let Some(index) = waiting.pop() {
            if let Item::Markup(Event::FootnoteReference(label)) = &items[index].value
                && !(skips_notes && in_note[index])
                && labels.insert(&**label)
            {
                let first = footnotes.partition_point(|(other, _)| *other < &**label);
                let own = footnotes[first..].iter().take_while(|(other, _)| *other == &**label);
                waiting.extend(own.flat_map(|(_, range)| range.clone()));
            }
        }
        labels
    };
    let by_notes = cited(notes.iter().cloned().flatten().collect(), false);
    let by_text = cited((0..items.len()).filter(|&index| !in_footnote[index]).collect(), true);
    let mut is_private = in_note.clone();
    for (label, range) in &footnotes {
        if by_notes.contains(label) && !by_text.contains(label) {
            is_private[range.clone()].fill(true);
        }
    }
    is_private
}
