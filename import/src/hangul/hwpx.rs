//! The XML format, `.hwpx`, which is OWPML (KS X 6101) in a ZIP file.

use super::{State, UNITS_IN_A_PIXEL, annotated, formula, hwpx_styles};
use crate::container::Package;
use crate::document::{Block, Cell, Document, Gathered, Inline};
use crate::missing::Missing;
use crate::pictures::{Crop, Pictures, Shown};
use crate::refusal::Refusal;
use crate::xml::{self, Element, Node};
use std::collections::HashMap;

pub const HEADER: &str = "Contents/header.xml";

const DRAWINGS: [&str; 8] =
    ["rect", "ellipse", "arc", "polygon", "curve", "line", "connectLine", "textart"];

pub fn read(package: &Package, pictures: &mut Pictures) -> Result<Document, Refusal> {
    if package.text("META-INF/manifest.xml").is_ok_and(|text| text.contains("encryption-data")) {
        return Err(Refusal::Password);
    }
    let styles = hwpx_styles::read(xml::parse(&package.text(HEADER)?)?.root());
    let contents = package.text("Contents/content.hpf")?;
    let contents = xml::parse(&contents)?;
    let items = || {
        contents.root().within("item").filter_map(|item| Some((item.get("id")?, item.get("href")?)))
    };
    let state = State { styles, ..State::default() };
    let mut reader = Reader { package, pictures, parts: items().collect(), state, deletions: 0 };
    let mut blocks = Vec::new();
    for (_, name) in items().filter(|(_, name)| name.ends_with(".xml")) {
        if name.contains("section") {
            blocks
                .append(&mut reader.paragraphs(xml::parse(&package.text(name)?)?.root_element())?);
        } else if name.contains("masterpage") {
            reader.note_margins(xml::parse(&package.text(name)?)?.root());
        }
    }
    Ok(Document { blocks, missing: reader.state.missing })
}

struct Reader<'a, 'n> {
    package: &'a Package<'a>,
    pictures: &'a mut Pictures<'n>,
    /// The name of each part, by its id.
    parts: HashMap<&'a str, &'a str>,
    state: State,
    /// How many tracked deletions have begun and not ended.
    deletions: usize,
}

impl Reader<'_, '_> {
    fn paragraphs(&mut self, list: Node) -> Result<Vec<Block>, Refusal> {
        let mut blocks = Vec::new();
        for paragraph in list.all("p") {
            let [shape, style] =
                ["paraPrIDRef", "styleIDRef"].map(|name| paragraph.number(name).unwrap_or(0));
            let was_on_colour = self.state.enter_fill(self.state.styles.paragraph(shape).fill);
            let mut out = Gathered::default();
            for run in paragraph.all("run") {
                self.content(run, run.number("charPrIDRef").unwrap_or(0), &mut out)?;
            }
            self.state.is_on_colour = was_on_colour;
            self.state.finish(out, shape, style, &mut blocks);
        }
        Ok(blocks)
    }

    /// The paragraphs of a cell, a note, a caption or a text box.
    fn inner(&mut self, holder: Option<Node>) -> Result<Vec<Block>, Refusal> {
        holder.and_then(|it| it.child("subList")).map_or(Ok(Vec::new()), |it| self.paragraphs(it))
    }

    fn content(&mut self, parent: Node, shape: u32, out: &mut Gathered) -> Result<(), Refusal> {
        for node in parent.children() {
            self.state.length.add(own_length(node))?;
            match node.name() {
                "t" | "ctrl" => self.content(node, shape, out)?,
                "deleteBegin" => {
                    self.deletions += 1;
                    self.state.missing.insert(Missing::Private);
                }
                "deleteEnd" => self.deletions = self.deletions.saturating_sub(1),
                "fieldBegin" => self.open_field(node, out),
                "fieldEnd" => _ = self.state.fields.pop(),
                _ if self.deletions > 0 => {}
                "" if node.is_text() && parent.name() == "t" => {
                    self.state.text(node.text().unwrap_or(""), shape, out);
                }
                _ => self.element(node, shape, out)?,
            }
        }
        Ok(())
    }

