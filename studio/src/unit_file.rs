//! Saving and opening the unit file.

use crate::Studio;
use crate::values::{refusal, to_map};
use generator::unit;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Studio {
    /// The unit's file.
    pub fn pack(&self) -> Result<Vec<u8>, JsError> {
        Ok(unit::pack(&self.source, self.now)?)
    }

    /// The files in a unit file.
    #[wasm_bindgen(unchecked_return_type = "Map<string, Uint8Array>")]
    pub fn unpack(&self, file: &[u8]) -> Result<js_sys::Map, JsValue> {
        unit::unpack(file).map(to_map).map_err(|problem| refusal(&problem))
    }

    /// Refuses a unit of this size if its file could not be opened.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(&self, files: usize, bytes: f64) -> Result<(), JsValue> {
        let fits = files <= unit::MAX_FILES && bytes <= unit::MAX_BYTES as f64;
        if fits { Ok(()) } else { Err(refusal(&unit::too_large())) }
    }
}
