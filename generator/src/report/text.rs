//! A decoded file, and the places in it.

use messages::{Excerpt, Place, Problem};
use std::ops::Range;
use std::sync::OnceLock;

/// The most bytes of a long line to show on either side of a fault.
const WINDOW: usize = 240;

/// A decoded file, which can point at places in itself.
#[derive(Clone)]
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
    ) -> Problem {
        self.problem(span, Problem::new(message, fix))
    }

    /// `problem` at these bytes.
    pub fn problem(&self, span: Range<usize>, problem: Problem) -> Problem {
        Problem {
            place: Place::File(self.name.clone(), Some(self.excerpt(span).into())),
            ..problem
        }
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

    fn excerpt(&self, span: Range<usize>) -> Excerpt {
        let (body, starts) = (&self.body, self.line_starts());
        let start = body.floor_char_boundary(span.start);
        let line = starts.partition_point(|&at| at <= start);
        let whole = starts[line - 1]..starts.get(line).map_or(body.len(), |next| next - 1);
        let end = body.floor_char_boundary(span.end.clamp(start, whole.end.min(start + WINDOW)));
        let from = body.floor_char_boundary(whole.start.max(start.saturating_sub(WINDOW)));
        let to = body.floor_char_boundary(whole.end.min(end + WINDOW));
        let column = self.characters_before(start) - self.characters_before(whole.start) + 1;
        Excerpt { line, column, text: body[from..to].into(), span: start - from..end - from }
    }
}
