//! Word's pictures, text boxes and shapes, in DrawingML and in the VML before it.

use super::{Reader, chosen};
use crate::document::{Gathered, Inline};
use crate::missing::Missing;
use crate::pictures::{Crop, Shown};
use crate::refusal::Refusal;
use crate::xml::{Element, Node};

/// DrawingML measures in 914,400ths of an inch, and crops in thousandths of a percent.
const UNITS_IN_A_PIXEL: u32 = 9525;
const WHOLE: i32 = 100_000;

const SHAPES: [&str; 9] =
    ["wsp", "shape", "rect", "roundrect", "oval", "line", "polyline", "curve", "arc"];

impl Reader<'_, '_> {
    pub(super) fn drawing(&mut self, parent: Node, out: &mut Gathered) -> Result<(), Refusal> {
        for node in parent.children() {
            match node.name() {
                "txbxContent" => {
                    let was_on_colour = std::mem::replace(&mut self.is_on_colour, true);
                    out.blocks.append(&mut self.blocks(node)?);
                    self.is_on_colour = was_on_colour;
                }
                "blip" | "imagedata" => out.add(self.picture(node)?),
                "chart" => out.add(Inline::Missing(Missing::Chart)),
                "relIds" | "contentPart" => out.add(Inline::Missing(Missing::Drawing)),
                "control" => out.add(Inline::Missing(Missing::Object)),
                "AlternateContent" => self.drawing(chosen(node), out)?,
                _ if is_hidden(node) => _ = self.missing.insert(Missing::Private),
                name => {
                    if SHAPES.contains(&name) && !is_only_a_frame(node) {
                        out.add(Inline::Missing(Missing::Drawing));
                    }
                    self.drawing(node, out)?;
                }
            }
        }
        Ok(())
    }

    fn picture(&mut self, image: Node) -> Result<Inline, Refusal> {
        let id = image.get("embed").or(image.get("id"));
        let Some(name) = id.and_then(|id| self.part.target(id)) else {
            return Ok(Inline::Missing(Missing::Picture));
        };
        let frame = image.ancestors().find(|it| matches!(it.name(), "inline" | "anchor"));
        let width = frame.and_then(|it| it.child("extent")?.number::<u32>("cx"));
        let cut = |short: &str, long: &str| {
            let modern = image.parent().and_then(|it| it.child("srcRect")?.number::<i32>(short));
            // VML gives a fraction, or 65,536ths with an `f`.
            let older = image.get(long).and_then(|it| match it.strip_suffix('f') {
                Some(parts) => Some(parts.parse::<f64>().ok()? / 65_536.0),
                None => it.parse().ok(),
            });
            modern.or(older.map(|it| (it * f64::from(WHOLE)) as i32)).unwrap_or(0).clamp(0, WHOLE)
        };
        let (right, bottom) = (WHOLE - cut("r", "cropright"), WHOLE - cut("b", "cropbottom"));
        let shown = Shown {
            description: frame.and_then(|it| it.child("docPr")?.get("descr")).unwrap_or(""),
            pixels: width.unwrap_or(0) / UNITS_IN_A_PIXEL,
            crop: Crop {
                edges: [cut("l", "cropleft"), cut("t", "croptop"), right, bottom],
                whole: Some([WHOLE; 2]),
            },
        };
        self.pictures.add(name, shown, || self.package.bytes(name))
    }
}

fn is_hidden(node: Node) -> bool {
    node.child("docPr").is_some_and(|it| matches!(it.get("hidden"), Some("1" | "true")))
        || node.get("style").is_some_and(|style| style.contains("visibility:hidden"))
}

/// Whether a shape is a plain box around its text or picture.
fn is_only_a_frame(shape: Node) -> bool {
    let outline = shape.child("spPr").and_then(|it| it.child("prstGeom")?.get("prst"));
    let is_box = matches!(outline, None | Some("rect" | "roundRect")) && shape.name() != "oval";
    is_box && shape.children().any(|it| matches!(it.name(), "txbx" | "textbox" | "imagedata"))
}
