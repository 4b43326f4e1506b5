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

/// The lesson's text, and a note on each thing that it lacks.
pub fn markdown(document: &Document) -> Result<(String, Vec<Problem>), Refusal> {
    let mut writer = Writer::default();
    for group in document.blocks.chunk_by(belong_together) {
        let block = writer.group(group);
        writer.add(&block)?;
    }
    let mut written = 0;
    while let Some(&footnote) = writer.footnotes.get(written) {
        written += 1;
        let words = writer.in_one_line(footnote, Place::Line);
        writer.add(&format!("[^{written}]: {words}"))?;
    }
    let Writer { mut text, mut notes, .. } = writer;
    text.pop();
    notes.extend(document.missing.iter().map(|missing| missing.warning()));
    Ok((text, notes))
}

fn belong_together(one: &Block, next: &Block) -> bool {
    let (Block::Paragraph(one), Block::Paragraph(next)) = (one, next) else { return false };
    matches!(
        (&one.role, &next.role),
        (Role::Item(..), Role::Item(..)) | (Role::Quote, Role::Quote) | (Role::Code, Role::Code)
    )
}

#[derive(Default)]
struct Writer<'d> {
    text: String,
    notes: Vec<Problem>,
    /// The footnotes whose marks have been written.
    footnotes: Vec<&'d [Block]>,
    /// What the present block lacks, each with the words before it.
    missing: Vec<(Missing, String)>,
    /// The bytes of the present block so far. A link's address is written for each of its lines,
    /// so these can be many more than the document has.
    written: usize,
}

impl<'d> Writer<'d> {
    /// Adds a block, and under it a comment for each thing that it lacks. Within the block, a
    /// comment would keep the studio from editing it as it looks.
    fn add(&mut self, block: &str) -> Result<(), Refusal> {
        if !block.is_empty() {
            self.text.extend([block, "\n\n"]);
        }
        for (missing, words) in self.missing.drain(..) {
            let start = self.text.len();
            let place = if words.is_empty() { words } else { format!(": “{words}” 뒤") };
            self.text += &format!("<!-- 가져오지 못한 {}{place} -->", missing.in_korean());
            let place = messages::Place::Span(start..self.text.len());
            self.notes.push(Problem { place, ..missing.warning() });
            self.text += "\n\n";
        }
        let written = std::mem::take(&mut self.written).max(self.text.len());
        if written > MAX_LESSON_BYTES { Err(Refusal::TooLarge) } else { Ok(()) }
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
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("<br>")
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