    fn element(&mut self, node: Node, shape: u32, out: &mut Gathered) -> Result<(), Refusal> {
        let text_of = |name| node.child(name).and_then(|child| child.text()).unwrap_or("");
        match node.name() {
            "tab" => self.state.text("\t", shape, out),
            "nbSpace" | "fwSpace" => self.state.text(" ", shape, out),
            "hyphen" | "hypen" => self.state.text("-", shape, out),
            "lineBreak" => out.add(Inline::Break),
            "tbl" => return self.table(node, out),
            "equation" => out.add(formula(text_of("script"))),
            "pic" => out.add(self.picture(node)?),
            "container" => self.content(node, shape, out)?,
            "switch" => self.content(node.first_element_child().unwrap_or(node), shape, out)?,
            "footNote" | "endNote" => out.add(Inline::Note(self.inner(Some(node))?)),
            "secPr" => self.state.outline = node.number("outlineShapeIDRef").unwrap_or(0),
            "header" | "footer" => self.note_margins(node),
            "hiddenComment" => _ = self.state.missing.insert(Missing::Private),
            "autoNum" if matches!(node.get("numType"), Some("PICTURE" | "TABLE" | "EQUATION")) => {
                self.state.text(node.get("num").unwrap_or(""), shape, out);
            }
            "compose" => self.state.text(node.get("composeText").unwrap_or(""), shape, out),
            "dutmal" => {
                self.state.text(&annotated(text_of("mainText"), text_of("subText")), shape, out);
            }
            "chart" => out.add(Inline::Missing(Missing::Chart)),
            name if DRAWINGS.contains(&name) => {
                let was_on_colour = std::mem::replace(&mut self.state.is_on_colour, true);
                let mut text = self.inner(node.child("drawText"))?;
                self.state.is_on_colour = was_on_colour;
                if name != "rect" || text.is_empty() {
                    out.add(Inline::Missing(Missing::Drawing));
                }
                out.blocks.append(&mut text);
            }
            // Whatever else has a size is drawn: a video, a form's button, another program's object.
            _ if node.child("sz").is_some() => out.add(Inline::Missing(Missing::Object)),
            _ => {}
        }
        out.blocks.append(&mut self.inner(node.child("caption"))?);
        Ok(())
    }

    fn open_field(&mut self, field: Node, out: &mut Gathered) {
        if field.get("type") == Some("MEMO") {
            self.state.missing.insert(Missing::Private);
        }
        let parameter =
            |name| field.within("stringParam").find(|it| it.get("name") == Some(name))?.text();
        let command = parameter("Command").or_else(|| parameter("Path")).unwrap_or("");
        self.state.open_field((field.get("type") == Some("HYPERLINK")).then_some(command), out);
    }

    fn note_margins(&mut self, node: Node) {
        if xml::has_text(node) || node.within("renderingInfo").next().is_some() {
            self.state.missing.insert(Missing::Margins);
        }
    }

    fn table(&mut self, table: Node, out: &mut Gathered) -> Result<(), Refusal> {
        out.blocks.append(&mut self.inner(table.child("caption"))?);
        let mut rows = Vec::new();
        for row in table.all("tr") {
            let mut cells = Vec::new();
            for cell in row.all("tc") {
                let was_on_colour =
                    self.state.enter_fill(cell.number("borderFillIDRef").unwrap_or(0));
                self.state.length.add(0)?;
                let blocks = self.inner(Some(cell))?;
                self.state.is_on_colour = was_on_colour;
                let span = |name| cell.child("cellSpan").and_then(|it| it.number::<u16>(name));
                let [columns, rows] = ["colSpan", "rowSpan"].map(|it| span(it).unwrap_or(1).into());
                cells.push(Cell { blocks, columns, rows });
            }
            rows.push(cells);
        }
        out.blocks.push(Block::Table(rows));
        Ok(())
    }

    fn picture(&mut self, picture: Node) -> Result<Inline, Refusal> {
        let id = picture.child("img").and_then(|image| image.get("binaryItemIDRef"));
        let Some(name) = id.and_then(|id| self.parts.get(id)) else {
            return Ok(Inline::Missing(Missing::Picture));
        };
        let number = |child, name| picture.child(child).and_then(|it| it.number(name)).unwrap_or(0);
        let whole = ["dimwidth", "dimheight"].map(|name| number("imgDim", name));
        let shown = Shown {
            description: picture.child("shapeComment").and_then(|it| it.text()).unwrap_or(""),
            pixels: i32::unsigned_abs(number("sz", "width")) / UNITS_IN_A_PIXEL,
            crop: Crop {
                edges: ["left", "top", "right", "bottom"].map(|name| number("imgClip", name)),
                whole: whole.iter().all(|&side| side > 0).then_some(whole),
            },
        };
        self.pictures.add(name, shown, || self.package.bytes(name))
    }
}

/// How much text a part of a run has, other than in paragraphs of its own.
fn own_length(node: Node) -> usize {
    match node.name() {
        "" | "equation" | "dutmal" => {
            node.descendants().filter(Node::is_text).filter_map(|it| it.text()).map(str::len).sum()
        }
        _ => node.get("composeText").map_or(0, str::len),
    }
}
