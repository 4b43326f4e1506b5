//! The wasm modules, and what a page's script is told of them.
//!
//! A page's script starts by saying where each module is. `browser/js/engine.js` loads them, and
//! `modules.d.ts` beside it has the types.

use super::bundle::{self, Parts};
use super::files::{Files, add_hashed};
use super::theme::Theme;
use crate::document::{MIXED_MODULE, QUIZ_MODULE};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use std::borrow::Cow;
use std::collections::BTreeMap;
use widgets::ENTRIES;
use widgets::homework::{Homework, MarkingBox};

/// The module of the search box.
const SEARCH: &str = "search";

/// One of the programs in `browser/src/bin`, as wasm-bindgen leaves it.
#[derive(Clone, Default)]
pub struct Module {
    /// Its wasm.
    pub wasm: Cow<'static, [u8]>,
    /// The script that defines its `wasm_bindgen`.
    pub glue: Cow<'static, str>,
}

/// The modules that a site's pages may load, by name. One that is missing is an empty file.
#[derive(Clone, Default)]
pub struct Modules(BTreeMap<String, Module>);

impl Modules {
    /// Adds a module.
    pub fn insert(&mut self, name: &str, Module { wasm, glue }: Module) {
        let script =
            format!("{glue}\nconst MODULE = {name:?};\n{}", bundle::script("js/module.js"));
        // As a function, it keeps its names from those of a page's other modules.
        let glue = format!("function () {{{}}}", bundle::minified(&script)).into();
        self.0.insert(name.into(), Module { wasm, glue });
    }

    fn get(&self, name: &str) -> Cow<'_, Module> {
        self.0.get(name).map_or(Cow::Owned(Module::default()), Cow::Borrowed)
    }
}

/// Where one build's pages find the modules. Each is added to the site when a page first needs it.
pub struct Places<'a> {
    pub modules: &'a Modules,
    pub theme: &'a Theme,
    pub inline: bool,
    /// The paths of each module's script and wasm.
    pub paths: BTreeMap<String, [String; 2]>,
}

impl Places<'_> {
    /// The paths of the script and the wasm of the module `name`.
    pub fn paths(&mut self, name: &str, files: &mut Files) -> [String; 2] {
        let Module { wasm, glue } = &*self.modules.get(name);
        let add = || {
            let script = add_hashed(files, name, "js", format!("({glue})();\n"));
            [script, add_hashed(files, name, "wasm", &**wasm)]
        };
        self.paths.entry(name.into()).or_insert_with(add).clone()
    }

    /// The search's wasm, which a template puts into the page: its path, or itself in base 64.
    pub fn search_wasm(&mut self, files: &mut Files) -> String {
        match self.inline {
            true => BASE64_STANDARD.encode(&self.modules.get(SEARCH).wasm),
            false => self.paths(SEARCH, files)[1].clone(),
        }
    }

    /// The start of the script of a page with these parts.
    pub fn prelude(&mut self, parts: &Parts, files: &mut Files) -> String {
        let mut entries = vec![self.entry(SEARCH, files)];
        let mut aliases = String::new();
        for game in ENTRIES.iter().filter(|_| bundle::has_game(parts)) {
            let (name, module) = (game.name, game.module);
            let is_used = bundle::uses_module(parts, module);
            for kind in [None].into_iter().chain(game.kinds_apart().map(Some)) {
                let suffix = kind.map_or(String::new(), |kind| format!("_{kind}"));
                let is_on_page = is_used && kind.is_none_or(|kind| parts.contains(kind));
                match (is_on_page, kind) {
                    // No link opens a homework.
                    (false, Some(Homework::KIND)) => {}
                    // A mixed homework's `data-game` changes from problem to problem.
                    (true, Some(Homework::KIND)) if parts.contains(MIXED_MODULE) => {
                        aliases += &format!("MODULES.{name}{suffix} = MODULES.{MIXED_MODULE};\n")
                    }
                    _ if name != module => {
                        aliases += &format!("MODULES.{name}{suffix} = MODULES.{module}{suffix};\n")
                    }
                    (true, _) => entries.push(self.entry(&format!("{name}{suffix}"), files)),
                    (false, _) => entries.push(self.entry_for_links(name, &suffix, files)),
                }
            }
        }
        for name in [MarkingBox::KIND, MIXED_MODULE, QUIZ_MODULE] {
            entries.extend(parts.contains(name).then(|| self.entry(name, files)));
        }
        format!("const MODULES = {{\n{}\n}};\n{aliases}", entries.join(",\n"))
    }

    fn entry(&mut self, name: &str, files: &mut Files) -> String {
        if !self.inline {
            let [script, wasm] = self.paths(name, files);
            return format!("{name}: {}", json!({ "script": script, "wasm": wasm }));
        }
        let Module { wasm, glue } = &*self.modules.get(name);
        let base64 = if name == SEARCH { String::new() } else { BASE64_STANDARD.encode(wasm) };
        format!("{name}: {{ define: {glue}, base64: \"{base64}\" }}")
    }

    /// A game that the page doesn't use is loaded, with its style, only for a shared link.
    fn entry_for_links(&mut self, game: &str, suffix: &str, files: &mut Files) -> String {
        let name = &format!("{game}{suffix}");
        if self.inline {
            return format!("{name}: {{}}");
        }
        let [script, wasm] = self.paths(name, files);
        let style =
            add_hashed(files, game, "css", self.theme.style.text(&format!("css/{game}.css")));
        format!("{name}: {}", json!({ "script": script, "wasm": wasm, "style": style }))
    }
}
