//! The style sheets or the scripts that a page needs, joined into one.

use crate::report::Text;
use crate::source::Named;
use std::collections::BTreeSet;
use widgets::author::Figure;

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
const FOR_BOARDS: [&str; 5] =
    ["css/widget.css", "css/review.css", "css/projector.css", "css/boards/", "js/boards"];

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
    pub fn new(suffix: &str, embedded: &[(&str, &str)], own: &[Named<Text>]) -> Bundle {
        let ours = embedded.iter().filter(|file| file.0.ends_with(suffix));
        let ours = ours.map(|&(name, text)| Piece {
            name: name.into(),
            text: if name.ends_with(".css") { tight(&lean(text)) } else { lean(text) },
            audience: audience(name),
        });
        let mut pieces: Vec<_> = ours.collect();
        pieces.sort_by_key(|piece| place(&piece.name));
        // An exact copy of one of ours, as in this project's own site, replaces nothing.
        let changed = own.iter().filter(|(name, text)| !embedded.contains(&(name, &text.body)));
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
        let (has_game, has_every_game) = (has_game(parts), parts.contains(Figure::WHOLE));
        let mut joined = String::new();
        for piece in &self.0 {
            let is_wanted = match &piece.audience {
                Audience::All => true,
                Audience::AnyGame => has_game,
                Audience::Part(name) => {
                    parts.iter().any(|part| part == name || module_of(part) == Some(name))
                        || (has_every_game && is_game(name))
                }
            };
            match piece.name.as_str() {
                // The script may also run as a worker, where a part has nothing to do.
                name if is_wanted && name.starts_with("js/parts/") => {
                    joined.extend(["if (globalThis.document) {\n", &piece.text, "}\n"]);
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
    parts.contains(Figure::WHOLE) || parts.iter().any(|part| is_game(part))
}

/// The module that plays `part`, if it is a game. Games that share a module share its style.
fn module_of(part: &str) -> Option<&'static str> {
    widgets::ENTRIES.iter().find(|game| game.family.name == part).map(|game| game.module)
}

fn is_game(name: &str) -> bool {
    widgets::ENTRIES.iter().any(|game| game.family.name == name)
}

/// `math`, for `css/parts/math.css`.
fn part(name: &str) -> Option<&str> {
    stem(name).strip_prefix("parts/")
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

/// One of our own files, less the comments that stand on lines of their own. It stops at a template
/// string that spans lines, where such a line could be text.
pub fn lean(source: &str) -> String {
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

/// A lean style sheet on one line, with no space before a block or after a property's name.
fn tight(style: &str) -> String {
    let mut kept = String::new();
    for line in style.lines() {
        match line.strip_suffix(" {") {
            Some(opening) => kept.extend([opening, "{"]),
            None if line.ends_with(';') => kept += &line.replacen(": ", ":", 1),
            None if line.ends_with([',', '}']) => kept += line,
            None => kept.extend([line, " "]),
        }
    }
    kept + "\n"
}
