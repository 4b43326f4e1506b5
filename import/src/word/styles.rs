//! Word's styles, each of which may be based on another.

use crate::document::{Look, Role};
use crate::xml::{Element, Node};
use std::collections::HashMap;

/// How many styles are followed from one to its base.
const MAX_BASES: usize = 12;

/// The properties of some text.
#[derive(Clone, Default)]
pub struct Letters {
    pub look: Look,
    pub is_hidden: bool,
    pub is_white: bool,
    pub is_shaded: bool,
}

#[derive(Clone, Default)]
pub struct Style {
    pub role: Role,
    pub list: Option<u32>,
    pub list_level: usize,
    pub is_shaded: bool,
    pub letters: Letters,
}

pub struct Styles {
    plain: Style,
    by_id: HashMap<String, Style>,
}

impl Styles {
    pub fn read(root: Node) -> Styles {
        let nodes: HashMap<_, _> =
            root.all("style").filter_map(|style| Some((style.get("styleId")?, style))).collect();
        let mut plain = Style::default();
        // With no size given, Word's is 10 points.
        plain.letters.look.size = 1000;
        root.within("rPrDefault").for_each(|defaults| plain.letters.apply(defaults));
        let resolve = |style: Node| {
            let base = |style: &Node| nodes.get(style.value("basedOn")?).copied();
            let chain: Vec<_> = std::iter::successors(Some(style), base).take(MAX_BASES).collect();
            let mut resolved = plain.clone();
            chain.into_iter().rev().for_each(|style| resolved.apply_style(style));
            resolved
        };
        let by_id = nodes.iter().map(|(id, style)| (id.to_string(), resolve(*style))).collect();
        let is_default =
            |it: &Node| it.get("type") == Some("paragraph") && it.get("default") == Some("1");
        Styles { plain: root.all("style").find(is_default).map_or(plain.clone(), resolve), by_id }
    }

    pub fn named(&self, id: Option<&str>) -> Option<&Style> {
        self.by_id.get(id?)
    }

    pub fn of_paragraph(&self, properties: Node) -> Style {
        let mut style = self.named(properties.value("pStyle")).unwrap_or(&self.plain).clone();
        style.apply(properties);
        style
    }

    /// A run's letters: its paragraph's, with what its own style adds and then what it says itself.
    pub fn of_run(&self, run: Node, around: &Letters) -> Letters {
        let mut letters = around.clone();
        if let Some(style) = self.named(run.child("rPr").and_then(|it| it.value("rStyle"))) {
            let (look, added) = (&mut letters.look, &style.letters.look);
            look.is_bold |= added.is_bold;
            look.is_italic |= added.is_italic;
            look.is_underlined |= added.is_underlined;
            look.is_struck |= added.is_struck;
            look.is_above |= added.is_above;
            look.is_below |= added.is_below;
            look.is_code |= style.role == Role::Code;
            letters.is_hidden |= style.letters.is_hidden;
            letters.is_white |= style.letters.is_white;
            letters.is_shaded |= style.letters.is_shaded;
        }
        letters.apply(run);
        letters
    }
}

impl Style {
    fn apply_style(&mut self, style: Node) {
        self.letters.apply(style);
        style.all("pPr").for_each(|properties| self.apply(properties));
        // A table's style shades its rows in several places.
        self.is_shaded |= style.within("tcPr").any(is_shaded);
        let name = style.value("name").unwrap_or("").to_lowercase().replace(' ', "");
        let level = name.strip_prefix("heading").and_then(|level| level.parse::<u8>().ok());
        self.role = match (&*name, level) {
            (_, Some(level)) => Role::Heading(level.max(1).into()),
            ("title", _) => Role::Heading(0),
            ("subtitle" | "author" | "date", _) => Role::Text,
            ("quote" | "intensequote" | "blocktext" | "blockquote", _) => Role::Quote,
            ("sourcecode" | "htmlpreformatted" | "verbatimchar" | "htmlcode", _) => Role::Code,
            _ => return,
        };
    }

    fn apply(&mut self, properties: Node) {
        let number = |node: Node, name| node.value(name)?.parse::<u32>().ok();
        if let Some(level) = number(properties, "outlineLvl") {
            self.role = if level < 9 { Role::Heading(level as usize + 1) } else { Role::Text };
        }
        if let Some(numbering) = properties.child("numPr") {
            self.list = number(numbering, "numId").or(self.list);
            self.list_level = number(numbering, "ilvl").map_or(self.list_level, |it| it as usize);
        }
        self.is_shaded |= is_shaded(properties);
    }
}

impl Letters {
    fn apply(&mut self, holder: Node) {
        for property in holder.all("rPr").flat_map(|properties| properties.children()) {
            let value = property.get("val").unwrap_or("");
            let is_on = !matches!(value, "0" | "false" | "off" | "none");
            let look = &mut self.look;
            match property.name() {
                "b" => look.is_bold = is_on,
                "i" => look.is_italic = is_on,
                "u" => look.is_underlined = is_on,
                "strike" | "dstrike" => look.is_struck = is_on,
                "vertAlign" => {
                    (look.is_above, look.is_below) = (value == "superscript", value == "subscript");
                }
                "sz" => look.size = value.parse::<u16>().map_or(look.size, |it| u32::from(it) * 50),
                "vanish" => self.is_hidden = is_on,
                "color" => self.is_white = value.eq_ignore_ascii_case("FFFFFF"),
                "highlight" => self.is_shaded = is_on && value != "white",
                "shd" => self.is_shaded = is_colour(property),
                _ => {}
            }
        }
    }
}

pub fn is_shaded(properties: Node) -> bool {
    properties.child("shd").is_some_and(is_colour)
}

/// Whether a shade or a page's background is not white.
pub fn is_colour(shade: Node) -> bool {
    let is_solid = shade.name() == "background" || shade.get("val") == Some("solid");
    let colour = shade.get(if is_solid { "color" } else { "fill" });
    colour.is_some_and(|it| !it.eq_ignore_ascii_case("FFFFFF") && (is_solid || it != "auto"))
}
