//! The generator as wasm. Each of the studio's workers has one [`Studio`], and the page calls its
//! methods by name; see `app/generator/`.

mod building;
mod editing;
mod revising;
mod suggesting;
mod unit_file;
mod values;

use generator::site::{Module, Modules, Site};
use generator::source::{Memory, Now, Tree};
use wasm_bindgen::prelude::*;

/// One unit's files, and what has been computed for them.
#[wasm_bindgen]
pub struct Studio {
    site: Site,
    source: Memory,
    now: Now,
    editing: editing::State,
}

#[wasm_bindgen]
impl Studio {
    /// A studio that speaks Korean. `files` has `NAME.wasm` and `NAME.js` of each board's module.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Map<string, Uint8Array>")] files: &js_sys::Map,
    ) -> Studio {
        catalogue::Language::Korean.install();
        let (files, mut modules) = (values::from_map(files), Modules::default());
        for (name, wasm) in &files {
            let Some(name) = name.strip_suffix(".wasm") else { continue };
            let glue = String::from_utf8_lossy(&files[&format!("{name}.js")]).into_owned();
            modules.insert(name, Module { wasm: wasm.clone().into(), glue: glue.into() });
        }
        let site = Site::new(modules).keeping_pages();
        Studio { site, source: Memory::default(), now: Now::default(), editing: Default::default() }
    }

    /// Adds or replaces a file of the unit, or without `bytes` removes it.
    pub fn put(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        match bytes {
            Some(bytes) => self.source.insert(name, &bytes),
            None => self.source.remove(name),
        }
    }

    /// Sets the time, as JavaScript's `getTime` and `getTimezoneOffset` give it.
    #[wasm_bindgen(js_name = setTime)]
    pub fn set_time(&mut self, milliseconds: f64, minutes_west: i32) {
        let time = chrono::DateTime::from_timestamp_millis(milliseconds as i64);
        if let Some((time, zone)) = time.zip(chrono::FixedOffset::west_opt(minutes_west * 60)) {
            self.now = time.with_timezone(&zone);
        }
    }
}

impl Studio {
    fn tree(&self) -> Tree {
        self.source.clone().into()
    }
}
