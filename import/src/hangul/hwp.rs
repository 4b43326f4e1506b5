//! The binary format, `.hwp` 5.0: streams of records in a compound file.

use super::records::{self, Record};
use super::{State, UNITS_IN_A_PIXEL, annotated, formula, hwp_styles};
use crate::container::Compound;
use crate::document::{Block, Cell, Document, Gathered, Inline};
use crate::missing::Missing;
use crate::pictures::{Crop, Pictures, Shown};
use crate::refusal::Refusal;

const DOCUMENT_PROPERTIES: u32 = 16;
const BINARY_DATA: u32 = 18;
const PARAGRAPH: u32 = 66;
const TEXT: u32 = 67;
const TEXT_SHAPES: u32 = 68;
const CONTROL: u32 = 71;
const LIST: u32 = 72;
const SHAPE: u32 = 76;
const TABLE: u32 = 77;
const PICTURE: u32 = 85;
const EQUATION: u32 = 88;
const MEMOS: u32 = 93;
const TRACKED_CHANGE: u32 = 96;

/// Flags of the file's header.
const COMPRESSED: u32 = 1;
const PASSWORD: u32 = 1 << 1;
const PROTECTED: u32 = 1 << 2 | 1 << 4 | 1 << 8 | 1 << 10;

pub fn read(mut file: Compound, pictures: &mut Pictures) -> Result<Document, Refusal> {
    let is_compressed = flags(&mut file)? & COMPRESSED != 0;
    let stream = file.bytes("DocInfo", is_compressed)?;
    let top = records::parse(&stream)?;
    let info: Vec<_> = top.iter().flat_map(|it| [it].into_iter().chain(&it.children)).collect();
    let tagged = |tag| info.iter().filter(move |record| record.tag == tag);
    if tagged(TRACKED_CHANGE).next().is_some() {
        return Err(Refusal::Tracked);
    }
    let mut reader = Reader {
        state: State { styles: hwp_styles::read(&info), ..State::default() },
        streams: tagged(BINARY_DATA).map(|data| stream_of(data, is_compressed)).collect(),
        file,
        pictures,
    };
    let sections = tagged(DOCUMENT_PROPERTIES).next().ok_or(Refusal::Damaged)?.short(0);
    let mut blocks = Vec::new();
    for number in 0.. {
        let name = format!("BodyText/Section{number}");
        if number >= sections.max(1) && !reader.file.has(&name) {
            break;
        }
        let stream = reader.file.bytes(&name, is_compressed)?;
        let section = records::parse(&stream)?;
        let body = section.split(|record| record.tag == MEMOS).next().unwrap_or_default();
        blocks.append(&mut reader.paragraphs(body)?);
    }
    Ok(Document { blocks, missing: reader.state.missing })
}

/// The header's flags, unless the file is locked or is another program's.
fn flags(file: &mut Compound) -> Result<u32, Refusal> {
    if file.has("EncryptedPackage") {
        return Err(Refusal::Password);
    } else if file.has("WordDocument") {
        return Err(Refusal::OlderFormat);
    }
    let header = file.bytes("FileHeader", false)?;
    let flags = header.get(36..).and_then(<[u8]>::first_chunk).ok_or(Refusal::Damaged)?;
    match u32::from_le_bytes(*flags) {
        flags if flags & PASSWORD != 0 => Err(Refusal::Password),
        flags if flags & PROTECTED != 0 => Err(Refusal::Protected),
        flags => Ok(flags),
    }
}

/// The stream that holds an embedded file, and whether it is compressed.
fn stream_of(data: &Record, is_file_compressed: bool) -> (String, bool) {
    let compression = (data.short(0) >> 4) & 3;
    let suffix: String = data.text(4).0.chars().filter(char::is_ascii_alphanumeric).collect();
    let name = format!("BinData/BIN{:04X}.{suffix}", data.short(2));
    (name, compression == 1 || compression == 0 && is_file_compressed)
}

struct Reader<'f, 'p, 'n> {
    file: Compound<'f>,
    pictures: &'p mut Pictures<'n>,
    streams: Vec<(String, bool)>,
    state: State,
}

