//! The boards that `suggest` finds for a lesson.

use crate::Studio;
use crate::values::refusal;
use generator::source::{Source, decode};
use generator::suggest::Plan;
use std::io::Read;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Studio {
    /// How many blocks the document `name` would gain.
    pub fn suggested(&self, name: &str) -> usize {
        plan(name, &self.bytes(name)).map_or(0, |plan| plan.suggestions.len())
    }

    /// Its file with those blocks.
    #[wasm_bindgen(js_name = withSuggested)]
    pub fn with_suggested(&self, name: &str) -> Result<Vec<u8>, JsValue> {
        let file = self.bytes(name);
        match plan(name, &file) {
            Some(plan) => plan.inserted_in(&file).map_err(|problem| refusal(&problem)),
            None => Ok(file),
        }
    }
}

impl Studio {
    fn bytes(&self, name: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.source.open(name).and_then(|mut file| file.read_to_end(&mut bytes)).ok();
        bytes
    }
}

fn plan(name: &str, file: &[u8]) -> Option<Plan> {
    let text = decode(name.into(), file, &mut Vec::new()).ok()?;
    Plan::new(name.strip_prefix("content/")?, &text)
}
