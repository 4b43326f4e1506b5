//! The wasm modules, and what a page's script is told of them.
//!
//! A page's script starts by saying where its main module is, which is the search, and where each
//! game's is. `templates/js/engine.js` loads them, and `modules.d.ts` beside it has the types.

use super::bundle::{Parts, has_game, lean};
use super::{Files, hashed::add_hashed, theme::Theme};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use widgets::ENTRIES;
use widgets::author::Figure;

struct Module {
    wasm: &'static [u8],
    /// The script that defines its `wasm_bindgen`.
    glue: &'static str,
    /// Whether `wasm` holds the module packed, and unpacks it.
    is_packed: bool,
}

/// Every module, by the name of its file in `browser/src/bin`.
static MODULES: &[(&str, &Module)] = include!(concat!(env!("OUT_DIR"), "/modules.rs"));

/// What follows a game's glue, on the page and in the game's worker.
const GAME_SCRIPT: &str = include_str!("game.js");
/// What follows that, where the game's module is packed.
const UNPACK_SCRIPT: &str = include_str!("unpack.js");

fn module(name: &str) -> &'static Module {
    let found = MODULES.iter().find(|module| module.0 == name);
    found.unwrap_or_else(|| panic!("browser/src/bin/{name}.rs is missing")).1
}

pub struct Modules<'a> {
    theme: &'a Theme,
    inline: bool,
    /// Whether the site's own scripts expect one module with everything.
    is_whole: bool,
}

impl<'a> Modules<'a> {
    pub fn new(theme: &'a Theme, inline: bool) -> Modules<'a> {
        let mentions = |name, word| theme.script.text(name).contains(word);
        let is_whole = !(mentions("js/engine.js", "module.unpack")
            && mentions("js/boards.js", "GAME_MODULES"));
        Modules { theme, inline, is_whole }
    }

    fn main(&self) -> &'static str {
        if self.is_whole { Figure::WHOLE } else { "search" }
    }

    pub fn main_wasm(&self) -> &'static [u8] {
        module(self.main()).wasm
    }

    /// Adds the main module's wasm to `files`, and returns its path.
    pub fn add_main(&self, files: &mut Files) -> String {
        add_hashed(files, self.main(), "wasm", self.main_wasm().into())
    }

    /// The parts whose style a page needs. With one module, a link can turn a board into any game.
    pub fn styled(&self, parts: &Parts) -> Parts {
        let games = ENTRIES.iter().map(|entry| entry.family.name);
        let games = games.filter(|_| self.is_whole && has_game(parts));
        parts.iter().copied().chain(games).collect()
    }

    /// The start of the script of a page with these parts. Adds what it names to `files`.
    pub fn prelude(&self, parts: &Parts, files: &mut Files) -> String {
        let (mut entries, mut aliases) = (String::new(), String::new());
        for game in ENTRIES.iter().filter(|_| !self.is_whole && has_game(parts)) {
            let (name, module) = (game.family.name, game.module);
            if name == module {
                let mut played = ENTRIES.iter().filter(|other| other.module == module);
                let is_used = played.any(|other| parts.contains(other.family.name));
                entries += &format!("{name}: {},\n", self.entry(name, is_used, files));
            } else {
                aliases += &format!("GAME_MODULES.{name} = GAME_MODULES.{module};\n");
            }
        }
        if !self.is_whole && parts.contains(Figure::WHOLE) {
            entries += &format!("{}: {},\n", Figure::WHOLE, self.entry(Figure::WHOLE, true, files));
        }
        let glue = module(self.main()).glue;
        let (glue, glue_path) = if self.is_whole || self.inline {
            (glue, String::new())
        } else {
            ("", add_hashed(files, "finder", "js", glue.into()))
        };
        let modules = format!("const GAME_MODULES = {{\n{entries}}};\n{aliases}");
        format!("{glue}\nconst MAIN_GLUE = {glue_path:?};\n{modules}")
    }

    /// Where the page finds `game`. One that it doesn't use is loaded only for a shared link.
    fn entry(&self, game: &str, is_used: bool, files: &mut Files) -> String {
        let Module { wasm, glue, is_packed } = module(game);
        let script = lean(&[GAME_SCRIPT, if *is_packed { UNPACK_SCRIPT } else { "" }].concat());
        let define = format!("function () {{\n{glue}\nconst GAME = {game:?};\n{script}}}");
        match (self.inline, is_used) {
            (true, true) => {
                format!("{{ define: {define}, base64: \"{}\" }}", BASE64_STANDARD.encode(wasm))
            }
            (true, false) => "{}".into(),
            (false, _) => {
                let mut entry = json!({
                    "script": add_hashed(files, game, "js", format!("({define})();\n").into()),
                    "wasm": add_hashed(files, game, "wasm", wasm.to_vec()),
                });
                if !is_used {
                    let style = self.theme.style.text(&format!("css/{game}.css"));
                    entry["style"] = add_hashed(files, game, "css", style.into()).into();
                }
                entry.to_string()
            }
        }
    }
}
