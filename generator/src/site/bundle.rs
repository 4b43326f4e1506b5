//! The style sheets or the scripts that a page needs, joined into one.

use crate::built_in::{BuiltIn, SCRIPTS, TEMPLATES};
use crate::report::Text;
use crate::source::Named;
use std::collections::BTreeSet;
use std::sync::LazyLock;
use widgets::homework::{Homework, MarkingBox};

/// The optional parts that a page uses. Each game is one.
pub type Parts = BTreeSet<&'static str>;

/// The order of the files in a bundle: each goes to the last place that its name starts with.
const ORDER: [&str; 16] = [
    "css/page.css",
    "css/search.css",
    "css/course.css",
    "css/prose.css",
    "css/figures.css",
    "css/widget.css",
    "css/review.css",
    "css/",
    "css/projector.css",
    "css/parts/",
    "css/print.css",
    "js/",
    "js/engine.js",
    "js/boards.js",
    "js/search.js",
    "js/main.js",
];

/// What any game needs, by how its name starts.
const FOR_BOARDS: [&str; 4] =
    ["css/widget.css", "css/review.css", "css/projector.css", "js/boards"];

/// Our style sheets and scripts, as they are sent. One script goes with each module, and not with a page.
static OURS: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
    let is_bundled = |file: &&BuiltIn| file.0.starts_with("css/") || file.0.starts_with("js/");
    let files = TEMPLATES.iter().chain(SCRIPTS).filter(is_bundled);
    let files = files.filter(|file| file.0 != "js/module.js");
    let sent = |name: &str, text: &str| match name.ends_with(".js") {
        true => minified(text),
        // It drops the space in `a :is(b)`, so ours say `a *:is(b)`, and a test compares the rules.
        false => minifier::css::minify(text).map_or(text.into(), |css| css.to_string()),
    };
    files.map(|&(name, text)| (name, sent(name, text))).collect()
});

/// The pages that get a file.
enum Audience {
    All,
    AnyGame,
    Part(String),
}

struct Piece {
    name: String,
    text: String,
    audience: Audience,
}

/// All the files of one kind: ours, each replaced by the site's copy, and then the site's others.
pub struct Bundle(Vec<Piece>);

impl Bundle {
    pub fn new(suffix: &str, own: &[Named<Text>]) -> Bundle {
        let ours = OURS.iter().filter(|file| file.0.ends_with(suffix));
        let ours = ours.map(|(name, text)| Piece {
            name: name.to_string(),
            text: text.clone(),
            audience: audience(name),
        });
        let mut pieces: Vec<_> = ours.collect();
        pieces.sort_by_key(|piece| place(&piece.name));
        // An exact copy of one of ours, as in this project's own site, replaces nothing.
        let changed = own
            .iter()
            .filter(|(name, text)| !TEMPLATES.iter().any(|ours| *ours == (name, &text.body)));
        for (name, text) in changed.filter(|file| file.0.ends_with(suffix)) {
            let (name, text) = (name.clone(), text.body.clone() + "\n");
            match pieces.iter_mut().find(|piece| piece.name == name) {
                Some(piece) if part(&name).is_some() => piece.text = text,
                // The author may have added to it what other pages need.
                Some(piece) => *piece = Piece { name, text, audience: Audience::All },
                None => pieces.push(Piece { name, text, audience: Audience::All }),
            }
        }
        Bundle(pieces)
    }

    /// Puts `text` before all the files, for every page.
    pub fn open_with(&mut self, text: String) {
        self.0.insert(0, Piece { name: String::new(), text, audience: Audience::All });
    }

    /// The text of one file, or nothing where there is no such file.
    pub fn text(&self, name: &str) -> &str {
        self.0.iter().find(|piece| piece.name == name).map_or("", |piece| &piece.text)
    }

    /// The files that a page with these parts needs.
    pub fn join(&self, parts: &Parts) -> String {
        let (has_game, has_every_game) = (has_game(parts), parts.contains(MarkingBox::KIND));
        let mut joined = String::new();
        for piece in &self.0 {
            let is_wanted = match &piece.audience {
                Audience::All => true,
                Audience::AnyGame => has_game,
                Audience::Part(name) => {
                    parts.contains(&**name)
                        || uses_module(parts, name)
                        || (has_every_game && is_game(name))
                }
            };
            match piece.name.as_str() {
                // A block keeps a part's names from the other parts'.
                name if is_wanted && name.starts_with("js/parts/") => {
                    joined.extend(["{\n", &piece.text, "}\n"]);
                }
                _ if is_wanted => joined.push_str(&piece.text),
                "js/boards.js" => joined.push_str("function startBoards() {}\n"),
                _ => {}
            }
        }
        joined
    }
}

/// Parts' scripts come after all the others, so that they can use them.
fn place(name: &str) -> usize {
    let exact = ORDER.iter().position(|known| *known == name);
    let folder = ORDER.iter().rposition(|start| name.starts_with(start));
    exact.or(folder).filter(|_| !name.starts_with("js/parts/")).unwrap_or(ORDER.len())
}

pub fn has_game(parts: &Parts) -> bool {
    parts.contains(Homework::KIND) || parts.iter().any(|part| is_game(part))
}

/// Whether the page has a game that `module` plays. Games that share a module share its style.
pub fn uses_module(parts: &Parts, module: &str) -> bool {
    widgets::ENTRIES.iter().any(|game| game.module == module && parts.contains(game.name))
}

fn is_game(name: &str) -> bool {
    widgets::ENTRIES.iter().any(|game| game.name == name)
}

/// `math`, for `css/parts/math.css`; and `quiz`, for a script in `js/quiz/` that the part's uses.
fn part(name: &str) -> Option<&str> {
    let is_in_folder = |part: &&str| name.starts_with(&format!("js/{part}/"));
    stem(name).strip_prefix("parts/").or([Homework::KIND, "quiz"].into_iter().find(is_in_folder))
}

/// A name less its first folder and its suffix.
fn stem(name: &str) -> &str {
    let name = name.split_once('/').map_or(name, |(_, rest)| rest);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

fn audience(name: &str) -> Audience {
    match part(name).or(Some(stem(name)).filter(|stem| is_game(stem))) {
        Some(part) => Audience::Part(part.into()),
        None if FOR_BOARDS.iter().any(|start| name.starts_with(start)) => Audience::AnyGame,
        None => Audience::All,
    }
}

/// One of the boards' scripts.
pub fn script(name: &str) -> &'static str {
    SCRIPTS.iter().find(|file| file.0 == name).map_or("", |file| file.1)
}

/// One of our own scripts in fewer bytes, or as it is where the minifier can't read it.
pub fn minified(script: &str) -> String {
    minifier::js::minify(script).map_or(script.into(), |js| js.to_string()) + "\n"
}