impl Reader<'_, '_, '_> {
    fn paragraphs(&mut self, records: &[Record]) -> Result<Vec<Block>, Refusal> {
        let mut blocks = Vec::new();
        for record in records.iter().filter(|record| record.tag == PARAGRAPH) {
            let shape = record.short(8);
            let was_on_colour = self.state.enter_fill(self.state.styles.paragraph(shape).fill);
            let gathered = self.content(record)?;
            self.state.is_on_colour = was_on_colour;
            self.state.finish(gathered, shape, record.byte(10), &mut blocks);
        }
        Ok(blocks)
    }

    /// A paragraph's text, in which a code below 32 stands for a break, a tab or the next control.
    fn content(&mut self, paragraph: &Record) -> Result<Gathered, Refusal> {
        let units = records::units(paragraph.child(TEXT).map_or(&[], |text| text.data));
        self.state.length.add(units.len())?;
        let changes = paragraph.child(TEXT_SHAPES).into_iter().flat_map(|shapes| {
            (0..shapes.data.len() / 8)
                .map(|n| (shapes.word(8 * n) as usize, shapes.word(8 * n + 4)))
        });
        let mut changes = changes.peekable();
        let mut controls = paragraph.children.iter().filter(|child| child.tag == CONTROL);
        let (mut out, mut at, mut shape) = (Gathered::default(), 0, 0);
        while let Some(&unit) = units.get(at) {
            while let Some((_, next)) = changes.next_if(|(start, _)| *start <= at) {
                shape = next;
            }
            let mut length = if matches!(unit, 1..=9 | 11 | 12 | 14..=23) { 8 } else { 1 };
            match unit {
                1..=3 | 11 | 12 | 14..=18 | 21..=23 => {
                    if let Some(control) = controls.next() {
                        self.control(control, shape, &mut out)?;
                    }
                }
                4 => _ = self.state.fields.pop(),
                9 => self.state.text("\t", shape, &mut out),
                10 => out.add(Inline::Break),
                24 => self.state.text("-", shape, &mut out),
                30 | 31 => self.state.text(" ", shape, &mut out),
                32.. => {
                    let end = changes.peek().map_or(units.len(), |next| next.0.min(units.len()));
                    length = units[at..end].iter().take_while(|&&unit| unit >= 32).count();
                    let text = String::from_utf16_lossy(&units[at..at + length]);
                    self.state.text(&text, shape, &mut out);
                }
                _ => {}
            }
            at += length;
        }
        // The master pages of a section follow its last paragraph, as its memos do.
        let appended = paragraph.children.split(|child| child.tag == MEMOS).next();
        self.note_margins(appended.unwrap_or_default());
        Ok(out)
    }

    fn control(&mut self, control: &Record, shape: u32, out: &mut Gathered) -> Result<(), Refusal> {
        let has_text = matches!(&control.kind(), b"tcps" | b"tdut" | b"eqed");
        let holder = control.child(EQUATION).unwrap_or(control);
        self.state.length.add(if has_text { holder.data.len() / 2 } else { 0 })?;
        match &control.kind() {
            b"tbl " => self.table(control, out)?,
            b"gso " => {
                for component in control.children.iter().filter(|child| child.tag == SHAPE) {
                    self.shape(component, Some(control), out)?;
                }
                out.blocks.append(&mut self.paragraphs(&control.children)?);
            }
            b"eqed" => {
                out.add(formula(&control.child(EQUATION).ok_or(Refusal::Damaged)?.text(4).0));
                out.blocks.append(&mut self.paragraphs(&control.children)?);
            }
            b"fn  " | b"en  " => out.add(Inline::Note(self.paragraphs(&control.children)?)),
            b"secd" => {
                self.state.outline = control.short(18);
                self.note_margins(&control.children);
            }
            b"head" | b"foot" => self.note_margins(&control.children),
            b"tcmt" => _ = self.state.missing.insert(Missing::Private),
            // The number of a picture, a table or an equation, and not of a page or a note.
            b"atno" if control.word(4) & 15 >= 3 => {
                self.state.text(&control.short(8).to_string(), shape, out);
            }
            b"tcps" => self.state.text(&control.text(4).0, shape, out),
            b"tdut" => {
                let (words, end) = control.text(4);
                self.state.text(&annotated(&words, &control.text(end).0), shape, out);
            }
            b"form" => out.add(Inline::Missing(Missing::Object)),
            kind @ [b'%', ..] => {
                let command = control.text(9).0;
                if kind == b"%%me" || command.starts_with("MEMO") {
                    self.state.missing.insert(Missing::Private);
                }
                self.state.open_field((kind == b"%hlk").then_some(&command), out);
            }
            _ => {}
        }
        Ok(())
    }

    fn note_margins(&mut self, records: &[Record]) {
        if records.iter().any(|record| record.tag == PARAGRAPH && shows_something(record)) {
            self.state.missing.insert(Missing::Margins);
        }
    }

    /// A table's control holds its caption, then the table, and then each cell before its text.
    fn table(&mut self, control: &Record, out: &mut Gathered) -> Result<(), Refusal> {
        let start = control.children.iter().position(|child| child.tag == TABLE);
        let (caption, cells) = control.children.split_at(start.ok_or(Refusal::Damaged)?);
        out.blocks.append(&mut self.paragraphs(caption)?);
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        for cell in cells.chunk_by(|_, next| next.tag != LIST).filter(|it| it[0].tag == LIST) {
            self.state.length.add(0)?;
            let was_on_colour = self.state.enter_fill(cell[0].short(32));
            let blocks = self.paragraphs(cell)?;
            self.state.is_on_colour = was_on_colour;
            let [row, columns, height] = [10, 12, 14].map(|at| cell[0].short(at) as usize);
            // A row has no cell of its own where all of it is merged from above.
            let row = row.min(cells.len());
            rows.resize_with(rows.len().max(row + 1), Vec::new);
            rows[row].push(Cell { blocks, columns, rows: height });
        }
        out.blocks.push(Block::Table(rows));
        Ok(())
    }

    /// A picture, a drawing or a group of them. One within a group has no `control` of its own.
    fn shape(
        &mut self,
        shape: &Record,
        control: Option<&Record>,
        out: &mut Gathered,
    ) -> Result<(), Refusal> {
        let was_on_colour = std::mem::replace(&mut self.state.is_on_colour, true);
        let mut text = self.paragraphs(&shape.children)?;
        self.state.is_on_colour = was_on_colour;
        match (&shape.kind(), shape.child(PICTURE)) {
            (_, Some(picture)) => out.add(self.picture(picture, control)?),
            (b"$con", _) => {
                for part in shape.children.iter().filter(|child| child.tag == SHAPE) {
                    self.shape(part, None, out)?;
                }
            }
            (b"$ole", _) => out.add(Inline::Missing(Missing::Object)),
            (b"$rec", _) if !text.is_empty() => {}
            _ => out.add(Inline::Missing(Missing::Drawing)),
        }
        out.blocks.append(&mut text);
        Ok(())
    }

    fn picture(&mut self, picture: &Record, control: Option<&Record>) -> Result<Inline, Refusal> {
        let Some((name, is_compressed)) =
            self.streams.get((picture.short(71) as usize).wrapping_sub(1))
        else {
            return Ok(Inline::Missing(Missing::Picture));
        };
        let signed = |at| picture.word(at) as i32;
        // The whole size follows the effects, whose length varies where there are any.
        let whole = [82, 86].map(signed);
        let has_whole = picture.word(78) == 0 && whole.iter().all(|&side| side > 0);
        let description = control.map(|control| control.text(44).0).unwrap_or_default();
        let shown = Shown {
            description: &description,
            pixels: control.map_or(0, |control| control.word(16) / UNITS_IN_A_PIXEL),
            crop: Crop { edges: [44, 48, 52, 56].map(signed), whole: has_whole.then_some(whole) },
        };
        self.pictures.add(name, shown, || self.file.bytes(name, *is_compressed))
    }
}

/// Whether there are words or shapes in `record`, and not just a page's number.
fn shows_something(record: &Record) -> bool {
    let units = if record.tag == TEXT { records::units(record.data) } else { Vec::new() };
    let mut at = 0;
    while let Some(&unit) = units.get(at).filter(|&&unit| unit <= 32) {
        at += if matches!(unit, 1..=9 | 11 | 12 | 14..=23) { 8 } else { 1 };
    }
    at < units.len() || record.tag == SHAPE || record.children.iter().any(shows_something)
}
