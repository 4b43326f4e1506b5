//! The one type for what Myosu tells an author.

use std::ops::Range;

/// Something that is wrong, how to mend it, and where it is.
///
/// Whoever finds a problem gives it the place that they know, and each caller makes that wider: a
/// line of a block becomes bytes of a document, and those a line of a file.
///
/// ```
/// let problem = messages::Problem::new("this is odd", "mend it").on_line(2).as_warning();
/// assert_eq!((problem.line(), problem.is_error), (Some(2), false));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub fix: String,
    /// Whether it fails the build.
    pub is_error: bool,
    /// Where it is.
    pub place: Place,
    /// The fix as an edit, for an editor to offer.
    pub mend: Option<Box<Mend>>,
}

/// An edit that mends a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mend {
    /// The last `wrong` at its place becomes `right`.
    Replace {
        /// What is written.
        wrong: String,
        /// What belongs there.
        right: String,
    },
    /// Its block gets another line: one of these, or with none a line of the author's own.
    AddLine(Vec<String>),
}

/// Where a [`Problem`] is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// In the whole of what was read.
    Whole,
    /// On this line of a block, from 0.
    Line(usize),
    /// At these bytes of a text.
    Span(Range<usize>),
    /// In the file of this name.
    File(String, Option<Box<Excerpt>>),
}

/// The part of a file's line that a message shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Excerpt {
    /// The line's number, from 1.
    pub line: usize,
    /// The character at which the problem starts, from 1.
    pub column: usize,
    /// The line, or of a long one the part around the problem.
    pub text: String,
    /// The bytes of `text` to underline.
    pub span: Range<usize>,
}

impl Problem {
    /// An error in the whole of what was read.
    pub fn new(message: impl Into<String>, fix: impl Into<String>) -> Problem {
        let (message, fix) = (message.into(), fix.into());
        Problem { message, fix, is_error: true, place: Place::Whole, mend: None }
    }

    /// An error at these bytes of a text.
    pub fn at(span: Range<usize>, message: impl Into<String>, fix: impl Into<String>) -> Problem {
        Problem { place: Place::Span(span), ..Problem::new(message, fix) }
    }

    /// An error about a whole file.
    pub fn in_file(file: &str, message: impl Into<String>, fix: impl Into<String>) -> Problem {
        Problem::new(message, fix).about(file)
    }

    /// The same, about a whole file.
    #[must_use]
    pub fn about(self, file: &str) -> Problem {
        Problem { place: Place::File(file.into(), None), ..self }
    }

    /// The same, on this line of its block.
    #[must_use]
    pub fn on_line(self, line: usize) -> Problem {
        Problem { place: Place::Line(line), ..self }
    }

    /// The same, which is mended by writing `right` in place of `wrong`.
    #[must_use]
    pub fn mended_by(self, wrong: impl Into<String>, right: impl Into<String>) -> Problem {
        let mend = Mend::Replace { wrong: wrong.into(), right: right.into() };
        Problem { mend: Some(mend.into()), ..self }
    }

    /// The same, whose block lacks a line. Any of `lines` would do, where they can be told.
    #[must_use]
    pub fn lacking_line(self, lines: &[&str]) -> Problem {
        let mend = Mend::AddLine(lines.iter().map(|&line| line.into()).collect());
        Problem { mend: Some(mend.into()), ..self }
    }

    /// The same, which doesn't fail the build.
    #[must_use]
    pub fn as_warning(self) -> Problem {
        Problem { is_error: false, ..self }
    }

    /// Its line in a block, if it has one.
    pub fn line(&self) -> Option<usize> {
        match self.place {
            Place::Line(line) => Some(line),
            _ => None,
        }
    }

    /// Its bytes in a text, or else the text's start.
    pub fn span(&self) -> Range<usize> {
        match &self.place {
            Place::Span(span) => span.clone(),
            _ => 0..0,
        }
    }

    /// Its file, line and column, as far as it has them.
    pub fn position(&self) -> (&str, usize, usize) {
        match &self.place {
            Place::File(file, Some(excerpt)) => (file, excerpt.line, excerpt.column),
            Place::File(file, None) => (file, 0, 0),
            _ => ("", 0, 0),
        }
    }
}
