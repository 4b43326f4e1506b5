//! What the page's script calls. It keeps the timers, the worker and the address; all else is here.

mod board;
mod patch;

use crate::knowledge::Question;
use crate::search::Search;
use wasm_bindgen::prelude::*;
use web_sys::Element;

// A fraction of the default allocator's size.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// Takes a question one slice further. The worker runs this.
#[wasm_bindgen]
pub fn think(question: &str) -> Option<String> {
    let mut question = Question::read(question)?;
    question.think();
    Some(question.write())
}

/// The search box's results.
#[wasm_bindgen]
#[derive(Default)]
pub struct Finder(Search);

#[wasm_bindgen]
impl Finder {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Finder {
        Finder::default()
    }

    pub fn add(&mut self, part: String) {
        self.0.add(part);
    }

    pub fn ask(&mut self, typed: &str) {
        self.0.ask(typed);
    }

    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    pub fn draw(&self, results: &Element, root: &str, complete: bool) {
        patch::children(results, &self.0.view(root, complete), &[]);
    }
}
