//! The files that Myosu carries: its templates, the boards' scripts, and a unit to start from.

use crate::address::file_name;
use messages::{Problem, tr};
use widgets::author::slips;

/// A file's name and its text.
pub type BuiltIn = (&'static str, &'static str);

/// Every file of our `templates` folder. A site may replace each.
pub const TEMPLATES: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

/// The scripts in `browser/js`. They belong to their wasm, so no site can replace one.
pub(crate) const SCRIPTS: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/scripts.rs"));

/// A unit of three lessons. No document links to another, so the author can delete or rename any.
pub const STARTER: &[BuiltIn] = &[
    ("myosu.toml", include_str!("../starter/myosu.toml")),
    ("content/index.md", include_str!("../starter/index.md")),
    ("content/31.md", include_str!("../starter/31.md")),
    ("content/two-heaps.md", include_str!("../starter/two-heaps.md")),
    ("content/nim.md", include_str!("../starter/nim.md")),
    ("content/teacher.md", include_str!("../starter/teacher.md")),
    (".gitignore", include_str!("../starter/gitignore")),
    (".github/workflows/pages.yml", include_str!("../starter/pages.yml")),
];

/// The template that was `typed`, whose folder may be left out.
///
/// ```
/// assert_eq!(generator::built_in::template("Page.css").unwrap().0, "css/page.css");
/// ```
pub fn template(typed: &str) -> Result<BuiltIn, Problem> {
    let path = typed.replace('\\', "/").to_lowercase();
    let wanted = path.strip_prefix("templates/").unwrap_or(&path);
    if SCRIPTS.iter().any(|(name, _)| [*name, file_name(name)].contains(&wanted)) {
        let fix = tr!("add a script of another name to the templates folder");
        return Err(Problem::in_file(typed, belongs_to_wasm(), fix));
    }
    let exact = TEMPLATES.iter().find(|(name, _)| *name == wanted);
    let short = || TEMPLATES.iter().find(|(name, _)| file_name(name) == wanted);
    exact.or_else(short).copied().ok_or_else(|| {
        let short_names: Vec<_> = TEMPLATES.iter().map(|(name, _)| file_name(name)).collect();
        let fix = match slips::nearest(file_name(wanted), &short_names) {
            Some(near) => tr!("did you mean `{near}`?", near),
            None => tr!("`myosu template` lists them all"),
        };
        Problem::in_file(typed, tr!("there is no built-in template of this name"), fix)
    })
}

/// Why a site can't have its own copy of one of the [`SCRIPTS`].
pub(crate) fn belongs_to_wasm() -> String {
    tr!("this script belongs to the boards' wasm, so a site can't replace it")
}
