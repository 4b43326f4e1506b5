//! What the editor asks of the generator: a file as blocks, and a block as HTML or as a form.
//!
//! Each call answers in JSON, whose types are in `app/editor/engine.ts`.

mod blocks;
mod boards;
mod document;
mod fences;
mod inline;
mod lines;
mod node;
mod tree;

use crate::Studio;
use document::Syntax;
use generator::part;
use generator::source::{CONFIG, Source, lossy, suffix};
use serde_json::json;
use std::io::Read;
use wasm_bindgen::prelude::wasm_bindgen;
use widgets::author::Oracle;
use widgets::syntax::{self, Draft};

/// The most positions that are searched for an answer that a menu shows in passing.
const GLANCE: u64 = 300_000;

/// What is kept from one call to the next.
#[derive(Default)]
pub struct State {
    oracle: Oracle,
}

impl Studio {
    /// The solver, with a whole build's allowance.
    fn solver(&self) -> &Oracle {
        self.editing.oracle.renew(None);
        &self.editing.oracle
    }

    fn allows_raw_html(&self) -> bool {
        let mut bytes = Vec::new();
        let is_read = self.source.open(CONFIG).and_then(|mut it| it.read_to_end(&mut bytes));
        is_read.is_ok() && part::allows_raw_html(&lossy(&bytes))
    }
}

#[wasm_bindgen]
impl Studio {
    /// The `text` of the file `name` as the editor's document.
    pub fn edit_document(&self, name: &str, text: &str) -> String {
        let syntax = match &*suffix(name) {
            "txt" => Syntax::Plain,
            _ => Syntax::Markdown { raw_html: self.allows_raw_html() },
        };
        json!(document::read(text, syntax, self.solver())).to_string()
    }

    /// Some Markdown as HTML that is safe to show, and whether anything is wrong with it.
    pub fn edit_render(&self, markdown: &str) -> String {
        let (html, problems) = part::render(markdown, self.solver());
        let problem = problems.first().map(|it| json!({ "message": it.message, "fix": it.fix }));
        json!({ "html": html, "problem": problem }).to_string()
    }

    /// What a value prints, or why it can't. At a `glance`, a long search is not waited for.
    pub fn edit_value(&self, call: &str, glance: bool) -> String {
        let oracle = &self.editing.oracle;
        oracle.renew(glance.then_some(GLANCE));
        let answer = match syntax::value(call, oracle) {
            Ok(printed) => json!({ "printed": printed }),
            Err(problem) if glance && problem.message == oracle.refusal().message => json!({}),
            Err(it) => json!({ "problem": { "message": it.message, "fix": it.fix } }),
        };
        answer.to_string()
    }

    /// The games to pick from.
    pub fn edit_games(&self) -> String {
        boards::games(self.solver()).to_string()
    }

    /// The name of the module that plays each game.
    pub fn edit_modules(&self) -> String {
        boards::modules().to_string()
    }

    /// The board with this info string and this text, with its form, unless it has none.
    pub fn edit_board(&self, info: &str, text: &str) -> String {
        json!(boards::draft(info, text).map(|it| boards::form(&it, self.solver()))).to_string()
    }

    /// That board with `key` set to `value`.
    pub fn edit_board_key(&self, info: &str, text: &str, key: &str, value: &str) -> String {
        let mut draft = boards::draft(info, text);
        draft.iter_mut().for_each(|draft| draft.choose(key, value));
        boards::fence(draft).to_string()
    }

    /// A block of another `kind` under that board's rules.
    pub fn edit_board_kind(&self, info: &str, text: &str, kind: &str) -> String {
        let draft = boards::draft(info, text);
        boards::fence(draft.and_then(|it| it.as_kind(kind, self.solver()))).to_string()
    }

    /// The board on which that one is set up by hand.
    pub fn edit_board_setup(&self, info: &str, text: &str) -> String {
        let draft = boards::draft(info, text);
        boards::fence(draft.and_then(|it| it.for_setting_up(self.solver()))).to_string()
    }

    /// That board as a block of this `kind`, showing the game in a link's `fragment`.
    pub fn edit_board_place(&self, info: &str, text: &str, kind: &str, fragment: &str) -> String {
        let given = boards::draft(info, text).zip(widgets::link::unseal(fragment));
        boards::fence(given.and_then(|(draft, fields)| draft.placed(kind, fields))).to_string()
    }

    /// The board for the `fragment` of a shared link.
    pub fn edit_shared(&self, fragment: &str) -> String {
        boards::fence(Draft::shared(fragment)).to_string()
    }
}
