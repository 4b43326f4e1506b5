//! The style, script and wasm: files named by their content, or text for each page to carry.

use super::bundle::Parts;
use super::files::{Files, add_hashed};
use super::modules::{Modules, Places};
use super::{search::Index, theme::Theme};
use crate::document::Document;
use crate::source::Reading;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

const ICON: &str = "favicon.svg";

/// What the pages load.
pub struct Assets {
    inline: bool,
    wasm: String,
    icon: String,
    index: String,
    /// The style and the script, for each set of parts that some page uses.
    bundles: BTreeMap<Parts, (String, String)>,
    /// The script and the wasm of each module, where pages link to them.
    paths: BTreeMap<String, [String; 2]>,
}

/// One page's assets: paths from the site's root, or with `inline` the things themselves.
#[derive(Hash, Serialize)]
pub struct PageAssets<'a> {
    inline: bool,
    style: &'a str,
    script: &'a str,
    wasm: &'a str,
    icon: &'a str,
    /// With `inline`, the search index or the list of its parts, as JSON.
    index: &'a str,
    /// The script and the wasm of the first board, for the browser to fetch with the page.
    board: Option<&'a [String; 2]>,
}

impl Assets {
    pub fn new(
        theme: &Theme,
        modules: &Modules,
        reading: &Reading,
        documents: &[Document],
        index: Index,
        inline: bool,
        files: &mut Files,
    ) -> Assets {
        files.insert(ICON.into(), theme.icon.clone().into());
        let mut modules = Places { modules, theme, inline, paths: BTreeMap::new() };
        let mut bundles = BTreeMap::new();
        for parts in documents.iter().map(|document| &document.parts).collect::<BTreeSet<_>>() {
            let style = theme.style.join(parts);
            let script = modules.prelude(parts, files) + &theme.script.join(parts);
            let bundle = if inline {
                (style.replace("</", "<\\/"), script.replace("</script", "<\\/script"))
            } else {
                let style = add_hashed(files, "style", "css", style);
                (style, add_hashed(files, "script", "js", script))
            };
            bundles.insert(parts.clone(), bundle);
        }
        let (wasm, paths) = (modules.search_wasm(files), modules.paths);
        if !inline {
            return Assets {
                inline,
                wasm,
                icon: ICON.into(),
                index: String::new(),
                bundles,
                paths,
            };
        }
        let own = reading.sources.copies.iter().find(|(name, _)| name == ICON);
        let icon = own
            .and_then(|(_, path)| crate::location::read(path).ok())
            .unwrap_or(theme.icon.clone().into());
        Assets {
            inline,
            wasm,
            paths,
            icon: format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(icon)),
            index: index.json.replace('<', "\\u003c"),
            bundles,
        }
    }

    /// The assets of one of the documents that these were made for.
    pub fn of(&self, document: &Document) -> PageAssets<'_> {
        let Assets { inline, wasm, icon, index, bundles, paths } = self;
        let (style, script) = &bundles[&document.parts];
        let board = document.first_live.as_ref().and_then(|module| paths.get(module));
        PageAssets { inline: *inline, style, script, wasm, icon, index, board }
    }
}
