//! The style, script and wasm: files named by their content, or text for each page to carry.

use super::bundle::Parts;
use super::modules::Modules;
use super::{Files, hashed::add_hashed, search::Index, theme::Theme};
use crate::document::Document;
use crate::source::Sources;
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
}

/// One page's assets: paths from the site's root, or with `inline` the things themselves.
#[derive(Serialize)]
pub struct PageAssets<'a> {
    inline: bool,
    style: &'a str,
    script: &'a str,
    wasm: &'a str,
    icon: &'a str,
    /// With `inline`, the search index or the list of its parts, as JSON.
    index: &'a str,
}

impl Assets {
    pub fn new(
        theme: &Theme,
        sources: &Sources,
        documents: &[Document],
        index: Index,
        inline: bool,
        files: &mut Files,
    ) -> Assets {
        files.insert(ICON.into(), theme.icon.clone().into());
        let (mut bundles, modules) = (BTreeMap::new(), Modules::new(theme, inline));
        for parts in documents.iter().map(|document| &document.parts).collect::<BTreeSet<_>>() {
            let style = theme.style.join(&modules.styled(parts));
            let script = modules.prelude(parts, files) + &theme.script.join(parts);
            let bundle = if inline {
                (style.replace("</", "<\\/"), script.replace("</script", "<\\/script"))
            } else {
                let style = add_hashed(files, "style", "css", style.into());
                (style, add_hashed(files, "script", "js", script.into()))
            };
            bundles.insert(parts.clone(), bundle);
        }
        if !inline {
            let wasm = modules.add_main(files);
            return Assets { inline, wasm, icon: ICON.into(), index: String::new(), bundles };
        }
        let own = sources.copies.iter().find(|(name, _)| name == ICON);
        let icon = own
            .and_then(|(_, path)| crate::location::read(path).ok())
            .unwrap_or(theme.icon.clone().into());
        Assets {
            inline,
            wasm: BASE64_STANDARD.encode(modules.main_wasm()),
            icon: format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(icon)),
            index: index.json.replace('<', "\\u003c"),
            bundles,
        }
    }

    /// The assets of one of the documents that these were made for.
    pub fn of(&self, document: &Document) -> PageAssets<'_> {
        let Assets { inline, wasm, icon, index, bundles } = self;
        let (style, script) = &bundles[&document.parts];
        PageAssets { inline: *inline, style, script, wasm, icon, index }
    }
}
