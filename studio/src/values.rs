//! Values on their way between Rust and JavaScript. `app/generator/types.ts` has their types.

use js_sys::{JSON, Map, Reflect, Uint8Array};
use messages::{Mend, Place, Problem};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"import type * as types from "../../../studio/app/generator/types";"#;

/// `value` as a plain object.
pub fn plain(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap_throw()
}

/// `object` with one more property.
pub fn with(object: JsValue, key: &str, value: impl Into<JsValue>) -> JsValue {
    Reflect::set(&object, &key.into(), &value.into()).unwrap_throw();
    object
}

pub fn to_map(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> Map {
    let map = Map::new();
    for (name, bytes) in files {
        map.set(&name.as_ref().into(), &Uint8Array::from(bytes.as_ref()));
    }
    map
}

pub fn from_map(map: &Map) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    map.for_each(&mut |bytes, name| {
        files.insert(name.as_string().unwrap_or_default(), Uint8Array::from(bytes).to_vec());
    });
    files
}

pub fn problems(problems: &[Problem]) -> Value {
    let one = |problem: &Problem| {
        let (file, line, column) = problem.position();
        let marked = match &problem.place {
            Place::File(_, Some(excerpt)) => &excerpt.text[excerpt.span.clone()],
            _ => "",
        };
        json!({
            "file": file,
            "line": line,
            "column": column,
            "marked": marked,
            "message": problem.message,
            "fix": problem.fix,
            "isError": problem.is_error,
            "mend": problem.mend.as_deref().map(|mend| match mend {
                Mend::Replace { wrong, right } => json!({ "wrong": wrong, "right": right }),
                Mend::AddLine(lines) => json!({ "lines": lines }),
            }),
        })
    };
    problems.iter().map(one).collect()
}

/// `problem` as an error to throw. The page shows its message as it is.
pub fn refusal(problem: &Problem) -> JsValue {
    let error = js_sys::Error::new(&format!("{}. {}.", problem.message, problem.fix));
    error.set_name("Refusal");
    error.into()
}
