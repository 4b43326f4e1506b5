//! Small edits to the text, and the way back to the author's positions.

use std::borrow::Cow;
use std::ops::Range;

/// An entity that keeps two marks apart. It stands for no part of the source,
/// so the event that the parser makes of it has an empty span and is left out.
const GAP: &str = "&#8203;";

/// Where an edit must lie to be kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Outside code, HTML and link destinations.
    Prose,
    /// As `Prose`, for what hides a comment: it stays when all other edits are given up.
    Secret,
    /// Anywhere.
    Always,
    /// In the destination of a link that closes at the anchor.
    Destination,
    /// In a table, code or not: rows are cut into cells before code is seen.
    Table,
    /// As `Table`, for a pipe that would start a cell too many.
    ExtraCell,
}

pub struct Edit {
    pub span: Range<usize>,
    pub with: &'static str,
    pub scope: Scope,
    /// The start of what the edit protects. The edit stands or falls with that place.
    pub anchor: usize,
}

impl Edit {
    pub fn replace(span: Range<usize>, with: &'static str) -> Edit {
        Edit { anchor: span.start, span, with, scope: Scope::Prose }
    }

    /// Makes text of the punctuation at `at`.
    pub fn escape(at: usize) -> Edit {
        Edit::replace(at..at, "\\")
    }

    /// Keeps what comes before `at` apart from what comes after.
    pub fn gap(at: usize) -> Edit {
        Edit::replace(at..at, GAP)
    }
}

/// Puts edits in order, and drops any that repeats or overlaps an earlier one.
pub fn tidy(edits: &mut Vec<Edit>) {
    // A backslash must come last of the edits at one place, next to what it escapes.
    edits.sort_by_key(|edit| (edit.span.start, edit.span.end, edit.with == "\\"));
    edits.dedup_by(|next, kept| {
        // Only the pipes of a table's empty cells are meant to repeat.
        let repeats = next.span == kept.span && next.with == kept.with && !next.with.contains('|');
        next.span.start < kept.span.end || repeats
    });
}

/// The text that the parser sees.
pub struct Edited<'a> {
    pub text: Cow<'a, str>,
    source: &'a str,
    /// Each edit's bytes in `text` and in `source`.
    places: Vec<(Range<usize>, Range<usize>)>,
}

impl<'a> Edited<'a> {
    pub fn new(source: &'a str, edits: &[Edit]) -> Self {
        if edits.is_empty() {
            return Edited { text: source.into(), source, places: Vec::new() };
        }
        let mut text = String::with_capacity(source.len() + edits.len() * GAP.len());
        let mut places = Vec::with_capacity(edits.len());
        let mut copied = 0;
        for edit in edits {
            text.push_str(&source[copied..edit.span.start]);
            places.push((text.len()..text.len() + edit.with.len(), edit.span.clone()));
            text.push_str(edit.with);
            copied = edit.span.end;
        }
        text.push_str(&source[copied..]);
        Edited { text: text.into(), source, places }
    }

    /// The author's bytes behind `span` of the edited text.
    pub fn source_span(&self, span: &Range<usize>) -> Range<usize> {
        // What was cut out at either end of the span is no part of it.
        let before_start = self.places.partition_point(|(edited, _)| edited.start <= span.start);
        let before_end = self.places.partition_point(|(edited, _)| edited.start < span.end);
        let end = self.source_position(span.end, before_end);
        self.source_position(span.start, before_start).min(end)..end
    }

    /// The author's position for `at`, which comes after so many edits.
    fn source_position(&self, at: usize, before: usize) -> usize {
        let position = match self.places[..before].last() {
            None => at,
            Some((edited, source)) if at < edited.end => source.start,
            Some((edited, source)) => source.end + (at - edited.end),
        };
        // The parser counts a tab as columns, which can put an item's start inside a character.
        self.source.floor_char_boundary(position)
    }
}
