//! The style, script and wasm: files named by their content, or text for each page to carry.

use super::{Body, Files, search::Index, theme::Theme};
use crate::source::Sources;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

const WASM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/widgets_bg.wasm"));
const GLUE: &str = include_str!(concat!(env!("OUT_DIR"), "/glue.js"));

const ICON: &str = "favicon.svg";

/// Paths from the site's root, or with `inline` the things themselves.
#[derive(Serialize)]
pub struct Assets {
    inline: bool,
    style: String,
    script: String,
    wasm: String,
    icon: String,
    /// With `inline`, the search index or the list of its parts, as JSON.
    index: String,
}

impl Assets {
    pub fn new(
        theme: &Theme,
        sources: &Sources,
        index: Index,
        inline: bool,
        files: &mut Files,
    ) -> Assets {
        let script = format!("{GLUE}\n{}", lean(&theme.script));
        let style = lean(&theme.style);
        files.insert(ICON.into(), theme.icon.clone().into());
        if inline {
            let own = sources.copies.iter().find(|(name, _)| name == ICON);
            let icon = own
                .and_then(|(_, path)| std::fs::read(path).ok())
                .unwrap_or(theme.icon.clone().into());
            return Assets {
                inline,
                style: style.replace("</", "<\\/"),
                script: script.replace("</script", "<\\/script"),
                wasm: BASE64_STANDARD.encode(WASM),
                icon: format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(icon)),
                index: index.json.replace('<', "\\u003c"),
            };
        }
        Assets {
            inline,
            style: add_hashed(files, "style", "css", style.into()),
            script: add_hashed(files, "script", "js", script.into()),
            wasm: add_hashed(files, "boards", "wasm", WASM.into()),
            icon: ICON.into(),
            index: String::new(),
        }
    }
}

/// Adds a file whose name holds a hash of its content, and returns its path.
pub fn add_hashed(files: &mut Files, name: &str, suffix: &str, bytes: Vec<u8>) -> String {
    let path = format!("assets/{name}-{:012x}.{suffix}", xxhash_rust::xxh3::xxh3_64(&bytes) >> 16);
    files.insert(path.clone(), Body::Made(bytes));
    path
}

/// CSS or JavaScript less the comments that stand on lines of their own. It stops at a template
/// string that spans lines, where such a line could be text.
fn lean(source: &str) -> String {
    let (mut kept, mut in_comment, mut verbatim) = (String::new(), false, false);
    for line in source.lines() {
        let code = line.trim();
        if !verbatim
            && (in_comment
                || (code.starts_with("/*")
                    && code.find("*/").is_none_or(|end| end + 2 == code.len())))
        {
            in_comment = !code.contains("*/");
            kept.push_str(code.split_once("*/").map_or("", |(_, rest)| rest));
        } else if verbatim || !(code.is_empty() || code.starts_with("// ")) {
            verbatim |= code.matches('`').count() % 2 == 1;
            kept.extend([if verbatim { line } else { code }, "\n"]);
        }
    }
    kept
}
