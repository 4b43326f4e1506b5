//! Word's format, `.docx`, which is WordprocessingML (ECMA-376) in a ZIP file.

mod drawings;
mod lists;
pub mod math;
mod parts;
mod styles;
mod tables;

use crate::container::Package;
use crate::document::{Block, Document, Gathered, Inline, Look, Role, web_address};
use crate::missing::Missing;
use crate::pictures::Pictures;
use crate::refusal::{Length, Refusal};
use crate::xml::{self, Element, Node};
use lists::Lists;
use parts::Part;
use std::collections::{BTreeSet, HashMap};
use std::mem::{replace, take};
use std::rc::Rc;
use styles::{Letters, Styles};

pub fn read(package: &Package, pictures: &mut Pictures) -> Result<Document, Refusal> {
    let main = Part::open(package, "")?.related(package, "officeDocument")?;
    let main = main.ok_or(Refusal::Damaged)?;
    let [styles, numbering, footnotes, endnotes] =
        ["styles", "numbering", "footnotes", "endnotes"].map(|kind| main.related(package, kind));
    let (styles, numbering) = (styles?.unwrap_or_default(), numbering?.unwrap_or_default());
    let note_parts = [footnotes?.unwrap_or_default(), endnotes?.unwrap_or_default()];
    let note_trees = [note_parts[0].tree()?, note_parts[1].tree()?];
    let notes = note_parts.iter().zip(&note_trees).flat_map(|(part, tree)| {
        let notes = tree.root_element().children();
        notes.filter_map(move |note| Some(((note.name(), note.get("id")?), (part, note))))
    });
    let tree = main.tree()?;
    let body = tree.root_element().child("body").ok_or(Refusal::Damaged)?;
    let mut reader = Reader {
        package,
        pictures,
        part: &main,
        styles: Styles::read(styles.tree()?.root_element()),
        lists: Lists::read(numbering.tree()?.root_element()),
        notes: notes.collect(),
        fields: Vec::new(),
        link: None,
        is_on_colour: tree.root_element().child("background").is_some_and(styles::is_colour),
        missing: BTreeSet::new(),
        length: Length::default(),
    };
    let blocks = reader.blocks(body)?;
    let margins = body.within("headerReference").chain(body.within("footerReference"));
    for id in margins.filter_map(|it| it.get("id")).collect::<BTreeSet<_>>() {
        let part = Part::open(package, main.target(id).unwrap_or(""))?;
        let tree = part.tree()?;
        if xml::has_text(tree.root()) || tree.root().within("drawing").next().is_some() {
            reader.missing.insert(Missing::Margins);
        }
    }
    Ok(Document { blocks, missing: reader.missing })
}

struct Reader<'a, 'n> {
    package: &'a Package<'a>,
    pictures: &'a mut Pictures<'n>,
    /// The part that is being read, whose relationships say where links and pictures lead.
    part: &'a Part,
    styles: Styles,
    lists: Lists,
    /// The notes that no mark has led to yet, by their kind and id.
    notes: HashMap<(&'a str, &'a str), (&'a Part, Node<'a, 'a>)>,
    fields: Vec<Field>,
    link: Option<Rc<str>>,
    /// Whether the text stands on a colour, where white can be read.
    is_on_colour: bool,
    missing: BTreeSet<Missing>,
    length: Length,
}

/// A field that has begun. Its instruction comes first, and then the text that it shows.
struct Field {
    instruction: Option<String>,
    link_before: Option<Rc<str>>,
}

impl Reader<'_, '_> {
    fn blocks(&mut self, parent: Node) -> Result<Vec<Block>, Refusal> {
        let (mut blocks, mut out) = (Vec::new(), Gathered::default());
        for node in parent.children() {
            match node.name() {
                "p" => self.paragraph(node, &mut out, &mut blocks)?,
                "del" | "moveFrom" => _ = self.missing.insert(Missing::Private),
                "tbl" => {
                    take(&mut out).finish(Role::Text, None, &mut blocks);
                    blocks.push(self.table(node)?);
                }
                "altChunk" => out.add(Inline::Missing(Missing::Object)),
                "oMathPara" | "oMath" => math::add(node, &mut out),
                "AlternateContent" => blocks.append(&mut self.blocks(chosen(node))?),
                _ => blocks.append(&mut self.blocks(node)?),
            }
        }
        out.finish(Role::Text, None, &mut blocks);
        Ok(blocks)
    }

    fn paragraph(
        &mut self,
        paragraph: Node,
        out: &mut Gathered,
        blocks: &mut Vec<Block>,
    ) -> Result<(), Refusal> {
        let properties = paragraph.child("pPr").unwrap_or(paragraph);
        let style = self.styles.of_paragraph(properties);
        let is_on_colour = self.is_on_colour || style.is_shaded;
        let was_on_colour = replace(&mut self.is_on_colour, is_on_colour);
        self.content(paragraph, &style.letters, out)?;
        self.is_on_colour = was_on_colour;
        // A drop cap, or a paragraph whose end was deleted, runs on into the next.
        let is_drop_cap = properties.child("framePr").is_some_and(|it| it.get("dropCap").is_some());
        if is_drop_cap || properties.child("rPr").is_some_and(|end| end.child("del").is_some()) {
            return Ok(());
        }
        let item = style.list.and_then(|list| self.lists.next(list, style.list_level));
        match (style.role, item) {
            (role @ Role::Heading(_), label) => take(out).finish(role, label.flatten(), blocks),
            (_, Some(label)) => take(out).finish(Role::Item(style.list_level, label), None, blocks),
            (role, None) => take(out).finish(role, None, blocks),
        }
        Ok(())
    }

