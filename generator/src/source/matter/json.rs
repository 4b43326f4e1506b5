//! JSON front matter, as Hugo reads it, as entries.

use super::{Entry, Matter, is_known, normal_key};
use serde_json::{Deserializer, Map, Value};

/// Whether `body` opens as an object does, and not as a value or a formula.
pub fn opens(body: &str) -> bool {
    body.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub fn read(body: &str) -> Matter {
    let mut objects = Deserializer::from_str(body).into_iter::<Map<String, Value>>();
    let Some(Ok(object)) = objects.next() else { return Matter::default() };
    let length = objects.byte_offset();
    let start = body.len() - body.trim_start().len();
    let entry = |(key, value): (String, Value)| Entry {
        key: normal_key(&key),
        values: texts(value),
        span: start..start + 1,
    };
    let entries: Vec<_> = object.into_iter().map(entry).collect();
    if !entries.iter().any(|entry| is_known(&entry.key)) {
        return Matter::default();
    }
    Matter { entries, length, is_well_formed: true, fault: None }
}

fn texts(value: Value) -> Vec<String> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.into_iter().flat_map(texts).collect(),
        Value::Object(mut object) => object.remove("name").map(texts).unwrap_or_default(),
        other => vec![other.to_string()],
    }
}
