//! The list of lessons and the settings, and what changing them does to the files.

use crate::Studio;
use crate::values::{plain, to_map, with};
use generator::revise;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Studio {
    /// Every document, in reading order.
    #[wasm_bindgen(unchecked_return_type = "types.Lesson[]")]
    pub fn lessons(&self) -> JsValue {
        plain(&json!(self.site.lessons(self.tree(), self.now)))
    }

    /// The text of a file that is not in UTF-8.
    pub fn decode(&self, file: &[u8]) -> String {
        generator::source::lossy(file)
    }

    /// The document with this place among its neighbours.
    #[wasm_bindgen(js_name = withOrder)]
    pub fn with_order(&self, file: &[u8], order: i32) -> Vec<u8> {
        revise::with_order(file, order)
    }

    /// The document, saying that it is private or that it is not.
    #[wasm_bindgen(js_name = withPrivacy)]
    pub fn with_privacy(&self, file: &[u8], is_private: bool) -> Vec<u8> {
        revise::with_privacy(file, is_private)
    }

    /// The document `name` with another title.
    #[wasm_bindgen(js_name = withTitle)]
    pub fn with_title(&self, name: &str, file: &[u8], title: &str) -> Vec<u8> {
        revise::with_title(name, file, title)
    }

    /// What changes when a document gets another name and title.
    #[wasm_bindgen(unchecked_return_type = "types.Moved")]
    pub fn moved(&self, from: &str, to: &str, old_title: &str, title: &str) -> JsValue {
        let moved = revise::moved(&self.tree(), from, to, [old_title, title]);
        with(plain(&json!({ "names": moved.names })), "texts", to_map(moved.texts))
    }

    /// The documents that have links to nothing, with only the words of those links.
    #[wasm_bindgen(js_name = withoutDeadLinks, unchecked_return_type = "Map<string, Uint8Array>")]
    pub fn without_dead_links(&self) -> js_sys::Map {
        to_map(revise::without_dead_links(&self.tree()))
    }

    /// What a `myosu.toml` says, unless it can't be read.
    #[wasm_bindgen(unchecked_return_type = "types.Settings | null")]
    pub fn settings(&self, file: &[u8]) -> JsValue {
        plain(&json!(revise::settings(file)))
    }

    /// A `myosu.toml` with one setting changed, or unset if `value` is empty.
    #[wasm_bindgen(js_name = withSetting)]
    pub fn with_setting(&self, file: &[u8], key: &str, value: &str) -> Vec<u8> {
        revise::with_setting(file, key, value)
    }
}