    /// What stands in a paragraph or a run, whose text has these `letters`.
    fn content(
        &mut self,
        parent: Node,
        letters: &Letters,
        out: &mut Gathered,
    ) -> Result<(), Refusal> {
        for node in parent.children() {
            match node.name() {
                "pPr" | "rPr" | "sdtPr" | "sdtEndPr" => {}
                "del" | "moveFrom" | "commentReference" => {
                    _ = self.missing.insert(Missing::Private)
                }
                "r" => self.content(node, &self.styles.of_run(node, letters), out)?,
                "fldChar" => self.field(node, out),
                "instrText" => {
                    let instruction = self.fields.last_mut().and_then(|it| it.instruction.as_mut());
                    instruction.into_iter().for_each(|it| it.push_str(node.text().unwrap_or("")));
                }
                "hyperlink" | "fldSimple" => {
                    let before = self.link.clone();
                    match (node.get("instr"), node.get("id").and_then(|id| self.part.target(id))) {
                        (Some(instruction), _) => self.follow(instruction, out),
                        (_, target) => self.lead_to(target.unwrap_or(""), node.get("anchor"), out),
                    }
                    self.content(node, letters, out)?;
                    self.link = before;
                }
                _ if self.fields.last().is_some_and(|field| field.instruction.is_some()) => {}
                _ if letters.is_hidden => _ = self.missing.insert(Missing::Private),
                _ => self.element(node, letters, out)?,
            }
        }
        Ok(())
    }

    fn element(
        &mut self,
        node: Node,
        letters: &Letters,
        out: &mut Gathered,
    ) -> Result<(), Refusal> {
        self.length.add(node.text().map_or(0, str::len))?;
        match node.name() {
            "t" => self.text(node.text().unwrap_or(""), letters, out),
            "tab" | "ptab" => self.text("\t", letters, out),
            "noBreakHyphen" => self.text("-", letters, out),
            "br" | "cr" => out.add(Inline::Break),
            "sym" => out.add(Inline::Missing(Missing::Symbol)),
            "oMathPara" | "oMath" => math::add(node, out),
            "drawing" | "pict" | "object" => self.drawing(node, out)?,
            "contentPart" => out.add(Inline::Missing(Missing::Drawing)),
            "AlternateContent" => self.content(chosen(node), letters, out)?,
            "footnoteReference" => self.note("footnote", node, out)?,
            "endnoteReference" => self.note("endnote", node, out)?,
            "ruby" => {
                self.content(node.child("rubyBase").ok_or(Refusal::Damaged)?, letters, out)?;
                self.text("(", letters, out);
                self.content(node.child("rt").ok_or(Refusal::Damaged)?, letters, out)?;
                self.text(")", letters, out);
            }
            _ => self.content(node, letters, out)?,
        }
        Ok(())
    }

    fn text(&self, text: &str, letters: &Letters, out: &mut Gathered) {
        let look = Look { link: self.link.clone(), ..letters.look.clone() };
        if letters.is_white && !letters.is_shaded && !self.is_on_colour {
            out.white_text(text, &look);
        } else {
            out.text(text, &look);
        }
    }

    fn note(&mut self, kind: &'static str, mark: Node, out: &mut Gathered) -> Result<(), Refusal> {
        let key = (kind, mark.get("id").unwrap_or(""));
        let known = self.notes.get(&key).and_then(|(_, note)| note.get("id"));
        let Some((part, note)) = known.and_then(|id| self.notes.remove(&(kind, id))) else {
            return Ok(());
        };
        // A note has no notes of its own, so no chain of them can run deep.
        let outer = (replace(&mut self.part, part), take(&mut self.notes), self.link.take());
        out.add(Inline::Note(self.blocks(note)?));
        (self.part, self.notes, self.link) = outer;
        Ok(())
    }

    fn field(&mut self, mark: Node, out: &mut Gathered) {
        match mark.get("fldCharType") {
            Some("begin") => {
                let link_before = self.link.clone();
                self.fields.push(Field { instruction: Some(String::new()), link_before });
            }
            Some("separate") => {
                let instruction = self.fields.last_mut().and_then(|field| field.instruction.take());
                self.follow(&instruction.unwrap_or_default(), out);
            }
            _ => {
                let Some(field) = self.fields.pop() else { return };
                self.link = field.link_before;
                // These draw something, and leave no text that says what.
                let name = field.instruction.as_deref().and_then(|it| it.split_whitespace().next());
                if matches!(name, Some("EQ" | "eq" | "SYMBOL" | "FORMCHECKBOX" | "FORMDROPDOWN")) {
                    out.add(Inline::Missing(Missing::Object));
                }
            }
        }
    }

    /// Starts a link, if the instruction is `HYPERLINK "address" \l "anchor"`.
    fn follow(&mut self, instruction: &str, out: &mut Gathered) {
        if let Some(rest) = instruction.trim_start().strip_prefix("HYPERLINK") {
            let (address, anchor) = rest.split_once(r" \l ").unwrap_or((rest, ""));
            let address = address.split('"').nth(1).unwrap_or(address.trim());
            self.lead_to(address, anchor.split('"').nth(1), out);
        }
    }

    fn lead_to(&mut self, target: &str, anchor: Option<&str>, out: &mut Gathered) {
        let anchor = anchor.map(|anchor| format!("#{anchor}")).unwrap_or_default();
        self.link = web_address(&format!("{target}{anchor}"));
        if target.is_empty() || target.starts_with('#') {
            self.missing.insert(Missing::InnerLinks);
        } else if self.link.is_none() {
            out.add(Inline::Missing(Missing::Link));
        }
    }
}

/// The first of the forms in which Word wrote one thing for programs of different ages.
fn chosen<'a>(alternatives: Node<'a, 'a>) -> Node<'a, 'a> {
    alternatives.first_element_child().unwrap_or(alternatives)
}
