//! 한글's two formats, which hold the same things as binary records and as XML.

pub mod hwp;
mod hwp_styles;
pub mod hwpx;
mod hwpx_styles;
mod records;
mod styles;

use crate::document::{Block, Gathered, Inline, Look, web_address};
use crate::missing::Missing;
use crate::numbering::Counter;
use crate::refusal::Length;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use styles::Styles;

/// 한글 measures in 7,200ths of an inch.
const UNITS_IN_A_PIXEL: u32 = 75;

/// What both readers keep track of.
#[derive(Default)]
struct State {
    styles: Styles,
    counters: HashMap<u32, Counter>,
    /// The numbering of the present section's outline.
    outline: u32,
    /// The fields that are open, each with the address of the link that it lies in.
    fields: Vec<Option<Rc<str>>>,
    /// Whether the text stands on a colour, where white can be read.
    is_on_colour: bool,
    missing: BTreeSet<Missing>,
    length: Length,
}

impl State {
    fn text(&self, text: &str, shape: u32, out: &mut Gathered) {
        let shape = self.styles.characters.get(&shape).cloned().unwrap_or_default();
        if shape.is_white && !self.is_on_colour {
            out.white_text(text, &shape.look);
        } else {
            out.text(text, &Look { link: self.fields.last().cloned().flatten(), ..shape.look });
        }
    }

    /// Opens a field. A link's `command` is its address, with escapes, up to a semicolon.
    fn open_field(&mut self, command: Option<&str>, out: &mut Gathered) {
        let Some(command) = command else {
            return self.fields.push(self.fields.last().cloned().flatten());
        };
        let target = command.replace(r"\;", "%3B").replace('\\', "");
        let target = target.split([';', '|']).next().unwrap_or("");
        let address = web_address(target);
        if target.is_empty() || target.starts_with(['?', '#']) {
            self.missing.insert(Missing::InnerLinks);
        } else if address.is_none() {
            out.add(Inline::Missing(Missing::Link));
        }
        self.fields.push(address);
    }

    /// Stands on the fill `id`, and returns what `is_on_colour` was before.
    fn enter_fill(&mut self, id: u32) -> bool {
        let was_on_colour = self.is_on_colour;
        self.is_on_colour |= self.styles.fills.contains(&id);
        if self.styles.picture_fills.contains(&id) {
            self.missing.insert(Missing::Background);
        }
        was_on_colour
    }

    fn finish(&mut self, gathered: Gathered, shape: u32, style: u32, blocks: &mut Vec<Block>) {
        let (role, label) = self.styles.role(shape, style, self.outline, &mut self.counters);
        gathered.finish(role, label, blocks);
    }
}

fn formula(script: &str) -> Inline {
    Inline::Formula(prose::hancom::to_tex(script))
}

/// Words with others set small above them, which here follow in brackets.
fn annotated(words: &str, above: &str) -> String {
    format!("{words}({above})")
}
