//! The settings that a form can show.

use super::revised;
use crate::colour::Accent;
use crate::config;
use crate::source::lossy;
use serde::Serialize;
use std::collections::BTreeMap;

/// What `myosu.toml` says.
#[derive(Debug, Default, Serialize)]
pub struct Settings {
    /// The settings that are text, by their English names.
    pub values: BTreeMap<&'static str, String>,
    /// The rules that set `--accent`, if the site has a colour.
    pub style: String,
}

/// The settings in `file`, unless it can't be read.
pub fn settings(file: &[u8]) -> Option<Settings> {
    let entries = config::entries(&lossy(file))?.into_iter();
    let texts = entries.filter_map(|(key, value)| Some((key, value.get_ref().as_str()?.into())));
    let values: BTreeMap<_, String> = texts.collect();
    let accent = values.get("color").and_then(|colour| Accent::read(colour));
    Some(Settings { values, style: accent.map(|accent| accent.style()).unwrap_or_default() })
}

/// `file` with `key` set to `value`, or unset if that is empty.
pub fn with_setting(file: &[u8], key: &str, value: &str) -> Vec<u8> {
    revised(file, |text| {
        let quoted = serde_json::Value::from(value).to_string();
        let entries = config::entries(text).unwrap_or_default();
        let mut text = text.to_string();
        match entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1.span()) {
            Some(span) if value.is_empty() => {
                let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
                let end = text[span.end..].find('\n').map_or(text.len(), |end| span.end + end + 1);
                text.replace_range(start..end, "");
            }
            Some(span) => text.replace_range(span, &quoted),
            None if value.is_empty() => {}
            None => {
                let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
                text += &format!("{gap}{key} = {quoted}\n");
            }
        }
        text
    })
}
