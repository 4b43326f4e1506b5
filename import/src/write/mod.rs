//! A document as Markdown that sets off none of the parser's guesses.

mod escape;
mod inline;
mod lists;
mod tables;

use crate::document::{Block, Document, Inline, Paragraph, Role};
use crate::missing::Missing;
use crate::refusal::{MAX_LESSON_BYTES, Refusal};
use inline::Place;
use messages::Problem;

/// Stands on either side of the index of something missing, until the text is whole.
const GAP: char = '\u{1}';

/// The lesson's text, and a note on each thing that it lacks.
pub fn markdown(document: &Document) -> Result<(String, Vec<Problem>), Refusal> {
    let mut writer = Writer::default();
    let mut text = writer.blocks(&document.blocks);
    let mut written = 0;
    while let Some(&note) = writer.notes.get(written) {
        written += 1;
        text += &format!("\n\n[^{written}]: {}", writer.in_one_line(note, Place::Line));
    }
    if text.len() > MAX_LESSON_BYTES || writer.written > MAX_LESSON_BYTES {
        return Err(Refusal::TooLarge);
    }
    let (mut whole, mut notes) = (String::new(), Vec::new());
    for (index, piece) in text.split(GAP).enumerate() {
        let missing = piece.parse().ok().and_then(|at: usize| writer.missing.get(at));
        let Some(missing) = missing.filter(|_| index % 2 == 1) else {
            whole += piece;
            continue;
        };
        let start = whole.len();
        whole += &format!("<!-- 가져오지 못한 {} -->", missing.in_korean());
        notes.push(Problem {
            place: messages::Place::Span(start..whole.len()),
            ..missing.warning()
        });
    }
    notes.extend(document.missing.iter().map(|missing| missing.warning()));
    if whole.len() < MAX_LESSON_BYTES { Ok((whole + "\n", notes)) } else { Err(Refusal::TooLarge) }
}

#[derive(Default)]
struct Writer<'d> {
    /// The footnotes whose marks have been written.
    notes: Vec<&'d [Block]>,
    missing: Vec<Missing>,
    /// The bytes of text so far. A link's address is written for each of its lines, so these can
    /// be many more than the document has.
    written: usize,
}

impl<'d> Writer<'d> {
    fn blocks(&mut self, blocks: &'d [Block]) -> String {
        let belong_together = |a: &Block, b: &Block| match (a, b) {
            (Block::Paragraph(a), Block::Paragraph(b)) => matches!(
                (&a.role, &b.role),
                (Role::Item(..), Role::Item(..))
                    | (Role::Quote, Role::Quote)
                    | (Role::Code, Role::Code)
            ),
            _ => false,
        };
        let groups = blocks.chunk_by(belong_together).map(|group| self.group(group));
        groups.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n")
    }

    /// One block, or the paragraphs of a list, a quote or a listing.
    fn group(&mut self, group: &'d [Block]) -> String {
        let first = match &group[0] {
            Block::Table(rows) => return self.table(rows),
            Block::Paragraph(first) => first,
        };
        let paragraphs = group.iter().filter_map(|block| match block {
            Block::Paragraph(paragraph) => Some(paragraph),
            Block::Table(_) => None,
        });
        match first.role {
            Role::Heading(level) => {
                format!("{} {}", "#".repeat(level), self.inlines(&first.inlines, Place::Heading))
            }
            Role::Item(..) => self.list(paragraphs),
            Role::Quote => {
                let lines =
                    paragraphs.map(|it| format!("> {}", self.inlines(&it.inlines, Place::Line)));
                lines.collect::<Vec<_>>().join("\n>\n")
            }
            Role::Code if paragraphs.clone().all(is_only_text) => listing(paragraphs),
            Role::Text | Role::Code => {
                let lines = paragraphs.map(|it| self.inlines(&it.inlines, Place::Paragraph));
                lines.collect::<Vec<_>>().join("\n\n")
            }
        }
    }

    /// The blocks of a cell or a footnote, with line breaks between them.
    fn in_one_line(&mut self, blocks: &'d [Block], place: Place) -> String {
        let lines = blocks.iter().map(|block| match block {
            Block::Paragraph(paragraph) => {
                let label = match &paragraph.role {
                    Role::Item(_, Some(label)) => escape::text(label, true) + " ",
                    Role::Item(_, None) => "• ".into(),
                    _ => String::new(),
                };
                label + &self.inlines(&paragraph.inlines, place)
            }
            Block::Table(rows) => {
                let cells = rows.iter().flatten().map(|it| self.in_one_line(&it.blocks, place));
                cells.collect::<Vec<_>>().join("<br>")
            }
        });
        lines.collect::<Vec<_>>().join("<br>")
    }
}

fn is_only_text(paragraph: &Paragraph) -> bool {
    paragraph.inlines.iter().all(|inline| matches!(inline, Inline::Text(..) | Inline::Break))
}

fn listing<'d>(paragraphs: impl Iterator<Item = &'d Paragraph>) -> String {
    let mut code = String::new();
    for paragraph in paragraphs {
        for inline in &paragraph.inlines {
            code += if let Inline::Text(text, _) = inline { text } else { "\n" };
        }
        code.push('\n');
    }
    let fence = escape::backticks(&code, 3);
    if code.trim().is_empty() { String::new() } else { format!("{fence}text\n{code}{fence}") }
}
