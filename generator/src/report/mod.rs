//! Errors and warnings, shown with the place underlined and the fix.

mod digest;
pub mod library;
mod terminal;

pub use digest::{Detail, digest};
pub use terminal::{print, print_digest, print_unused, say};

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use messages::{tr, translate};
use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;
use widgets::author::Problem;

/// The most bytes of a long line to show on either side of a fault.
const WINDOW: usize = 240;

/// One thing to tell the author.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Report {
    /// Whether it fails the build.
    pub is_error: bool,
    file: String,
    place: Option<Box<Place>>,
    message: String,
    fix: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Place {
    line: usize,
    column: usize,
    excerpt: String,
    span: Range<usize>,
}

/// A decoded file, which can point at places in itself.
pub struct Text {
    /// Its path, as messages show it.
    pub name: String,
    /// What it says.
    pub body: String,
    line_starts: OnceLock<Vec<usize>>,
    /// How many characters come before each block of bytes.
    block_starts: OnceLock<Vec<usize>>,
}

impl Text {
    /// The file `name` with this text.
    pub fn new(name: String, body: String) -> Text {
        Text { name, body, line_starts: OnceLock::new(), block_starts: OnceLock::new() }
    }

    /// An error at these bytes.
    pub fn error(
        &self,
        span: Range<usize>,
        message: impl Into<String>,
        fix: impl Into<String>,
    ) -> Report {
        Report { place: Some(self.place(span).into()), ..Report::error(&self.name, message, fix) }
    }

    /// `problem` as an error at these bytes.
    pub fn problem(&self, span: Range<usize>, problem: Problem) -> Report {
        self.error(span, problem.message, problem.fix)
    }

    /// `file:line` for the byte at `at`.
    pub fn line_name(&self, at: usize) -> String {
        format!("{}:{}", self.name, self.line_starts().partition_point(|&start| start <= at))
    }

    fn line_starts(&self) -> &[usize] {
        let breaks = || self.body.match_indices('\n').map(|(at, _)| at + 1);
        self.line_starts.get_or_init(|| [0].into_iter().chain(breaks()).collect())
    }

    /// Counted from the nearest block, so that many faults on one long line stay cheap.
    fn characters_before(&self, at: usize) -> usize {
        const BLOCK: usize = 1024;
        let bytes = self.body.as_bytes();
        let count = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
        let starts = self.block_starts.get_or_init(|| {
            let mut starts = vec![0];
            for block in bytes.chunks(BLOCK) {
                starts.push(starts[starts.len() - 1] + count(block));
            }
            starts
        });
        starts[at / BLOCK] + count(&bytes[at - at % BLOCK..at])
    }

    fn place(&self, span: Range<usize>) -> Place {
        let (body, starts) = (&self.body, self.line_starts());
        let start = body.floor_char_boundary(span.start);
        let line = starts.partition_point(|&at| at <= start);
        let whole = starts[line - 1]..starts.get(line).map_or(body.len(), |next| next - 1);
        let end = body.floor_char_boundary(span.end.clamp(start, whole.end.min(start + WINDOW)));
        let from = body.floor_char_boundary(whole.start.max(start.saturating_sub(WINDOW)));
        let to = body.floor_char_boundary(whole.end.min(end + WINDOW));
        let column = self.characters_before(start) - self.characters_before(whole.start) + 1;
        Place { line, column, excerpt: body[from..to].into(), span: start - from..end - from }
    }
}

impl Report {
    /// An error about a whole file.
    pub fn error(file: &str, message: impl Into<String>, fix: impl Into<String>) -> Report {
        let (message, fix) = (message.into(), fix.into());
        Report { is_error: true, file: file.into(), place: None, message, fix }
    }

    /// An error from the system, while `doing` something to `path`.
    pub fn io(path: &Path, doing: &str, error: &std::io::Error) -> Report {
        use std::io::ErrorKind::{NotFound, QuotaExceeded, StorageFull};
        let fix = match error.kind() {
            StorageFull | QuotaExceeded => tr!("free some space, then try again"),
            NotFound => tr!("check that it exists, and that no link to it is broken"),
            _ => tr!("check the path and its permissions"),
        };
        let (doing, error) = (translate(doing), library::system(error));
        Report::error(&shown(path), tr!("cannot {doing}: {error}", doing, error), fix)
    }

    /// The same as a warning.
    #[must_use]
    pub fn as_warning(self) -> Report {
        Report { is_error: false, ..self }
    }

    /// The same place, with other words.
    #[must_use]
    pub(crate) fn saying(self, message: String, fix: String) -> Report {
        Report { message, fix, ..self }
    }

    pub(crate) fn message(&self) -> &str {
        &self.message
    }

    /// The file and line, for sorting.
    pub fn position(&self) -> (&str, usize, usize) {
        let (line, column) = self.place.as_ref().map_or((0, 0), |place| (place.line, place.column));
        (&self.file, line, column)
    }

    /// The report as text, with colour codes if asked.
    pub fn render(&self, colour: bool) -> String {
        let level = if self.is_error {
            Level::ERROR.with_name(tr!("error"))
        } else {
            Level::WARNING.with_name(tr!("warning"))
        };
        let (title, origin) = (level.primary_title(&self.message), Origin::path(&self.file));
        let group = match &self.place {
            None => title.element(origin),
            Some(place) => {
                let snippet = Snippet::source(&place.excerpt).line_start(place.line);
                let snippet = snippet.annotation(AnnotationKind::Primary.span(place.span.clone()));
                if place.excerpt[..place.span.start].chars().count() + 1 == place.column {
                    title.element(snippet.path(&self.file))
                } else {
                    title
                        .element(origin.line(place.line).char_column(place.column))
                        .element(snippet)
                }
            }
        };
        let fix: String = self.fix.chars().filter(|c| !c.is_control()).collect();
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group.element(Level::HELP.with_name(tr!("help")).message(fix))])
    }
}

/// A path as messages show it.
pub fn shown(path: &Path) -> String {
    match path.strip_prefix(".") {
        Ok(rest) if rest != Path::new("") => rest.display().to_string(),
        _ => path.display().to_string(),
    }
}

/// `count` with `noun`, in the plural unless it is one.
pub fn counted(count: usize, noun: &str) -> String {
    widgets::author::counted(count, noun)
}
