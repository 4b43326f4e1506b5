//! What a reader makes of a file, whatever its format.

use crate::missing::Missing;
use std::collections::BTreeSet;
use std::rc::Rc;

pub struct Document {
    pub blocks: Vec<Block>,
    /// What was left out that has no one place.
    pub missing: BTreeSet<Missing>,
}

pub enum Block {
    Paragraph(Paragraph),
    /// Its rows. A merged cell is in the first row that it covers.
    Table(Vec<Vec<Cell>>),
}

pub struct Cell {
    pub blocks: Vec<Block>,
    pub columns: usize,
    pub rows: usize,
}

#[derive(Clone, Default, PartialEq)]
pub enum Role {
    #[default]
    Text,
    /// Level 0 is a document's title.
    Heading(usize),
    /// With its level from 0, and its label such as `가.`, which a bullet lacks.
    Item(usize, Option<String>),
    Quote,
    Code,
}

#[derive(Default)]
pub struct Paragraph {
    pub role: Role,
    pub inlines: Vec<Inline>,
}

pub enum Inline {
    Text(String, Look),
    Break,
    Formula(String),
    Picture { path: String, description: String, pixels: u32 },
    Note(Vec<Block>),
    Missing(Missing),
}

#[derive(Clone, Default, PartialEq)]
pub struct Look {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_underlined: bool,
    pub is_struck: bool,
    pub is_below: bool,
    pub is_above: bool,
    pub is_code: bool,
    /// In hundredths of a point.
    pub size: u32,
    pub link: Option<Rc<str>>,
}

impl Block {
    pub fn as_paragraph(&mut self) -> Option<&mut Paragraph> {
        match self {
            Block::Paragraph(paragraph) => Some(paragraph),
            Block::Table(_) => None,
        }
    }
}

impl Paragraph {
    /// Its words alone.
    pub fn text(&self) -> String {
        let texts = self.inlines.iter().map(|inline| match inline {
            Inline::Text(text, _) => text,
            Inline::Break => " ",
            _ => "",
        });
        texts.collect()
    }

    pub fn is_empty(&self) -> bool {
        self.inlines.iter().all(Inline::is_space)
    }
}

impl Inline {
    /// Whether it draws nothing. Underlined spaces are a blank to fill in.
    pub fn is_space(&self) -> bool {
        match self {
            Inline::Text(text, look) => {
                text.trim().is_empty() && !(look.is_underlined && text.chars().nth(1).is_some())
            }
            Inline::Break => true,
            _ => false,
        }
    }
}

/// Gathers what one paragraph of a file holds. Its tables and text boxes come to follow its words.
#[derive(Default)]
pub struct Gathered {
    inlines: Vec<Inline>,
    pub blocks: Vec<Block>,
}

impl Gathered {
    pub fn text(&mut self, text: &str, look: &Look) {
        for character in text.chars() {
            match (readable(character), self.inlines.last_mut()) {
                (None, _) => self.add(Inline::Missing(Missing::Symbol)),
                (Some(control), _) if control.is_control() && control != '\t' => {}
                (Some(next), Some(Inline::Text(text, last))) if last == look => text.push(next),
                (Some(next), _) => self.add(Inline::Text(next.into(), look.clone())),
            }
        }
    }

    /// Text that can't be seen on the page, which is how teachers hide answers. Its blank stays.
    pub fn white_text(&mut self, text: &str, look: &Look) {
        if text.trim().is_empty() {
            self.text(text, look);
        } else if !matches!(self.inlines.last(), Some(Inline::Missing(Missing::WhiteText))) {
            self.text("      ", look);
            self.add(Inline::Missing(Missing::WhiteText));
        }
    }

    pub fn add(&mut self, inline: Inline) {
        let is_repeated = matches!((&inline, self.inlines.last()),
            (Inline::Missing(next), Some(Inline::Missing(last))) if next == last);
        if !is_repeated {
            self.inlines.push(inline);
        }
    }

    /// Adds the paragraph to `blocks`. A heading keeps the `label` that its numbering gives it.
    pub fn finish(mut self, role: Role, label: Option<String>, blocks: &mut Vec<Block>) {
        let mut paragraph = Paragraph { role, inlines: self.inlines };
        if !paragraph.is_empty() || paragraph.role == Role::Code {
            if let Some(label) = label {
                paragraph.inlines.insert(0, Inline::Text(label + " ", Look::default()));
            }
            blocks.push(Block::Paragraph(paragraph));
        }
        blocks.append(&mut self.blocks);
    }
}

/// The character in Unicode, unless only its own font knows what it is.
fn readable(character: char) -> Option<char> {
    let code = u32::from(character);
    match code {
        // 한글's numbers in boxes, and its double angle brackets.
        0xF02B1..=0xF02B9 => char::from_u32(code - 0xF02B1 + u32::from('①')),
        // The old syllable in the program's own name.
        0xF53A => Some('한'),
        0xF0854 => Some('《'),
        0xF0855 => Some('》'),
        0xE000..=0xF8FF | 0xF0000.. => None,
        0x0A | 0x0D | 0x2028 | 0x2029 => Some(' '),
        // A soft hyphen and a byte order mark draw nothing.
        0xAD | 0xFEFF => Some('\0'),
        _ => Some(character),
    }
}

/// The address as a link's, if it leads to the web or to mail.
pub fn web_address(address: &str) -> Option<Rc<str>> {
    let address = address.trim();
    let start = address.chars().take(8).collect::<String>().to_lowercase();
    if address.len() > 2000 || address.contains(char::is_control) {
        None
    } else if start.starts_with("www.") {
        Some(format!("https://{address}").into())
    } else {
        let schemes = ["http://", "https://", "mailto:"];
        schemes.iter().any(|scheme| start.starts_with(scheme)).then(|| address.into())
    }
}
